import json
import sys

import portion as P


def periods(pairs):
    rows = ((True, start, end, False) for start, end in pairs)
    return P.from_data(rows, lambda time: P.inf if time is None else time)


data = json.load(sys.stdin)
up = ~P.empty()
for tier in data["tiers"].values():
    up &= P.Interval(*(~periods(outages) for outages in tier.values()))
blips = up & (~up).enclosure
up -= P.Interval(*(b for b in blips if b.upper - b.lower < data["settle"]))
down = periods([data["window"]]) - periods(data["maintenance"]) - up
incidents = [[piece.lower, piece.upper] for piece in down]
seconds = sum(end - start for start, end in incidents)
print(json.dumps({"incidents": incidents, "seconds": seconds}))
