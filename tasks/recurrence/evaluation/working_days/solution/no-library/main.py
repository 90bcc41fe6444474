import sys
from calendar import isleap, monthrange
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path

DAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]


def easter(year):
    golden, century = year % 19 + 1, year // 100 + 1
    solar, lunar = 3 * century // 4 - 12, (8 * century + 5) // 25 - 5
    epact = (11 * golden + 20 + lunar - solar) % 30
    if epact == 24 or (epact == 25 and golden > 11):
        epact += 1
    moon = date(year, 3, 21) + timedelta((23 - epact) % 30)
    return moon + timedelta(7 - moon.isoweekday() % 7)


def describe(day):
    from_end = day.day - monthrange(day.year, day.month)[1] - 1
    yearday = day.timetuple().tm_yday
    name = DAYS[day.weekday()]
    facts = {
        "weekday": [
            f"{n}{name}" for n in ("", (day.day + 6) // 7, from_end // 7)
        ],
        "monthday": [day.day, from_end],
        "month": [day.month],
        "yearday": [yearday, yearday - 366 - isleap(day.year)],
        "weekno": [day.isocalendar().week],
        "easter": [(day - easter(day.year)).days],
    }
    return {key: set(map(str, values)) for key, values in facts.items()}


def is_working(day):
    facts = describe(day)
    return not any(
        all(facts[key].intersection(items.split(",")) for key, items in closure)
        for closure in closures
    )


closures = [
    [condition.split("=") for condition in line.split(":")[1].split()]
    for line in Path(sys.argv[1]).read_text().splitlines()
]
for kind, first, value in map(str.split, sys.stdin):
    start = date.fromisoformat(first)
    if kind == "due":
        days = filter(is_working, (start + timedelta(n) for n in count(1)))
        print(max(islice(days, int(value))))
    else:
        length = (date.fromisoformat(value) - start).days + 1
        print(sum(is_working(start + timedelta(n)) for n in range(length)))
