import json
import sys

from spanwise import intersection, span, union


def periods(pairs):
    return union(span(*pair) for pair in pairs)


data = json.load(sys.stdin)
down = union(
    intersection(map(periods, tier.values())) for tier in data["tiers"].values()
).bridge(data["settle"])
down &= span(*data["window"]) - periods(data["maintenance"])
incidents = [[piece.low, piece.high] for piece in down]
print(json.dumps({"incidents": incidents, "seconds": down.length}))
