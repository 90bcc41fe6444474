import sys

from spanwise import Notation, SpanMap

notation = Notation(sep="-", step=1)
owners = SpanMap()
for line in sys.stdin:
    verb, name, text = line.split()
    ids = notation.parse(text)
    if verb == "release":
        del owners[ids & owners.find(name)]
    elif verb == "seize" or not (taken := owners[ids - owners.find(name)]):
        owners[ids] = name
    else:
        for held, owner in taken.items():
            print(f"{name} refused: {owner} holds {notation.format(held)}")
for held, owner in owners.items():
    print(owner, notation.format(held))
