import sys
from pathlib import Path

from kalends import Schedule

closed = [
    "FREQ=DAILY"
    + line.split(":")[1].replace(" weekday", " day").replace(" ", ";BY")
    for line in Path(sys.argv[1]).read_text().splitlines()
]
for kind, first, value in map(str.split, sys.stdin):
    days = Schedule(first, ["FREQ=DAILY"], except_rules=closed)
    if kind == "due":
        print(days.after(first, int(value)).date())
    else:
        print(len(days.between(first, value)))
