"""What a report says across its leaderboards: why they are apart, whether rankings agree, and what each run spent."""

import itertools
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from ldb import stats
from ldb.report.blocks import Link, Section, Table, count, dollars, stated
from ldb.report.boards import Board, Result, differences, labelled, tell_apart
from ldb.report.runs import Run

GRADERS = {"scorer", "judge"}
"""Aspects that change how the same work is graded."""


def run_names(runs: Sequence[Run]) -> list[str]:
    names = tell_apart([(run.manifest.name, run) for run in runs])
    return [labelled(name, run.manifest.reference) for name, run in zip(names, runs, strict=True)]


def notices(runs: Sequence[Run], boards: Sequence[Board]) -> list[str]:
    found = []
    if any(run.manifest.reference for run in runs) or any(own.reference for board in boards for own in board.results):
        found.append("Results marked reference come from checked-in solutions, not from a model.")
    whose: dict[str, list[str]] = {}
    for name, run in zip(run_names(runs), runs, strict=True):
        for notice in run.manifest.notices:
            whose.setdefault(notice, []).append(name)
        if not run.complete:
            statuses = Counter(row["status"] for row in run.rows)
            found.append(
                f"Incomplete: {name} has {statuses['scored']} of {count(len(run.rows), 'trial')} scored, "
                f"{statuses['error']} in error and {statuses['pending']} pending. Run its command again to finish it."
            )
    for board in boards:
        built = {pair for run in board.runs for pair in run.manifest.environments.items()}
        if mixed := sorted(task for task, ways in Counter(task for task, _ in built).items() if ways > 1):
            found.append(f"{board.title}: the runs built these environments in different ways: {_some(mixed)}.")
    return found + [
        notice if len(names) >= len(runs) else f"{_some(names)}: {notice}" for notice, names in whose.items()
    ]


def _some(names: Sequence[str], most: int = 5) -> str:
    return ", ".join(names[:most]) + f" and {len(names) - most} more" * (len(names) > most)


def _short(value: Any, length: int = 80) -> str:
    """Keeps the end, where a description has its hash."""
    text = "absent" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= length else f"{text[: length - 21]}…{text[-20:]}"


def _changes(path: str, ours: Any, theirs: Any) -> Iterator[str]:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for part in ours | theirs:
            yield from _changes(f"{path}.{part}", ours.get(part), theirs.get(part))
    elif ours != theirs:
        values = f"{_short(ours)}, not {_short(theirs)}"
        yield f"{path} ({values})" if path else values


def separation(boards: Sequence[Board]) -> list[Section]:
    """Sets each leaderboard against the earlier one that is most like it."""
    rows: list[list[str | Link]] = []
    for index, board in enumerate(boards):
        earlier = [other for other in boards[:index] if other.benchmark is board.benchmark]
        if not earlier:
            continue
        nearest = min(earlier, key=lambda other: len(differences(board.protocol, other.protocol)))
        for aspect, parts in differences(board.protocol, nearest.protocol).items():
            changes = [change for part, pair in parts.items() for change in _changes(part, *pair)]
            rows.append([board.title, nearest.title, aspect, _some(changes, 3)])
    text = "These runs followed different protocols, so their scores are not ranked together."
    table = Table(["Leaderboard", "Differs from", "In", "How"], rows)
    return [Section("Not comparable", text, tables=[table])] if rows else []


def robustness(boards: Sequence[Board]) -> list[Section]:
    """For leaderboards that differ only in how they were graded: whether they rank alike."""
    sections = []
    for first, second in itertools.combinations(boards, 2):
        changed = differences(first.protocol, second.protocol)
        if changed.get("prompts", {}).keys() <= GRADERS:  # A grader's own prompt changes with it.
            changed.pop("prompts", None)
        if first.benchmark is second.benchmark and changed and changed.keys() <= GRADERS:
            sections += _rankings(first, second, sorted(changed))
    return sections


