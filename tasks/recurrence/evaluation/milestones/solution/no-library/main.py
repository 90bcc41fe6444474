import json
import sys
from calendar import monthrange
from datetime import datetime, timedelta

DAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]


def replace(when, **fields):
    day = fields.pop("day", when.day)
    first = when.replace(day=1, **fields)
    return first.replace(day=min(day, monthrange(first.year, first.month)[1]))


def add(when, years=0, months=0, **rest):
    carry, month = divmod(when.month - 1 + months, 12)
    moved = replace(when, year=when.year + years + carry, month=month + 1)
    return moved + timedelta(**rest)


def to_weekday(when, name, nth):
    ahead = DAYS.index(name) - when.weekday()
    if nth > 0:
        return when + timedelta(days=ahead % 7, weeks=nth - 1)
    return when - timedelta(days=-ahead % 7, weeks=-nth - 1)


def distance(start, end):
    sign = 1 if end >= start else -1
    months = (end.year - start.year) * 12 + end.month - start.month
    if sign * (end - add(start, months=months)) < timedelta():
        months -= sign
    rest = abs(end - add(start, months=months))
    parts = *divmod(abs(months), 12), rest.days, *divmod(rest.seconds // 60, 60)
    return [sign * part for part in parts]


contract = json.load(sys.stdin)
times = {"signed": datetime.fromisoformat(contract["signed"])}
report = {}
for step in contract["milestones"]:
    when = add(times[step.get("from", "signed")], **step.get("add", {}))
    when = replace(when, **step.get("set", {}))
    if "weekday" in step:
        when = to_weekday(when, step["weekday"], step.get("nth", 1))
    times[step["name"]] = when
    span = distance(times["signed"], when)
    report[step["name"]] = {"at": f"{when:%FT%R}", "since_signing": span}
print(json.dumps(report))
