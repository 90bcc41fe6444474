import re
import sys
from calendar import monthcalendar
from datetime import datetime, timedelta, timezone


def duration(text):
    hours, _, minutes = text.lstrip("+-").partition(":")
    size = timedelta(hours=int(hours), minutes=int(minutes or 0))
    return -size if text.startswith("-") else size


def parse_zone(text):
    head, *rules = text.split(",")
    clocks = []
    for name, west in re.findall(r"([A-Z]+)([-+\d:]*)", head):
        if west:
            offset = -duration(west)
        else:
            offset += timedelta(hours=1)
        clocks.append(timezone(offset, name))
    return clocks, rules


def change(rule, year, clock):
    text, _, time = rule.partition("/")
    if text.startswith("J"):
        day = datetime(2001, 1, 1) + timedelta(int(text[1:]) - 1)
    else:
        month, week, weekday = map(int, text[1:].split("."))
        column = [row[weekday - 1] for row in monthcalendar(year, month)]
        day = datetime(year, month, [n for n in column if n][:week][-1])
    return day.replace(year=year, tzinfo=clock) + duration(time or "2")


def clock_at(when, clocks, rules):
    if not rules:
        return clocks[0]
    start, end = (change(r, when.year, c) for r, c in zip(rules, clocks))
    summer = start <= when < end if start < end else not end <= when < start
    return clocks[summer]


source, target = map(parse_zone, sys.argv[1:])
for stamp in sys.stdin.read().splitlines():
    wall = datetime.fromisoformat(stamp)
    shown = " or ".join(
        f"{when.astimezone(clock_at(when, *target)):%Y-%m-%d %H:%M %Z %z}"
        for when in sorted(wall.replace(tzinfo=clock) for clock in source[0])
        if clock_at(when, *source) == when.tzinfo
    )
    print(stamp, "->", shown or "skipped")
