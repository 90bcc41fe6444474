"""Fills a trial's row from its finished stages. The score is computed here."""

from dataclasses import dataclass
from typing import Any

from ldb import metrics
from ldb.plan import Trial
from ldb.store import WORKSPACE, Entry

SCORES = ("score", "published_score")
"""The row's field for each of a bench's scorers."""


@dataclass(frozen=True)
class Graded:
    solved: Entry
    tests: dict[str, Any]
    measures: list[dict[str, Any]]
    """One for each of the bench's scorers."""
    formatter: str


def record(trial: Trial, solved: Entry) -> None:
    trial.record(solved)
    trial.row["workspace"] = trial.attach(f"workspaces/{trial.row['id']}", solved.folder / WORKSPACE)


def designed(trial: Trial, design: Entry, failure: str | None) -> None:
    trial.row |= {"passed": int(not failure), "total": 1}
    _explain(trial, design, [failure], {"library_not_installed": failure})


def without_library(trial: Trial, failure: str, reference: Graded) -> None:
    """No agent starts on a library that does not install, and the problem scores 0."""
    zeros = (*SCORES[: len(reference.measures)], "pass_rate", "simplicity", "cost")
    trial.row |= dict.fromkeys(zeros, 0.0) | {"passed": 0, "total": reference.tests["total"], "tokens": 0}
    trial.row |= {"reason": failure, "flags": ["library_not_installed"]}


def score(trial: Trial, graded: Graded, reference: Graded, yardsticks: list[metrics.Metrics]) -> None:
    row, measure = trial.row, graded.measures[0]
    passed, total = graded.tests["passed"], max(graded.tests["total"], reference.tests["total"])
    simplicities = [
        metrics.simplicity(each["metrics"], yardstick) if each["metrics"] else 0.0
        for each, yardstick in zip(graded.measures, yardsticks, strict=True)
    ]
    row |= {field: (passed / total) ** 2 * simplicity for field, simplicity in zip(SCORES, simplicities, strict=False)}
    has_library = row["condition"] != "none"
    references = f"references/{row['task']}.{row['problem']}"
    row |= {
        "passed": passed,
        "total": total,
        "pass_rate": passed / total,
        "simplicity": simplicities[0],
        "metrics": measure["metrics"],
        "reference": yardsticks[0],
        "failed": graded.tests["failed"],
        "api": (measure["api"] or []) if has_library else None,
        "reference_workspace": trial.attach(references, reference.solved.folder / WORKSPACE),
    }
    flags = dict.fromkeys([*measure["flags"], *graded.tests["flags"]], True) | {
        "unmeasured": measure["unmeasured"],
        "library_unused": has_library and measure["api"] is None,
        "reference_fails_tests": reference.tests["passed"] < reference.tests["total"],
    }
    failures = f"{total - passed} of {total} tests did not pass" if passed < total else None
    _explain(trial, graded.solved, [measure["unmeasured"], failures], flags)


def _explain(trial: Trial, solved: Entry, reasons: list[str | None], flags: dict[str, Any]) -> None:
    """A flag is raised when its value is true."""
    limit, left_out = solved.result["limit"], solved.result["left_out"]
    too_large = f"{left_out} files were past the size limits and not saved" if left_out else None
    trial.row["reason"] = "; ".join(filter(None, [solved.result["ending"], too_large, *reasons])) or None
    trial.row["flags"] = [
        name for name, raised in (flags | {"limit": limit, "files_left_out": left_out}).items() if raised
    ]
    trial.row["limit"] = limit
