import sys

from dateutil.parser import isoparse
from dateutil.rrule import rrulestr

first, last = map(isoparse, sys.argv[1:])
rows = []
for event in sys.stdin.read().split("\n\n"):
    title, text = event.split("\n", 1)
    times = rrulestr(text, compatible=True).between(first, last, inc=True)
    rows += [f"{when:%Y-%m-%d %H:%M} {title}" for when in times]
print(*sorted(rows), f"total: {len(rows)}", sep="\n")
