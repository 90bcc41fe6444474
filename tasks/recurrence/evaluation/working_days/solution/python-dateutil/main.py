import sys
from pathlib import Path

from dateutil.parser import isoparse
from dateutil.rrule import rrulestr

rules = "RRULE:FREQ=DAILY"
for line in Path(sys.argv[1]).read_text().splitlines():
    rules += "\nEXRULE:FREQ=MONTHLY" + line.split(":")[1].replace(" ", ";BY")
for kind, first, value in map(str.split, sys.stdin):
    start = isoparse(first)
    days = rrulestr(rules, dtstart=start)
    if kind == "due":
        print(max(days.xafter(start, int(value))).date())
    else:
        print(len(days.between(start, isoparse(value), inc=True)))
