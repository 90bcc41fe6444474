import re
import sys
from datetime import UTC, datetime

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
ZONES = {"est": "-0500", "pst": "-0800", "z": "Z", "utc": "Z", "gmt": "Z"}
TIME = re.compile(
    r"(\d\d?)(?=:| *[ap]m)(?::(\d\d))?(?::(\d\d))?(?:\.(\d+))?"
    r" *([ap]m)? *([+-]\d\d:?\d\d|z|utc|gmt|est|pst)?"
)


def parse_date(text, default_year):
    numbers = [int(n) for n in re.findall(r"\d+", text)]
    if name := re.search("|".join(MONTHS), text):
        day, year, *_ = *numbers, default_year
        return datetime(year, MONTHS.index(name[0]) + 1, day)
    first, second, third = numbers
    if first > 31:
        return datetime(first, second, third)
    if first > 12:
        return datetime(third, second, first)
    return datetime(third, first, second)


def parse_stamp(text, default_year):
    day = parse_date(TIME.sub(" ", text), default_year)
    time = TIME.search(text)
    if not time:
        return day.replace(tzinfo=UTC)
    hour, minute, second, fraction, half, zone = time.groups("")
    hour = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    return day.replace(
        hour=hour,
        minute=int(minute or 0),
        second=int(second or 0),
        microsecond=int(fraction.ljust(6, "0")),
        tzinfo=datetime.strptime(ZONES.get(zone, zone or "Z"), "%z").tzinfo,
    )


rows = []
for number, line in enumerate(sys.stdin.read().splitlines(), 1):
    stamp, message = line.split(" | ", 1)
    try:
        when = parse_stamp(stamp.lower(), int(sys.argv[1]))
        rows.append((when.astimezone(UTC), number, message))
    except ValueError:
        print(f"line {number}: bad stamp")
for when, _, message in sorted(rows):
    print(f"{when:%Y-%m-%dT%H:%M:%S.%fZ} {message}")
