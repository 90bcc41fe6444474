"""Recurrence rules after RFC 5545, from daily to yearly."""

from calendar import isleap, monthrange
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Any

from kalends.arithmetic import WEEKDAYS, as_datetime, easter, seek, shift

UNITS = {
    "DAILY": "days",
    "WEEKLY": "weeks",
    "MONTHLY": "months",
    "YEARLY": "years",
}
ONE_DAY_PARTS = ("byday", "bymonthday", "byyearday", "byweekno", "byeaster")


@dataclass(frozen=True)
class Rule:
    """A pattern of repetition. Fields are the RRULE parts, in lower case."""

    freq: str = "DAILY"
    interval: int = 1
    count: int | None = None
    until: date | str | None = None
    wkst: str = "MO"
    bymonth: Sequence[int] = ()
    bymonthday: Sequence[int] = ()
    byyearday: Sequence[int] = ()
    byweekno: Sequence[int] = ()
    byeaster: Sequence[int] = ()
    byday: Sequence[str] = ()
    byhour: Sequence[int] = ()
    byminute: Sequence[int] = ()
    bysetpos: Sequence[int] = ()

    def __post_init__(self) -> None:
        if self.freq not in UNITS:
            raise ValueError(f"FREQ is one of {', '.join(UNITS)}")
        if self.interval < 1:
            raise ValueError("INTERVAL is at least 1")

    @classmethod
    def parse(cls, text: str) -> "Rule":
        """Read text such as `FREQ=MONTHLY;BYDAY=-1FR`, in either case."""
        fields: dict[str, Any] = {}
        for part in text.strip().upper().removeprefix("RRULE:").split(";"):
            key, value = part.split("=")
            if key.lower() not in cls.__dataclass_fields__:
                raise ValueError(f"unknown rule part {key}")
            fields[key.lower()] = _value(key, value)
        return cls(**fields)

    def matches(self, day: date) -> bool:
        """Whether a day passes all the day-level BY parts that are set."""
        in_month = _place(day.day, monthrange(day.year, day.month)[1])
        in_year = _place(day.timetuple().tm_yday, 365 + isleap(day.year))
        yearly = self.freq == "YEARLY" and not self.bymonth
        ahead, behind = in_year if yearly else in_month
        name = WEEKDAYS[day.weekday()]
        names = name, f"{(ahead + 6) // 7}{name}", f"{behind // 7}{name}"
        checks: list[tuple[Sequence[Any], Sequence[Any]]] = [
            (self.bymonth, [day.month]),
            (self.bymonthday, in_month),
            (self.byyearday, in_year),
            (self.byday, names),
        ]
        if self.byweekno:
            checks.append((self.byweekno, [day.isocalendar().week]))
        if self.byeaster:
            offset = day.toordinal() - easter(day.year).toordinal()
            checks.append((self.byeaster, [offset]))
        return all(set(want) & set(have) for want, have in checks if want)

    def starting(self, start: date | str) -> Iterator[datetime]:
        """Yield the occurrences at or after `start`, lazily and in order."""
        start = as_datetime(start)
        rule = self._completed(start)
        until = as_datetime(self.until) if self.until else None
        seen = 0
        for days in self._periods(start.date()):
            if until and days[0] > until.date():
                return
            for when in rule._pick(days, start):
                if seen == self.count or (until and when > until):
                    return
                if when >= start:
                    seen += 1
                    yield when

    def _completed(self, start: datetime) -> "Rule":
        """Take from the start whatever the rule leaves unsaid about days."""
        if self.freq == "DAILY" or any(getattr(self, p) for p in ONE_DAY_PARTS):
            return self
        if self.freq == "WEEKLY":
            return replace(self, byday=[WEEKDAYS[start.weekday()]])
        if self.freq == "YEARLY" and not self.bymonth:
            return replace(self, bymonth=[start.month], bymonthday=[start.day])
        return replace(self, bymonthday=[start.day])

    def _periods(self, start: date) -> Iterator[list[date]]:
        unit = UNITS[self.freq]
        first = {
            "days": start,
            "weeks": seek(start, self.wkst, -1),
            "months": start.replace(day=1),
            "years": start.replace(month=1, day=1),
        }[unit]
        while True:
            try:
                stop = shift(first, **{unit: 1})
                following = shift(first, **{unit: self.interval})
            except (OverflowError, ValueError):  # The calendar ends in 9999.
                return
            ordinals = range(first.toordinal(), stop.toordinal())
            yield [date.fromordinal(n) for n in ordinals]
            first = following

    def _pick(self, days: list[date], start: datetime) -> list[datetime]:
        found = [
            datetime.combine(day, time(h, m, start.second), start.tzinfo)
            for day in filter(self.matches, days)
            for h in sorted(set(self.byhour)) or [start.hour]
            for m in sorted(set(self.byminute)) or [start.minute]
        ]
        wanted = set(self.bysetpos)
        return [
            when
            for n, when in enumerate(found, 1)
            if not wanted or wanted.intersection(_place(n, len(found)))
        ]


def _place(n: int, size: int) -> tuple[int, int]:
    """A position counted from the front (1 up) and the back (-1 down)."""
    return n, n - size - 1


def _value(key: str, text: str) -> Any:
    if key == "BYDAY":
        return [item.removeprefix("+") for item in text.split(",")]
    if key.startswith("BY"):
        return [int(item) for item in text.split(",")]
    return int(text) if key in ("COUNT", "INTERVAL") else text
