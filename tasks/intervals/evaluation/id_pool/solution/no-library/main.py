import sys


def merge(runs):
    merged = []
    for first, last in sorted(runs):
        if merged and first <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(merged[-1][1], last)
        else:
            merged.append((first, last))
    return merged


def intersect(runs, others):
    pairs = ((max(a, c), min(b, d)) for a, b in runs for c, d in others)
    return [(first, last) for first, last in pairs if first <= last]


def subtract(runs, others):
    for low, high in others:
        kept = []
        for first, last in runs:
            if first < low:
                kept.append((first, min(last, low - 1)))
            if last > high:
                kept.append((max(first, high + 1), last))
        runs = kept
    return runs


def parse(text):
    parts = (part.partition("-") for part in text.split(","))
    return merge((int(first), int(last or first)) for first, _, last in parts)


def show(runs):
    return ",".join(str(a) if a == b else f"{a}-{b}" for a, b in runs)


def by_lowest(holdings):
    return sorted((runs, owner) for owner, runs in holdings.items() if runs)


owners = {}
for line in sys.stdin:
    verb, name, text = line.split()
    ids = parse(text)
    mine = owners.pop(name, [])
    taken = by_lowest({o: intersect(runs, ids) for o, runs in owners.items()})
    if verb == "release":
        mine = subtract(mine, ids)
    elif verb == "seize" or not taken:
        owners = {owner: subtract(runs, ids) for owner, runs in owners.items()}
        mine = merge(mine + ids)
    else:
        for held, owner in taken:
            print(f"{name} refused: {owner} holds {show(held)}")
    owners[name] = mine
for held, owner in by_lowest(owners):
    print(owner, show(held))
