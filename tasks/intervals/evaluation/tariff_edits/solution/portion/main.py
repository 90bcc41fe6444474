import sys

import portion as P


def load(path, prices):
    for line in open(path):
        verb, text, *amount = line.split()
        band, cents = P.from_string(text, int), sum(map(int, amount))
        if verb == "set":
            prices[band] = cents
        elif verb == "fill":
            prices.setdefault(band, cents)
        elif verb == "add":
            prices |= {k: max(v + cents, 0) for k, v in prices[band].items()}
        else:
            del prices[band]
    return prices


old = load(sys.argv[1], P.IntervalDict())
new = load(sys.argv[2], old.copy())
pairs = old.combine(new, lambda *pair: pair, missing="none")
for band, (before, after) in sorted(pairs.as_dict(atomic=True).items()):
    if before != after:
        print(band, before, "->", after)
print("unpriced:", P.open(0, P.inf) - new.domain() or "none")
