"""Means, their 95% intervals and their differences, and what can be said of a run that is not complete."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from statistics import fmean
from typing import Any

Row = dict[str, Any]

ALPHA = 0.05
ROUNDING = 1e-12
"""A standard error or a difference below this is floating-point noise around zero."""


@dataclass(frozen=True)
class Estimate:
    mean: float
    terms: tuple[tuple[float, int], ...] = ()
    """The independent parts of its variance, each with its degrees of freedom. Empty when the variance is unknown."""

    @cached_property
    def se(self) -> float | None:
        if not self.terms:
            return None
        se = math.sqrt(sum(variance for variance, _ in self.terms))
        return se if se > ROUNDING else 0.0

    @cached_property
    def df(self) -> float | None:
        """Satterthwaite's degrees of freedom."""
        return self.se**4 / sum(variance**2 / df for variance, df in self.terms) if self.se else None

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """From Student's t, not clipped. Zero variance gives none: repeats that agree do not prove certainty."""
        if not self.se:
            return None
        from scipy.special import stdtrit

        margin = float(stdtrit(self.df, 1 - ALPHA / 2)) * self.se
        return self.mean - margin, self.mean + margin

    @cached_property
    def p(self) -> float | None:
        """Two-sided, against a mean of zero."""
        if not self.se:
            return None
        from scipy.special import stdtr

        return 2 * float(stdtr(self.df, -abs(self.mean) / self.se))


def stratified(strata: Sequence[tuple[float, Sequence[float]]]) -> Estimate:
    """The weighted sum of fixed strata's means, from each one's weight and replicates.

    The variance is known only if all strata have the same number of replicates, at least two.
    """
    means = [fmean(values) for _, values in strata]
    mean = math.fsum(weight * own for (weight, _), own in zip(strata, means, strict=True))
    mean /= math.fsum(weight for weight, _ in strata)  # One, but for rounding: a perfect run scores exactly 1.
    n = len(strata[0][1])
    if n < 2 or any(len(values) != n for _, values in strata):
        return Estimate(mean)
    terms = (
        (weight**2 * sum((value - own) ** 2 for value in values) / (n - 1) / n, n - 1)
        for (weight, values), own in zip(strata, means, strict=True)
    )
    return Estimate(mean, tuple(terms))


def sample(values: Iterable[float]) -> Estimate:
    """The mean of independent values."""
    return stratified([(1.0, list(values))])


def clustered(clusters: Sequence[Sequence[float]]) -> Estimate:
    """The plain mean of all values, when only the clusters are independent."""
    n, count = sum(map(len, clusters)), len(clusters)
    mean = math.fsum(map(math.fsum, clusters)) / n
    if count < 2:
        return Estimate(mean)
    spread = sum((math.fsum(values) - mean * len(values)) ** 2 for values in clusters)
    return Estimate(mean, ((count / (count - 1) * spread / n**2, count - 1),))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """Of two independent estimates."""
    return Estimate(first.mean - second.mean, first.terms + second.terms if first.terms and second.terms else ())


def paired(first: Mapping[Any, float], second: Mapping[Any, float]) -> Estimate:
    """The mean difference over the units, such as puzzles, that both have."""
    return sample(value - second[unit] for unit, value in first.items() if unit in second)


def holm(ps: Sequence[float]) -> list[float]:
    """Adjusted p-values, in the order given: rejecting those below alpha errs in at most alpha of all families."""
    adjusted, highest = [0.0] * len(ps), 0.0
    for step, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[index] = highest = max(highest, min(1.0, (len(ps) - step) * ps[index]))
    return adjusted


@dataclass(frozen=True)
class Score:
    """An estimate from the scored trials, with how many were planned and where the rest could still take it."""

    estimate: Estimate | None
    scored: int
    planned: int
    worst: float
    best: float

    @property
    def complete(self) -> bool:
        return self.scored == self.planned

    @property
    def mean(self) -> float | None:
        return self.estimate.mean if self.estimate else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return self.estimate.interval if self.estimate else None

    def fields(self) -> dict[str, Any]:
        coverage = {"scored": self.scored, "planned": self.planned, "worst": self.worst, "best": self.best}
        low, high = self.interval or (None, None)
        return {"score": self.mean, "low": low, "high": high} | coverage


def score(planned: Sequence[Row], field: str, top: float, estimator: Callable[[Sequence[Row], str], Estimate]) -> Score:
    """Estimates a field that lies between 0 and `top`. Trials that are not scored never count as zeros."""
    done = scored(planned)
    if len(done) == len(planned):
        estimate = estimator(done, field)
        return Score(estimate, len(done), len(planned), estimate.mean, estimate.mean)
    missing = [row for row in planned if row["status"] != "scored"]
    worst, best = (estimator(done + [row | {field: end} for row in missing], field).mean for end in (0.0, top))
    return Score(Estimate(estimator(done, field).mean) if done else None, len(done), len(planned), worst, best)


def scored(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row["status"] == "scored"]


def group(rows: Iterable[Row], *fields: str) -> dict[Any, list[Row]]:
    """By the value of one field, or by the tuple of several."""
    key: Callable[[Row], Hashable] = itemgetter(*fields)
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return dict(groups)


def mean_of(values: Iterable[float | None]) -> float | None:
    """Unknown if there are no values or any is unknown: a missing price is never $0."""
    every = list(values)
    known = [value for value in every if value is not None]
    return fmean(known) if known and len(known) == len(every) else None
