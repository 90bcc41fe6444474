import re
import sys
from collections import defaultdict
from math import inf

BEFORE, AFTER = 0, 1
BOTTOM, TOP = ((-inf,), AFTER), ((inf,), BEFORE)
INFINITIES = {"-inf": (-inf,), "+inf": (inf,)}


def version(text):
    return INFINITIES.get(text) or tuple(map(int, text.split(".")))


def merge(pieces):
    merged = []
    for start, stop in sorted(pieces):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], stop)
        else:
            merged.append((start, stop))
    return merged


def parse(text):
    pieces = []
    for left, body, right in re.findall(r"([\[(])(.*?)([\])])", text):
        low, _, high = body.partition(",")
        start = version(low), BEFORE if left == "[" else AFTER
        stop = version(high or low), AFTER if right == "]" else BEFORE
        if start < stop:
            pieces.append((start, stop))
    return merge(pieces)


def complement(pieces):
    cuts = [BOTTOM, *(cut for piece in pieces for cut in piece), TOP]
    return list(zip(cuts[::2], cuts[1::2]))


def intersect(first, second):
    pairs = ((max(a, c), min(b, d)) for a, b in first for c, d in second)
    return [(start, stop) for start, stop in pairs if start < stop]


def show_version(parts):
    if parts in INFINITIES.values():
        return f"{parts[0]:+}"
    return ".".join(map(str, parts))


def show(piece):
    (low, low_side), (high, high_side) = piece
    if low == high:
        return f"[{show_version(low)}]"
    left = "[" if low_side == BEFORE else "("
    right = "]" if high_side == AFTER else ")"
    return f"{left}{show_version(low)},{show_version(high)}{right}"


allowed = defaultdict(lambda: [(BOTTOM, TOP)])
conflicts = {}
for number, line in enumerate(sys.stdin, 1):
    verb, package, text = line.split()
    pieces = parse(text) if verb == "require" else complement(parse(text))
    allowed[package] = intersect(allowed[package], pieces)
    if not allowed[package]:
        conflicts.setdefault(package, f"conflict at line {number}")
for package, pieces in sorted(allowed.items()):
    print(package, conflicts.get(package, ",".join(map(show, pieces))))
sys.exit(3 if conflicts else 0)
