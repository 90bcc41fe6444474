"""The parts of a report, and how numbers are written in them. Every string here is plain text."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ldb.stats import Estimate, Score

UNKNOWN = "n/a"


@dataclass(frozen=True)
class Link:
    """A cell that opens the trials with these values of fields."""

    text: str
    where: dict[str, Any]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[list[str | Link]]
    folded: str = ""
    """The title behind which the page folds it away, if it does."""


@dataclass(frozen=True)
class Chart:
    caption: str
    figure: dict[str, Any]
    """Plotly's `data` and `layout`."""
    half: bool = False


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    charts: list[Chart] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)


class Pane(NamedTuple):
    """One box in the view of a trial: text, rows under a row of headings, or a folder in the run directory."""

    kind: Literal["text", "table", "folder"]
    title: str
    content: Any


def number(value: float | None, digits: int, sign: str = "") -> str:
    return UNKNOWN if value is None else f"{value:{sign}z.{digits}f}"


def percent(share: float | None) -> str:
    return UNKNOWN if share is None else f"{share:.1%}"


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:.4f}" if 0 < cost < 0.1 else f"${cost:,.2f}"


def count(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'s' * (n != 1)}"


def with_interval(estimate: Estimate, digits: int, sign: str = "") -> str:
    mean = number(estimate.mean, digits, sign)
    if not estimate.interval:
        return mean
    return f"{mean} [{', '.join(number(end, digits, sign) for end in estimate.interval)}]"


def stated(score: Score, digits: int) -> str:
    """A score with its interval or, when it is incomplete, with its coverage and bounds."""
    if score.estimate and score.complete:
        return with_interval(score.estimate, digits)
    bounds = f"bounds [{number(score.worst, digits)}, {number(score.best, digits)}]"
    return f"{number(score.mean, digits)} on {score.scored} of {score.planned}, incomplete, {bounds}"
