import sys
from functools import partial

import portion as P

parse = partial(P.from_string, conv=float, sep=r"\.\.")
domain = parse(sys.argv[1])
table = P.IntervalDict({domain: set()})
for number, line in enumerate(sys.stdin, 1):
    text, outcome = line.strip().split(" -> ")
    rule = P.IntervalDict({parse(text) & domain: {outcome}})
    before, table = table, table.combine(rule, set.union)
    if table == before:
        print(f"rule {number} adds nothing")
for inputs, outcomes in table.items():
    text = P.to_string(inputs, "{:g}".format, sep="..")
    print(text, "->", " or ".join(sorted(outcomes)) or "?")
sys.exit(0 if all(len(found) == 1 for found in table.values()) else 3)
