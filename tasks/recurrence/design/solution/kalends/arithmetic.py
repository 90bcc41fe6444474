"""Moving through the calendar, and measuring the way."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeVar

Moment = TypeVar("Moment", bound=date)
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


class Span(NamedTuple):
    """A distance in calendar units, whose fields never differ in sign."""

    years: int
    months: int
    days: int
    hours: int
    minutes: int
    seconds: int


def pin(when: Moment, **fields: int) -> Moment:
    """Replace fields; a day past the end of the month becomes its last."""
    day = fields.pop("day", when.day)
    first = when.replace(day=1).replace(**fields)
    return first.replace(day=min(day, monthrange(first.year, first.month)[1]))


def shift(
    when: Moment, years: int = 0, months: int = 0, **exact: float
) -> Moment:
    """Add years and months in one move, then any units of `timedelta`."""
    year, month = divmod((when.year + years) * 12 + when.month - 1 + months, 12)
    return pin(when, year=year, month=month + 1) + timedelta(**exact)


def seek(when: Moment, weekday: str, nth: int = 1) -> Moment:
    """The nth such weekday on or after `when` (on or before, if negative)."""
    if nth == 0:
        raise ValueError("nth counts from 1 or from -1")
    sign = 1 if nth > 0 else -1
    gap = sign * (WEEKDAYS.index(weekday[:2].upper()) - when.weekday()) % 7
    return when + sign * timedelta(days=gap, weeks=abs(nth) - 1)


def between(start: Moment, end: Moment) -> Span:
    """The whole months from `start` towards `end`, and what is left over."""
    sign = 1 if end >= start else -1
    months = (end.year - start.year) * 12 + end.month - start.month
    if sign * (end - shift(start, months=months)) < timedelta():
        months -= sign
    rest = abs(end - shift(start, months=months))
    hours, seconds = divmod(rest.seconds, 3600)
    parts = *divmod(abs(months), 12), rest.days, hours, *divmod(seconds, 60)
    return Span(*(sign * part for part in parts))


def easter(year: int, orthodox: bool = False) -> date:
    """Easter Sunday, as a date of the Gregorian calendar."""
    golden, century = year % 19, year // 100
    drift = century - century // 4 - 2
    if orthodox:
        moon = (19 * golden + 15) % 30 + drift
    else:
        moon = (19 * golden + 17 + drift - (8 * century + 13) // 25) % 30
        moon -= moon == 29 or (moon == 28 and golden > 10)
    return seek(date(year, 3, 22) + timedelta(moon), "SU")


def as_datetime(when: date | str) -> datetime:
    """Accept a datetime, a date (its midnight) or ISO 8601 text."""
    if isinstance(when, datetime):
        return when
    return datetime.fromisoformat(str(when).strip())
