import sys

from spanwise import Notation, SpanMap

notation = Notation(float, "{:g}".format, sep="..", join=" | ")
table = SpanMap([(notation.parse(sys.argv[1]), set())])
for number, line in enumerate(sys.stdin, 1):
    text, outcome = line.strip().split(" -> ")
    before = table.copy()
    table.apply(notation.parse(text), {outcome}.union)
    if table == before:
        print(f"rule {number} adds nothing")
for inputs, outcomes in table.items():
    print(notation.format(inputs), "->", " or ".join(sorted(outcomes)) or "?")
sys.exit(3 if table.where(lambda found: len(found) != 1) else 0)
