import csv
import json
import sys

import networkx as nx

rows = csv.DictReader(sys.stdin)
team = nx.Graph((row["author"], row["reviewer"]) for row in rows)
team.remove_edges_from(nx.selfloop_edges(team))
scores = {
    "brokerage": nx.betweenness_centrality(team, normalized=False),
    "closeness": nx.closeness_centrality(team),
    "cohesion": nx.clustering(team),
    "core": nx.core_number(team),
}
print(json.dumps({p: {key: scores[key][p] for key in scores} for p in team}))
