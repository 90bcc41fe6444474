import sys
from calendar import isleap, monthrange
from collections import defaultdict
from datetime import datetime, timedelta
from itertools import count, groupby, islice

DAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]


def numbers(rule, key):
    return {int(item) for item in rule[key].split(",")} if key in rule else None


def period(rule, day):
    week = (day.toordinal() - 1 - DAYS.index(rule.get("WKST", "MO"))) // 7
    return {
        "DAILY": day.toordinal(),
        "WEEKLY": week,
        "MONTHLY": day.year * 12 + day.month,
        "YEARLY": day.year,
    }[rule["FREQ"]]


def keeps(rule, day):
    index, size = day.day, monthrange(day.year, day.month)[1]
    if "BYMONTH" in rule and day.month not in numbers(rule, "BYMONTH"):
        return False
    monthdays = numbers(rule, "BYMONTHDAY")
    if monthdays and not monthdays & {index, index - size - 1}:
        return False
    if rule["FREQ"] == "YEARLY" and "BYMONTH" not in rule:
        index, size = day.timetuple().tm_yday, 365 + isleap(day.year)
    places = 0, (index + 6) // 7, (index - size - 1) // 7
    return "BYDAY" not in rule or any(
        item[-2:] == DAYS[day.weekday()] and int(item[:-2] or 0) in places
        for item in rule["BYDAY"].split(",")
    )


def parse_rule(text, start):
    rule = dict(part.split("=") for part in text.split(";"))
    if "BYDAY" not in rule and "BYMONTHDAY" not in rule:
        if rule["FREQ"] == "WEEKLY":
            rule["BYDAY"] = DAYS[start.weekday()]
        elif rule["FREQ"] != "DAILY":
            rule["BYMONTHDAY"] = str(start.day)
        if rule["FREQ"] == "YEARLY":
            rule.setdefault("BYMONTH", str(start.month))
    return rule


def expand(rule, start, last):
    if "UNTIL" in rule:
        last = min(last, datetime.fromisoformat(rule["UNTIL"]))
    positions = numbers(rule, "BYSETPOS")
    calendar = (start.replace(month=1, day=1) + timedelta(n) for n in count())
    for index, days in groupby(calendar, lambda day: period(rule, day)):
        if index > period(rule, last):
            return
        if (index - period(rule, start)) % int(rule.get("INTERVAL", 1)):
            continue
        times = sorted(
            day.replace(hour=hour, minute=minute)
            for day in days
            if keeps(rule, day)
            for hour in numbers(rule, "BYHOUR") or [start.hour]
            for minute in numbers(rule, "BYMINUTE") or [start.minute]
        )
        for n, when in enumerate(times):
            chosen = not positions or positions & {n + 1, n - len(times)}
            if chosen and start <= when <= last:
                yield when


def occurrences(lines, last):
    rules, dates = [], defaultdict(set)
    for line in lines:
        name, value = line.split(":")
        if name == "RRULE":
            rules.append(value)
        else:
            dates[name].update(map(datetime.fromisoformat, value.split(",")))
    (start,) = dates["DTSTART"]
    times = {start} | dates["RDATE"]
    for text in rules:
        rule = parse_rule(text, start)
        limit = int(rule.get("COUNT", sys.maxsize))
        times.update(islice(expand(rule, start, last), limit))
    return times - dates["EXDATE"]


first, last = map(datetime.fromisoformat, sys.argv[1:])
rows = []
for event in sys.stdin.read().split("\n\n"):
    title, *lines = event.splitlines()
    for when in occurrences(lines, last):
        if first <= when <= last:
            rows.append(f"{when:%Y-%m-%d %H:%M} {title}")
print(*sorted(rows), f"total: {len(rows)}", sep="\n")
