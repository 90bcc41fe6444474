"""Dates and times as people and other systems write them."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo

MONTHS = (
    "january february march april may june july "
    "august september october november december"
).split()
ZONE_HOURS = {
    **{"z": 0, "utc": 0, "gmt": 0, "cet": 1, "cest": 2},
    **{"est": -5, "edt": -4, "cst": -6, "cdt": -5},
    **{"mst": -7, "mdt": -6, "pst": -8, "pdt": -7},
}
CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?)(?=:| ?[ap]m)(?::(?P<minute>\d\d))?"
    r"(?::(?P<second>\d\d)(?:\.(?P<fraction>\d+))?)? ?(?P<half>[ap]m)?"
    rf" ?(?P<zone>[+-]\d\d:?\d\d|(?:{'|'.join(ZONE_HOURS)})\b)?"
)
FILLER = re.compile(
    r"(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?"
    r"|at|of|on|the|t|st|nd|rd|th"
)


def parse(
    text: str,
    *,
    year: int | None = None,
    zone: tzinfo | None = None,
    day_first: bool = False,
) -> datetime:
    """Read a timestamp; `year` and `zone` stand in for those it lacks."""
    rest = " ".join(text.lower().split())
    clock = CLOCK.search(rest)
    tokens = re.findall(r"\d+|[a-z]+", CLOCK.sub(" ", rest, count=1))
    tokens = [token for token in tokens if not FILLER.fullmatch(token)]
    try:
        when = _midnight(tokens, year, day_first).replace(tzinfo=zone)
        return _set_clock(when, clock) if clock else when
    except ValueError as error:
        raise ValueError(f"cannot read {text!r}: {error}") from None


def _midnight(tokens: list[str], year: int | None, day_first: bool) -> datetime:
    if len(tokens) == 1 and len(digits := tokens[0]) == 8:
        tokens = [digits[:4], digits[4:6], digits[6:]]
    years = [t for t in tokens if t.isdigit() and len(t) == 4]
    others = [t for t in tokens if t not in years]
    year = int(years[0]) if years else year
    if len(others) != 2 or len(years) > 1 or year is None:
        raise ValueError("a date needs a day, a month and a four-digit year")
    month, day = others
    if day.isalpha():
        month, day = day, month
    elif month.isdigit() and tokens[0] not in years:
        if int(month) > 12 or (day_first and int(day) <= 12):
            month, day = day, month
    return datetime(year, _month(month), int(day))


def _month(token: str) -> int:
    for number, name in enumerate(MONTHS, 1):
        if len(token) >= 3 and name.startswith(token):
            return number
    return int(token)


def _set_clock(day: datetime, clock: re.Match[str]) -> datetime:
    hour = int(clock["hour"])
    if clock["half"]:
        if hour > 12:
            raise ValueError("am and pm go with hours up to 12")
        hour = hour % 12 + 12 * (clock["half"] == "pm")
    return day.replace(
        hour=hour,
        minute=int(clock["minute"] or 0),
        second=int(clock["second"] or 0),
        microsecond=int((clock["fraction"] or "").ljust(6, "0")[:6]),
        tzinfo=_zone(clock["zone"]) if clock["zone"] else day.tzinfo,
    )


def _zone(text: str) -> tzinfo | None:
    if text not in ZONE_HOURS:
        return datetime.strptime(text, "%z").tzinfo
    hours = ZONE_HOURS[text]
    return timezone(timedelta(hours=hours), text.upper()) if hours else UTC
