import json
import sys
from functools import reduce
from math import inf


def merge(pieces, settle=0):
    merged = []
    for start, end in sorted(pieces):
        gap = start - merged[-1][1] if merged else inf
        if gap <= 0 or gap < settle:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    return merged


def periods(pairs):
    pieces = [(start, inf if end is None else end) for start, end in pairs]
    return merge((start, end) for start, end in pieces if start < end)


def intersect(first, second):
    shared = []
    for first_start, first_end in first:
        for second_start, second_end in second:
            start = max(first_start, second_start)
            end = min(first_end, second_end)
            if start < end:
                shared.append([start, end])
    return shared


def complement(pieces):
    gaps = []
    position = -inf
    for start, end in pieces:
        gaps.append([position, start])
        position = end
    return [*gaps, [position, inf]]


data = json.load(sys.stdin)
down = []
for tier in data["tiers"].values():
    down += reduce(intersect, map(periods, tier.values()))
counted = intersect([data["window"]], complement(periods(data["maintenance"])))
incidents = intersect(merge(down, data["settle"]), counted)
seconds = sum(end - start for start, end in incidents)
print(json.dumps({"incidents": incidents, "seconds": seconds}))
