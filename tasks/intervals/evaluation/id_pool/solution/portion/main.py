import sys

import portion as P


class Ids(P.AbstractDiscreteInterval):
    _step = 1


D = P.create_api(Ids)
STYLE = dict(sep="-", disj=",", left_closed="", right_closed="")
owners = D.IntervalDict()
for line in sys.stdin:
    verb, name, text = line.split()
    ids = D.from_string(f"[{text}]".replace(",", "]|["), int, sep="-")
    if verb == "release":
        del owners[ids & owners.find(name)]
    elif verb == "seize" or not (taken := owners[ids - owners.find(name)]):
        owners[ids] = name
    else:
        for held, owner in taken.items():
            print(f"{name} refused: {owner} holds {D.to_string(held, **STYLE)}")
for held, owner in owners.items():
    print(owner, D.to_string(held, **STYLE))
