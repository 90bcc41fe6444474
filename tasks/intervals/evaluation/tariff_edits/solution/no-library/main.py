import sys
from itertools import groupby, pairwise
from math import inf

BEFORE, AFTER = 0, 1
ZERO, TOP = (0, AFTER), (inf, BEFORE)


def weight(text):
    return inf if text == "+inf" else int(text)


def read(path):
    edits = []
    for line in open(path):
        verb, text, *amount = line.split()
        low, _, high = text[1:-1].partition(",")
        start = weight(low), BEFORE if text[0] == "[" else AFTER
        stop = weight(high or low), AFTER if text[-1] == "]" else BEFORE
        edits.append((verb, start, stop, sum(map(int, amount))))
    return edits


def price_at(cut, edits):
    price = "none"
    for verb, start, stop, cents in edits:
        if not start <= cut < stop:
            continue
        if verb == "set" or (verb == "fill" and price == "none"):
            price = cents
        elif verb == "add" and price != "none":
            price = max(price + cents, 0)
        elif verb == "drop":
            price = "none"
    return price


def show(start, stop):
    (low, low_side), (high, high_side) = start, stop
    if low == high:
        return f"[{low}]"
    left = "[" if low_side == BEFORE else "("
    right = "]" if high_side == AFTER else ")"
    return f"{left}{low},{'+inf' if high == inf else high}{right}"


def bands(cuts, value_at):
    cells = pairwise(sorted(cuts))
    for value, group in groupby(cells, lambda cell: value_at(cell[0])):
        run = list(group)
        yield show(run[0][0], run[-1][1]), value


old = read(sys.argv[1])
new = old + read(sys.argv[2])
cuts = {ZERO, TOP}
for _, start, stop, _ in new:
    cuts |= {start, stop}
pairs = bands(cuts, lambda cut: (price_at(cut, old), price_at(cut, new)))
for band, (before, after) in pairs:
    if before != after:
        print(band, before, "->", after)
prices = bands(cuts, lambda cut: price_at(cut, new))
unpriced = [band for band, price in prices if price == "none"]
print("unpriced:", " | ".join(unpriced) or "none")
