"""What a report shows of the puzzle benchmark."""

import json
from collections.abc import Callable

from ldb import stats
from ldb.puzzles import results as estimator
from ldb.puzzles.results import ASPECTS, TOP
from ldb.report import charts
from ldb.report import sections as common
from ldb.report.blocks import UNKNOWN, Chart, Link, Pane, Section, Table, count, dollars, percent, stated
from ldb.report.boards import Board, Result
from ldb.report.charts import Mark
from ldb.report.runs import Run
from ldb.stats import Estimate, Row

TITLE = "Escape-room puzzles"
DIGITS = 2
INTERVALS = ("A - B, paired by puzzle",)
FILTERS = ("problem", "attempt", "status", "flags")
NUMBERS = ("score", *ASPECTS)

TEXT_LENGTH = 40_000


def results(run: Run) -> list[Result]:
    run.require(run.rows, {"problem", "attempt"}, scored=NUMBERS)
    units = estimator.puzzle_means(stats.scored(run.rows))
    return [
        Result(run, run.manifest.name, run.rows, estimator.score(run.rows), summary, units, run.manifest.reference)
        for summary in estimator.summarise(run.rows)
    ]


def compare(first: Result, second: Result) -> tuple[Estimate, ...]:
    return (stats.paired(first.units, second.units),)


def sections(board: Board) -> list[Section]:
    if not board.results:
        return []
    judge = board.protocol.get("judge")
    text = (
        f"An answer scores up to {TOP:g}. Repeats are averaged within a puzzle, and intervals are over "
        f"{count(len(stats.group(board.results[0].rows, 'problem')), 'puzzle')}. "
        f"Judge: {judge if isinstance(judge, str) else json.dumps(judge, ensure_ascii=False)}."
    )
    columns: dict[str, Callable[[Result], str]] = {
        "Cost per answer": lambda own: dollars(own.summary["cost"]),
        "Hit a limit": lambda own: percent(own.summary["limited"]),
    }
    puzzles = common.breakdown(board, "problem", estimator.score)
    heat_map = common.heat_map(board, puzzles, "Mean score on each puzzle.", TOP)
    return [
        common.leaderboard(board, text, f"Score (0 to {TOP:g})", columns),
        *common.differences(board, "Model against model", "Both met the same puzzles.", board.comparisons),
        _aspects(board),
        Section("By puzzle", "", [heat_map], [_by_puzzle(board, puzzles)]),
        *_agreement(board),
    ]


def _aspects(board: Board) -> Section:
    rows: list[list[str | Link]] = []
    shapes = []
    for result in board.results:
        cells = [stated(estimator.score(result.rows, aspect), DIGITS) for aspect in ASPECTS]
        decoys = estimator.with_decoys(result.rows)
        cells.append(stated(estimator.score(decoys, "red_herring"), DIGITS) if decoys else UNKNOWN)
        rows.append([Link(result.label, result.where()), *cells])
        if result.score.scored:
            shares = [result.summary[aspect] / top for aspect, top in ASPECTS.items()]
            shapes.append((common.mark(board, result), shares))
    columns = ["Result", *(f"{_title(aspect)} (of {top:g})" for aspect, top in ASPECTS.items())]
    chart = Chart("Each score as a share of its highest value.", charts.radar(list(map(_title, ASPECTS)), shapes))
    table = Table([*columns, "Red herring, puzzles with decoys"], rows)
    return Section("The three scores", "", [chart] if shapes else [], [table])


def _by_puzzle(board: Board, puzzles: dict[str, list[Mark | None]]) -> Table:
    rows: list[list[str | Link]] = [
        [puzzle, *(Link(mark.text, mark.where or {}) if mark else UNKNOWN for mark in marks)]
        for puzzle, marks in puzzles.items()
    ]
    return Table(["Puzzle", *(result.label for result in board.results)], rows, "As a table")


def _agreement(board: Board) -> list[Section]:
    """Of the answers that got several votes."""
    overall: list[list[str | Link]] = []
    splits: list[tuple[float, list[str | Link]]] = []
    for result in board.results:
        panels = [row for row in stats.scored(result.rows) if len(row.get("votes") or ()) > 1]
        if panels:
            shares = [stats.mean_of(_agree(row, aspect) for row in panels) for aspect in ASPECTS]
            overall.append([result.label, str(len(panels)), *map(percent, shares)])
        for row in panels:
            if not all(_agree(row, aspect) for aspect in ASPECTS):
                totals = [sum(vote[aspect] for aspect in ASPECTS) for vote in row["votes"]]
                where = result.where(problem=row["problem"], attempt=row["attempt"])
                answer = Link(f"{row['problem']}, attempt {row['attempt']}", where)
                splits.append((max(totals) - min(totals), [result.label, answer, ", ".join(f"{t:g}" for t in totals)]))
    widest = [line for _, line in sorted(splits, key=lambda split: -split[0])]
    tables = [Table(["Result", "Answers", *map(_title, ASPECTS)], overall)]
    if widest:
        tables.append(
            Table(["Result", "Answer", "Each vote's total"], widest, f"{count(len(widest), 'split')}, widest first")
        )
    text = "The share of answers on which all valid votes give the same score."
    return [Section("Agreement between votes", text, tables=tables)] if overall else []


def _agree(row: Row, aspect: str) -> bool:
    return len({vote[aspect] for vote in row["votes"]}) == 1


def panes(run: Run, row: Row) -> list[Pane]:
    answer = row.get("answer") or ""
    found = [Pane("text", "Answer", answer[:TEXT_LENGTH] + "\n… (cut here)" * (len(answer) > TEXT_LENGTH))]
    lines = []
    for vote in row.get("votes") or ():
        reasons = dict.fromkeys(ASPECTS, "") | (vote.get("reasons") or {})
        for aspect, reason in reasons.items():
            name = _title(aspect)
            given = f"{name}: {vote[aspect]:g} of {ASPECTS[aspect]:g}" if aspect in ASPECTS else name
            lines.append([f"{vote['judge']}, vote {vote['vote']}", given, str(reason)[:TEXT_LENGTH]])
    found.append(Pane("table", "The judge's reasons", [["Judge", "Score", "Reason"], *lines]))
    for puzzle in getattr(run.manifest, "puzzles", ()):
        if puzzle["problem_id"] == row["problem"]:
            solution = puzzle["solution"] | {name: puzzle[name] for name in ("physical_principles", "red_herrings")}
            found += [Pane("text", "Puzzle", _outline(puzzle["setup"])), Pane("text", "Reference", _outline(solution))]
    return found


def _outline(parts: dict[str, str | list[str]]) -> str:
    return "\n\n".join(
        part if isinstance(part, str) else "\n- ".join([f"{_title(name)}:", *map(str, part)])
        for name, part in parts.items()
        if part
    )


def _title(field: str) -> str:
    return field.replace("_", " ").capitalize()
