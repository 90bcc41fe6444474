import sys
from datetime import UTC, datetime

from dateutil.parser import parse

ZONES = {"EST": -5 * 3600, "PST": -8 * 3600}
default = datetime(int(sys.argv[1]), 1, 1, tzinfo=UTC)
rows = []
for number, line in enumerate(sys.stdin.read().splitlines(), 1):
    stamp, message = line.split(" | ", 1)
    try:
        when = parse(stamp, default=default, tzinfos=ZONES)
        rows.append((when.astimezone(UTC), number, message))
    except ValueError:
        print(f"line {number}: bad stamp")
for when, _, message in sorted(rows):
    print(f"{when:%Y-%m-%dT%H:%M:%S.%fZ} {message}")
