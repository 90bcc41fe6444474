import sys

from spanwise import Notation, SpanMap, span

notation = Notation(join=" | ", empty="none")


def load(path, prices):
    for line in open(path):
        verb, text, *amount = line.split()
        band, cents = notation.parse(text), sum(map(int, amount))
        if verb == "set":
            prices[band] = cents
        elif verb == "fill":
            prices.fill(band, cents)
        elif verb == "add":
            prices.apply(band, lambda price: max(price + cents, 0))
        else:
            del prices[band]
    return prices


old = load(sys.argv[1], SpanMap())
new = load(sys.argv[2], old.copy())
for band, (before, after) in old.diff(new, "none").pieces():
    print(notation.format(band), before, "->", after)
print("unpriced:", notation.format(span(0, None, "()") - new.domain))
