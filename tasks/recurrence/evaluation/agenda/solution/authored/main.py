import sys

from kalends import Schedule

rows = []
for event in sys.stdin.read().split("\n\n"):
    title, text = event.split("\n", 1)
    times = Schedule.parse(text).between(*sys.argv[1:])
    rows += [f"{when:%Y-%m-%d %H:%M} {title}" for when in times]
print(*sorted(rows), f"total: {len(rows)}", sep="\n")
