import sys
from datetime import UTC

from kalends import parse

rows = []
for number, line in enumerate(sys.stdin.read().splitlines(), 1):
    stamp, message = line.split(" | ", 1)
    try:
        when = parse(stamp, year=int(sys.argv[1]), zone=UTC)
        rows.append((when.astimezone(UTC), number, message))
    except ValueError:
        print(f"line {number}: bad stamp")
for when, _, message in sorted(rows):
    print(f"{when:%Y-%m-%dT%H:%M:%S.%fZ} {message}")