def _rankings(first: Board, second: Board, aspects: list[str]) -> list[Section]:
    ours, theirs = ({own.name: own for own in board.results if own.score.complete} for board in (first, second))
    names = [name for name in ours if name in theirs]
    if len(names) < 2:
        return []

    def order(results: dict[str, Result], a: str, b: str) -> int:
        lead = (results[a].score.mean or 0) - (results[b].score.mean or 0)
        return (lead > stats.ROUNDING) - (lead < -stats.ROUNDING)

    clear = [
        {frozenset((pair.first.name, pair.second.name)) for pair in board.comparisons if pair.separated}
        for board in (first, second)
    ]
    pairs = list(itertools.combinations(names, 2))
    swapped = [pair for pair in pairs if order(ours, *pair) != order(theirs, *pair)]
    graders = [" / ".join(_short(board.protocol[aspect]) for aspect in aspects) for board in (first, second)]
    text = f"The ranking holds under both {graders[0]} and {graders[1]}: every pair keeps its order."
    if swapped:
        firm = sum(frozenset(pair) in clear[0] & clear[1] for pair in swapped)
        text = (
            f"The ranking does not hold under both {graders[0]} and {graders[1]}. Pairs that change order: "
            f"{len(swapped)} of {len(pairs)} ({_some([' and '.join(pair) for pair in swapped], 3)}). "
            f"Of those, told apart in opposite directions: {firm}."
        )
    if left_out := len({own.name for own in first.results + second.results}) - len(names):
        text += f" Left out, as not complete under both: {count(left_out, 'result')}."
    rows: list[list[str | Link]] = [[ours[name].label] for name in names]
    for results in (ours, theirs):
        for name, row in zip(names, rows, strict=True):
            rank = 1 + sum(order(results, other, name) > 0 for other in names)
            row += [str(rank), Link(stated(results[name].score, first.benchmark.DIGITS), results[name].where())]
    table = Table(["Result", "#", graders[0], "#", graders[1]], rows)
    return [Section(f"Does the ranking depend on the {' and '.join(aspects)}?", text, tables=[table])]


def spending(runs: Sequence[Run]) -> Section:
    roles = list(dict.fromkeys(role for run in runs for role in run.manifest.spend))
    rows: list[list[str | Link]] = []
    for name, run in zip(run_names(runs), runs, strict=True):
        spent = [run.manifest.spend.get(role) for role in roles]
        cells = [f"{dollars(own.cost)}, {count(own.tokens, 'token')}" if own else "" for own in spent]
        scored = f"{len(stats.scored(run.rows))} of {len(run.rows)}"
        rows.append([Link(name, {"run": run.number}), scored, _reuse(run), *cells])
    table = Table(["Run", "Scored", "Reused", *(f"Spend: {role}" for role in roles)], rows)
    text = "Spend includes work that a run reused, so runs that share trials do not add up. Ages are as of each run."
    return Section("Runs", text, tables=[table])


def _reuse(run: Run) -> str:
    reused = [row for row in run.rows if row.get("reused")]
    dates = [datetime.fromisoformat(row["date"]) for row in reused if row.get("date")]
    if not dates:
        return str(len(reused))
    oldest = min(date.replace(tzinfo=date.tzinfo or UTC) for date in dates)
    created = run.manifest.created
    days = (created.replace(tzinfo=created.tzinfo or UTC) - oldest).days
    return f"{len(reused)}, " + (f"up to {count(days, 'day')} old" if days > 0 else "under a day old")


def flagged(board: Board) -> list[Section]:
    rows: list[list[str | Link]] = []
    for result in board.results:
        for status, trials in stats.group(result.rows, "status").items():
            if status != "scored":
                [(reason, _)] = Counter(row.get("reason") or "" for row in trials).most_common(1)
                rows.append(
                    [result.label, status, Link(str(len(trials)), result.where(status=status)), _short(reason, 300)]
                )
        for flag, times in Counter(flag for row in result.rows for flag in row["flags"]).most_common():
            rows.append([result.label, flag, Link(str(times), result.where(flags=flag)), ""])
    table = Table(["Result", "Status or flag", "Trials", "Commonest reason"], rows)
    return [Section("Flagged and unfinished trials", "", tables=[table])] if rows else []


def protocol(board: Board) -> Section:
    rows: list[list[str | Link]] = []
    for aspect, value in board.protocol.items():
        parts = (
            [f"{part}: {_short(own, 300)}" for part, own in value.items()]
            if isinstance(value, dict)
            else [_short(value)]
        )
        rows.append([aspect, "; ".join(parts)])
    text = "These results are ranked together because their runs agree in all of this."
    return Section("Protocol", text, tables=[Table(["Aspect", "Value"], rows, "Settings and content hashes")])
