"""The published estimator: from a run's rows to one result for each condition."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from ldb import stats
from ldb.stats import Estimate, Row, Score, group

CONDITIONS = ("authored", "production", "none")
SUBJECT_IMPLEMENTS = {"same": "the subject"}
"""The protocol's implementers in LibraryUseBench, which ranks those who use the production libraries."""


def summarise(rows: list[Row]) -> list[dict[str, Any]]:
    """The `results` of summary.json."""
    designs = [row for row in rows if row["phase"] == "design"]
    return [summary(trials, designs) for trials in by_condition(rows).values()]


def by_condition(rows: Sequence[Row]) -> dict[str, list[Row]]:
    found = group(rows, "condition")
    return {condition: found[condition] for condition in CONDITIONS if condition in found}


def summary(rows: Sequence[Row], designs: Sequence[Row]) -> dict[str, Any]:
    """Of one condition's rows."""
    condition, done = rows[0]["condition"], stats.scored(rows)
    fields = {"condition": condition} | score(rows).fields()
    if any(row.get("published_score") is not None for row in done):
        published = score(rows, "published_score").fields()
        fields |= {f"published_{name}": published[name] for name in ("score", "low", "high")}
    for name, estimate in plain_means(rows).items():
        fields |= {name: estimate and estimate.mean, f"{name}_se": estimate and estimate.se}
    libraries = stats.scored(designs) if condition == "authored" else []
    return fields | {
        "design_cost": stats.mean_of(row["cost"] for row in libraries),
        "limited": stats.mean_of(row["limit"] is not None for row in done),
        "adoption": adoption(rows),
        "unmeasured": len(done) - len(measured(done)),
    }


def score(rows: Sequence[Row], field: str = "score") -> Score:
    """Of one condition's rows, or of any part of them."""
    return stats.score(rows, field, 1.0, _estimate)


def _estimate(rows: Sequence[Row], field: str) -> Estimate:
    """Tasks weigh equally. A replicate is one designed library, or one implementer's pass over a baseline."""
    tasks = group(rows, "task")
    strata = []
    for trials in tasks.values():
        parts = [trials] if rows[0]["condition"] == "authored" else list(group(trials, "implementer").values())
        for part in parts:
            replicates = [_mean(attempt, field) for attempt in group(part, "attempt").values()]
            strata.append((1 / len(tasks) / len(parts), replicates))
    estimate = stats.stratified(strata)
    return estimate if _balanced(rows, tasks) else Estimate(estimate.mean)


def _mean(rows: Sequence[Row], field: str) -> float:
    """A trial that never reached a scorer, such as one whose library did not install, has no `published_score`."""
    return fmean([row.get(field) or 0.0 for row in rows])


def _balanced(rows: Sequence[Row], tasks: dict[str, list[Row]]) -> bool:
    """Whether every implementer met each of a task's problems once an attempt, and no execution counts twice."""
    keys = [row["key"] for row in rows if row.get("key")]
    implementers = {row["implementer"] for row in rows}
    for trials in tasks.values():
        cells = {(row["problem"], row["attempt"], row["implementer"]) for row in trials}
        grid = len({cell[0] for cell in cells}) * len({cell[1] for cell in cells}) * len(implementers)
        if not len(trials) == len(cells) == grid:
            return False
    return len(keys) == len(set(keys))


def task_means(rows: Sequence[Row]) -> dict[str, float]:
    return {task: _estimate(trials, "score").mean for task, trials in group(stats.scored(rows), "task").items()}


def measured(rows: Sequence[Row]) -> list[Row]:
    return [row for row in stats.scored(rows) if row["metrics"] is not None]


def plain_means(rows: Sequence[Row]) -> dict[str, Estimate | None]:
    """Means over trials, with errors clustered by task and attempt. Unmeasured trials count only in cost."""
    ran, sized = attempted(rows), measured(rows)
    priced = bool(ran) and all(row["cost"] is not None for row in ran)
    return {
        "pass_rate": _clustered(sized, "pass_rate"),
        "simplicity": _clustered(sized, "simplicity"),
        "cost": _clustered(stats.scored(rows), "cost") if priced else None,
    }


def _clustered(rows: Sequence[Row], field: str) -> Estimate | None:
    clusters = [[row[field] or 0.0 for row in cluster] for cluster in group(rows, "task", "attempt").values()]
    return stats.clustered(clusters) if clusters else None


def attempted(rows: Sequence[Row]) -> list[Row]:
    """The scored trials in which an implementer ran: a library that does not install starts none."""
    return [row for row in stats.scored(rows) if "library_not_installed" not in row["flags"]]


def adoption(rows: Sequence[Row]) -> float | None:
    """The share of implementers' solutions that use the library that they were given."""
    return stats.mean_of("library_unused" not in row["flags"] for row in attempted(rows) if row["condition"] != "none")
