"""From a run's rows to its result. Repeats are averaged within a puzzle, and intervals are over puzzles."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ldb import stats
from ldb.stats import Row, Score, group

ASPECTS = {"physical_understanding": 2.0, "solution_path": 2.0, "red_herring": 1.0}
"""Each part of the score, with its highest value."""
TOP = sum(ASPECTS.values())


def summarise(rows: list[Row]) -> list[dict[str, Any]]:
    """The `results` of summary.json."""
    if not rows:
        return []
    done, decoys = stats.scored(rows), with_decoys(rows)
    more = {
        "red_herring_with_decoys": score(decoys, "red_herring").mean if decoys else None,
        "cost": stats.mean_of(row.get("cost") for row in done),
        "limited": stats.mean_of(row.get("limit") is not None for row in done),
    }
    aspects = {aspect: score(rows, aspect).mean for aspect in ASPECTS}
    return [{"condition": None} | score(rows).fields() | aspects | more]


def score(rows: Sequence[Row], field: str = "score") -> Score:
    return stats.score(rows, field, ASPECTS.get(field, TOP), lambda *own: stats.sample(puzzle_means(*own).values()))


def puzzle_means(rows: Sequence[Row], field: str = "score") -> dict[str, float]:
    return {puzzle: fmean([row[field] for row in repeats]) for puzzle, repeats in group(rows, "problem").items()}


def with_decoys(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.get("has_decoys")]
