"""Time zones from POSIX TZ strings, with no database behind them."""

import re
from datetime import datetime, timedelta, timezone

from kalends.arithmetic import WEEKDAYS, as_datetime, pin, seek

NAME = r"([A-Za-z]{3,}|<[^>]+>)"
OFFSET = r"([+-]?\d+(?::\d\d){0,2})"
CHANGE = r",((?:M\d+\.[1-5]\.[0-6]|J?\d+)(?:/[+-]?[\d:]+)?)"
ZONE = re.compile(f"{NAME}{OFFSET}(?:{NAME}{OFFSET}?{CHANGE}{CHANGE})?")


class Zone:
    """A zone such as `CET-1CEST,M3.5.0,M10.5.0/3`."""

    def __init__(self, text: str) -> None:
        match = ZONE.fullmatch(text)
        if not match:
            raise ValueError(f"not a POSIX TZ string: {text!r}")
        name, west, summer, summer_west, self._start, self._end = match.groups()
        offset = -_duration(west)
        self.standard = self.summer = timezone(offset, name.strip("<>"))
        if summer:
            offset += timedelta(hours=1)
            offset = -_duration(summer_west) if summer_west else offset
            self.summer = timezone(offset, summer.strip("<>"))

    def changes(self, year: int) -> list[datetime]:
        """The instants at which summer time starts and ends, if it does."""
        if not self._start:
            return []
        return [
            _change(self._start, year).replace(tzinfo=self.standard),
            _change(self._end, year).replace(tzinfo=self.summer),
        ]

    def convert(self, instant: datetime) -> datetime:
        """An aware datetime as this zone's clocks show it."""
        if not self._start:
            return instant.astimezone(self.standard)
        start, end = self.changes(instant.astimezone(self.standard).year)
        inside = min(start, end) <= instant < max(start, end)
        in_summer = inside == (start < end)
        return instant.astimezone(self.summer if in_summer else self.standard)

    def instants(self, wall: datetime | str) -> list[datetime]:
        """When the clocks show `wall`: never, once or twice, in order."""
        clocks = {self.standard, self.summer}
        guesses = (as_datetime(wall).replace(tzinfo=c) for c in clocks)
        return sorted(g for g in guesses if self.convert(g).tzinfo == g.tzinfo)


def _duration(text: str) -> timedelta:
    parts = zip(("hours", "minutes", "seconds"), text.lstrip("+-").split(":"))
    size = timedelta(**{unit: int(value) for unit, value in parts})
    return -size if text.startswith("-") else size


def _change(rule: str, year: int) -> datetime:
    text, _, clock = rule.partition("/")
    if text.startswith("M"):
        month, week, weekday = map(int, text[1:].split("."))
        first, name = datetime(year, month, 1), WEEKDAYS[weekday - 1]
        last = seek(pin(first, day=31), name, -1)
        day = min(seek(first, name, week), last)
    elif text.startswith("J"):
        common = datetime(2001, 1, 1) + timedelta(int(text[1:]) - 1)
        day = common.replace(year=year)
    else:
        day = datetime(year, 1, 1) + timedelta(int(text))
    return day + _duration(clock or "2")
