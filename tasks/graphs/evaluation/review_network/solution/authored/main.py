import csv
import json
import sys

import arcwork as aw

team = aw.Graph.from_records(csv.DictReader(sys.stdin), "author", "reviewer")
scores = {
    "brokerage": aw.betweenness(team),
    "closeness": aw.closeness(team),
    "cohesion": aw.clustering(team),
    "core": aw.core_numbers(team),
}
print(json.dumps({p: {key: scores[key][p] for key in scores} for p in team}))
