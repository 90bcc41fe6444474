"""Sorts runs into leaderboards whose results are comparable, and compares those."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

from ldb import stats
from ldb.report.blocks import Pane, Section
from ldb.report.runs import Run
from ldb.stats import Estimate, Row, Score

PARTIAL = ("prompts", "limits")
"""Aspects of which a run records only the parts that it used."""
PLUMBING = ("output_dir", "store", "concurrency", "budget", "hydra")
"""Overrides that tell runs apart only when nothing else does."""


@dataclass(eq=False)
class Result:
    """One line of a leaderboard."""

    run: Run
    name: str
    rows: list[Row]
    score: Score
    summary: dict[str, Any]
    """Its entry in summary.json, and its line in report.csv."""
    units: dict[str, float]
    """Its mean on each unit, such as a task or a puzzle, by which two results can be paired."""
    reference: bool
    baseline: bool = False
    selects: dict[str, Any] = field(default_factory=dict)
    """The values of fields that pick its rows among the run's."""

    @cached_property
    def executions(self) -> frozenset[tuple[str, str | None]]:
        """One key has one date in a store. Another store runs the same key afresh."""
        return frozenset((row["key"], row.get("date")) for row in self.rows if row.get("key"))

    @property
    def label(self) -> str:
        """The name, with the warnings that must go wherever it does."""
        name = labelled(self.name, self.reference)
        return name if self.score.complete else f"{name} [incomplete: {self.score.scored} of {self.score.planned}]"

    def where(self, **more: Any) -> dict[str, Any]:
        """The filter that shows its trials."""
        return {"run": self.run.number} | self.selects | more


class Benchmark(Protocol):
    """What `ldb.<benchmark>.report` defines."""

    TITLE: str
    DIGITS: int
    INTERVALS: tuple[str, ...]
    """The heading of each estimate that `compare` gives."""
    FILTERS: tuple[str, ...]
    """The fields by which trials can be picked."""
    NUMBERS: tuple[str, ...]
    """The fields that a list of trials shows beside those."""

    def results(self, run: Run) -> list[Result]: ...

    def compare(self, first: Result, second: Result) -> tuple[Estimate, ...]:
        """The difference of two complete results. The first estimate decides the verdict."""

    def sections(self, board: "Board") -> list[Section]: ...

    def panes(self, run: Run, row: Row) -> list[Pane]:
        """What to show of one trial."""


@dataclass
class Comparison:
    first: Result
    second: Result
    estimates: tuple[Estimate, ...]
    """Empty unless both results are complete."""
    p: float | None = None
    """After Holm's correction."""

    @property
    def separated(self) -> bool:
        return self.p is not None and self.p < stats.ALPHA


@dataclass(eq=False)
class Board:
    benchmark: Benchmark
    runs: list[Run]
    results: list[Result]
    """Best first."""
    title: str = ""

    @cached_property
    def protocol(self) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for run in self.runs:
            for aspect, value in run.manifest.protocol.items():
                merged[aspect] = merged.get(aspect, {}) | value if isinstance(value, dict) else value
        return merged

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Every pair, subjects before baselines. They are one family for Holm's correction."""
        pairs = []
        for first, second in itertools.combinations(sorted(self.results, key=lambda result: result.baseline), 2):
            complete = first.score.complete and second.score.complete
            pairs.append(Comparison(first, second, self.benchmark.compare(first, second) if complete else ()))
        tested = [(pair, p) for pair in pairs if pair.estimates and (p := pair.estimates[0].p) is not None]
        for (pair, _), adjusted in zip(tested, stats.holm([p for _, p in tested]), strict=True):
            pair.p = adjusted
        return pairs


def arrange(results: Mapping[Run, list[Result]], benchmarks: Mapping[str, Benchmark]) -> list[Board]:
    """A run joins every board that it agrees with: baselines alone can stand beside two design prompts."""
    groups: list[list[Run]] = []
    for run in sorted(results, key=lambda run: -_detail(run.manifest.protocol)):
        homes = [runs for runs in groups if all(_comparable(run, other) for other in runs)]
        for runs in homes:
            runs.append(run)
        if not homes:
            groups.append([run])
    boards = []
    for runs in groups:
        runs.sort(key=lambda run: run.number)
        kept = _named(_once([result for run in runs for result in results[run]]))
        kept.sort(key=lambda result: (result.score.mean is None, -(result.score.mean or 0)))
        boards.append(Board(benchmarks[runs[0].manifest.benchmark], runs, kept))
    boards.sort(key=lambda board: board.runs[0].number)
    for number, board in enumerate(boards, 1):
        board.title = board.benchmark.TITLE + f", leaderboard {number}" * (len(boards) > 1)
    return boards


def _detail(protocol: dict[str, Any]) -> int:
    return len(protocol) + sum(len(protocol[aspect]) for aspect in PARTIAL if isinstance(protocol.get(aspect), dict))


def _comparable(first: Run, second: Run) -> bool:
    ours, theirs = first.manifest, second.manifest
    return ours.benchmark == theirs.benchmark and not differences(ours.protocol, theirs.protocol)


def differences(first: dict[str, Any], second: dict[str, Any]) -> dict[str, dict[str, tuple[Any, Any]]]:
    """For each aspect that differs, both values of each part that does. An aspect that is one value has the part ''."""
    found = {}
    for aspect in first:
        ours, theirs = first[aspect], second.get(aspect, first[aspect])
        if ours == theirs:
            continue
        if not (isinstance(ours, dict) and isinstance(theirs, dict)):
            ours, theirs = {"": ours}, {"": theirs}
        parts = ours.keys() & theirs.keys() if aspect in PARTIAL else ours.keys() | theirs.keys()
        values = {part: (ours.get(part), theirs.get(part)) for part in sorted(parts)}
        if changed := {part: pair for part, pair in values.items() if pair[0] != pair[1]}:
            found[aspect] = changed
    return found


def _once(results: list[Result]) -> list[Result]:
    """Drops each baseline whose executions are all in another."""
    kept: list[Result] = []
    for result in sorted(results, key=lambda result: (-result.score.scored, result.score.planned)):
        twins = (other for other in kept if other.baseline and other.name == result.name)
        if not (result.baseline and any(result.executions <= other.executions for other in twins)):
            kept.append(result)
    return [result for result in results if result in kept]


def _named(results: list[Result]) -> list[Result]:
    names = tell_apart([(result.name, result.run) for result in results])
    return [replace(result, name=name) for result, name in zip(results, names, strict=True)]


def labelled(name: str, reference: bool) -> str:
    return f"{name} [reference]" if reference and name.partition(" ")[0] != "reference" else name


def tell_apart(named: Sequence[tuple[str, Run]]) -> list[str]:
    """Adds to a name that several runs have the overrides in which they differ or, failing that, a number."""
    names = [name for name, _ in named]
    for plumbing in (False, True):
        for name in [name for name, count in Counter(names).items() if count > 1]:
            typed = {i: _overrides(run, plumbing) for i, (_, run) in enumerate(named) if names[i] == name}
            shared = set.intersection(*map(set, typed.values()))
            for index, overrides in typed.items():
                names[index] = " ".join([name, *(text for text in overrides if text not in shared)])
    counts = Counter(names)
    return [f"{name} #{names[: i + 1].count(name)}" if counts[name] > 1 else name for i, name in enumerate(names)]


def _overrides(run: Run, plumbing: bool) -> list[str]:
    return [text for text in run.manifest.overrides if text.lstrip("+~").startswith(PLUMBING) == plumbing]
