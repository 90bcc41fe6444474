"""How well graders agree. Every figure is None where it is undefined, as when only one grade was ever given."""

import itertools
from collections.abc import Callable, Sequence

Pair = tuple[float, float]

WEIGHTS: dict[str, Callable[[float, float], float]] = {
    "kappa": lambda first, second: float(first != second),
    "linear": lambda first, second: abs(first - second),
    "quadratic": lambda first, second: (first - second) ** 2,
}


def exact(units: Sequence[Sequence[float]]) -> float | None:
    """The share of answers whose grades are all the same."""
    return sum(len(set(grades)) == 1 for grades in units) / len(units) if units else None


def kappa(pairs: Sequence[Pair], weights: str) -> float | None:
    """Cohen's. A disagreement weighs by the grades' values, not their ranks, so an unused grade changes nothing."""
    from nltk.metrics.agreement import AnnotationTask

    if len({grade for pair in pairs for grade in pair}) < 2:
        return None
    return float(AnnotationTask(_triples(pairs), WEIGHTS[weights]).weighted_kappa_pairwise(0, 1))


def alpha(units: Sequence[Sequence[float]]) -> float | None:
    """Krippendorff's, for ordinal grades: the squared distance between their mid-ranks. Units have two or more."""
    from nltk.metrics.agreement import AnnotationTask
    from scipy.stats import rankdata

    grades = list(itertools.chain(*units))
    if len(set(grades)) < 2:
        return None
    rank = dict(zip(grades, rankdata(grades), strict=True))
    ranked = [[rank[grade] for grade in unit] for unit in units]
    return float(AnnotationTask(_triples(ranked), WEIGHTS["quadratic"]).alpha())


def _triples(units: Sequence[Sequence[float]]) -> list[tuple[int, int, float]]:
    return [(grader, number, grade) for number, unit in enumerate(units) for grader, grade in enumerate(unit)]
