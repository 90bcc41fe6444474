"""Rules and single dates combined, less their exceptions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from heapq import merge
from itertools import groupby, islice, takewhile

from kalends.arithmetic import as_datetime
from kalends.rules import Rule


@dataclass
class Schedule:
    """An ordered, possibly endless set of datetimes."""

    start: date | str
    rules: Sequence[Rule | str] = ()
    dates: Sequence[date | str] = ()
    except_rules: Sequence[Rule | str] = ()
    except_dates: Sequence[date | str] = ()

    @classmethod
    def parse(cls, text: str) -> "Schedule":
        """Read DTSTART, RRULE, RDATE, EXRULE and EXDATE lines."""
        names = "DTSTART", "RRULE", "RDATE", "EXRULE", "EXDATE"
        found: dict[str, list[str]] = {name: [] for name in names}
        for line in text.split():
            name, _, value = line.partition(":")
            if name not in found:
                raise ValueError(f"unknown property {name}")
            found[name] += [value] if "RULE" in name else value.split(",")
        starts, rules, dates, except_rules, except_dates = found.values()
        if len(starts) != 1:
            raise ValueError("a schedule has exactly one DTSTART")
        return cls(starts[0], rules, starts + dates, except_rules, except_dates)

    def __iter__(self) -> Iterator[datetime]:
        excluded = self._union(self.except_rules, self.except_dates)
        barred = next(excluded, None)
        for when in self._union(self.rules, self.dates):
            while barred and barred < when:
                barred = next(excluded, None)
            if when != barred:
                yield when

    def between(self, first: date | str, last: date | str) -> list[datetime]:
        """The occurrences from `first` to `last`, both included."""
        low, high = as_datetime(first), as_datetime(last)
        return [t for t in takewhile(lambda t: t <= high, self) if t >= low]

    def after(self, when: date | str, nth: int = 1) -> datetime | None:
        """The nth occurrence later than `when`, if there is one."""
        low = as_datetime(when)
        return next(islice((t for t in self if t > low), nth - 1, None), None)

    def _union(
        self, rules: Sequence[Rule | str], dates: Sequence[date | str]
    ) -> Iterator[datetime]:
        parsed = (Rule.parse(r) if isinstance(r, str) else r for r in rules)
        streams = [rule.starting(self.start) for rule in parsed]
        merged = merge(sorted(map(as_datetime, dates)), *streams)
        return (when for when, _ in groupby(merged))
