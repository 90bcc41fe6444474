import sys
from collections import defaultdict
from itertools import pairwise
from math import isinf

BEFORE, AFTER = 0, 1


def parse(text):
    pieces = []
    for part in text.split(" | "):
        low, _, high = part[1:-1].partition("..")
        start = float(low), BEFORE if part[0] == "[" else AFTER
        stop = float(high or low), AFTER if part[-1] == "]" else BEFORE
        pieces.append((start, stop))
    return pieces


def covers(pieces, cut):
    return any(start <= cut < stop for start, stop in pieces)


def show_number(value):
    return f"{value:+}" if isinf(value) else f"{value:g}"


def show(piece):
    (low, low_side), (high, high_side) = piece
    if low == high:
        return f"[{show_number(low)}]"
    left = "[" if low_side == BEFORE else "("
    right = "]" if high_side == AFTER else ")"
    return f"{left}{show_number(low)}..{show_number(high)}{right}"


domain = parse(sys.argv[1])
cuts = {cut for piece in domain for cut in piece}
rules = []
for line in sys.stdin:
    text, outcome = line.strip().split(" -> ")
    pieces = parse(text)
    rules.append((pieces, outcome))
    cuts.update(*pieces)

cells = {c: set() for c in pairwise(sorted(cuts)) if covers(domain, c[0])}
for number, (pieces, outcome) in enumerate(rules, 1):
    hits = [found for cell, found in cells.items() if covers(pieces, cell[0])]
    if all(outcome in found for found in hits):
        print(f"rule {number} adds nothing")
    for found in hits:
        found.add(outcome)

groups = defaultdict(list)
for (start, stop), found in cells.items():
    pieces = groups[" or ".join(sorted(found)) or "?"]
    if pieces and pieces[-1][1] == start:
        start = pieces.pop()[0]
    pieces.append((start, stop))
for label, pieces in groups.items():
    print(" | ".join(map(show, pieces)), "->", label)
sys.exit(0 if all(len(found) == 1 for found in cells.values()) else 3)
