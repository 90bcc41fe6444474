"""The sections that any benchmark can use: leaderboards, differences and breakdowns."""

import itertools
from collections.abc import Callable, Sequence

from ldb import stats
from ldb.report import charts
from ldb.report.blocks import UNKNOWN, Chart, Link, Section, Table, count, number, stated, with_interval
from ldb.report.boards import Board, Comparison, Result
from ldb.report.charts import Mark
from ldb.stats import Row, Score

BASELINE_COLOURS = (charts.ORANGE, charts.GREEN)
LONG = 12
"""Tables with more rows than this are folded away."""


def mark(board: Board, result: Result, score: Score | None = None, **where: object) -> Mark:
    """Of a result's score, or of the part of it that `where` picks."""
    score = score or result.score
    colour = charts.BLUE
    if result.baseline:
        kinds = sorted({other.summary["condition"] for other in board.results if other.baseline}, reverse=True)
        colour = BASELINE_COLOURS[kinds.index(result.summary["condition"]) % len(BASELINE_COLOURS)]
    return Mark(
        ", ".join([result.label, *map(str, where.values())]),
        score.mean,
        stated(score, board.benchmark.DIGITS),
        result.where(**where),
        score.interval,
        None if score.complete else (score.worst, score.best),
        colour,
        "diamond" if result.baseline else "circle",
    )


def leaderboard(board: Board, text: str, axis: str, columns: dict[str, Callable[[Result], str]]) -> Section:
    marks = [mark(board, result) for result in board.results]
    rules = [own for own, result in zip(marks, board.results, strict=True) if result.baseline and not own.bounds]
    caption = "Scores with 95% intervals." + " Dashed lines and bands carry the baselines down." * bool(rules)
    if any(own.bounds for own in marks):
        caption += " A hollow mark is incomplete, and its dotted line spans the scores that it could still reach."
    if any(not own.bounds and not own.interval for own in marks):
        caption += " A score has no interval when its repeats are fewer than two, unbalanced or all alike."
    rows: list[list[str | Link]] = [
        [str(rank), Link(own.label, result.where()), own.text, *(cell(result) for cell in columns.values())]
        for rank, (own, result) in enumerate(zip(marks, board.results, strict=True), 1)
    ]
    table = Table(["#", "Result", "Score [95% interval]", *columns], rows)
    return Section("Leaderboard", text, [Chart(caption, charts.forest(marks, axis, rules))], [table])


def verdict(pair: Comparison) -> str:
    if not pair.estimates:
        return "not judged: incomplete"
    gap = pair.estimates[0]
    if pair.separated:
        return "better" if gap.mean > 0 else "worse"
    if gap.p is not None:
        return "cannot be told apart" + " after correction" * (gap.p < stats.ALPHA)
    if not pair.first.executions.isdisjoint(pair.second.executions):
        return "not judged: they share trials"
    return "not judged: repeats all alike" if gap.terms else "not judged: too few repeats"


def gap(board: Board, pair: Comparison) -> list[str]:
    """One text for each of the benchmark's intervals."""
    digits = board.benchmark.DIGITS
    if pair.estimates:
        return [with_interval(estimate, digits, "+") for estimate in pair.estimates]
    first, second = pair.first.score, pair.second.score
    low, high = (number(end, digits, "+") for end in (first.worst - second.best, first.best - second.worst))
    return [f"incomplete, bounds [{low}, {high}]"] + [UNKNOWN] * (len(board.benchmark.INTERVALS) - 1)


def differences(board: Board, title: str, text: str, pairs: Sequence[Comparison]) -> list[Section]:
    if not pairs:
        return []
    rows: list[list[str | Link]] = []
    for pair in pairs:
        names = [Link(result.label, result.where()) for result in (pair.first, pair.second)]
        p = "<0.001" if pair.p is not None and pair.p < 0.001 else number(pair.p, 3)
        rows.append([*names, *gap(board, pair), p, verdict(pair)])
    columns = ["A", "B", *board.benchmark.INTERVALS, "p (Holm)", "Verdict on A"]
    text += " Verdicts are corrected by Holm's method over all pairs of this leaderboard; intervals are not."
    if judged := [pair.separated for pair in pairs if pair.p is not None]:
        text += f" Told apart: {sum(judged)} of the {count(len(judged), 'pair')} that could be judged."
    table = Table(columns, rows, f"All {len(rows)} differences" if len(rows) > LONG else "")
    return [Section(title, text, _gains(board, pairs), [table])]


def _gains(board: Board, pairs: Sequence[Comparison]) -> list[Chart]:
    """A chart for each baseline, and one of subjects that are neighbours in the ranking."""
    subjects = [result for result in board.results if not result.baseline]
    below = dict(itertools.pairwise(subjects))
    sets: dict[str, list[Mark]] = {}
    for pair in pairs:
        if pair.estimates and (pair.second.baseline or below.get(pair.first) is pair.second):
            title, label = f"Gain over {pair.second.label}", pair.first.label
            if not pair.second.baseline:
                title, label = "Lead over the next in rank", f"{label} over {pair.second.label}"
            own, colour = pair.estimates[0], charts.GREY if pair.p is not None and not pair.separated else charts.BLUE
            point = Mark(label, own.mean, gap(board, pair)[0], pair.first.where(), own.interval, colour=colour)
            sets.setdefault(title, []).append(point)
    zero = [Mark("", 0, "", colour=charts.INK)]
    return [
        Chart(f"{title}, with 95% intervals. Grey: cannot be told apart.", charts.forest(marks, title, zero))
        for title, marks in sets.items()
        if len(marks) > 1
    ]


def breakdown(board: Board, field: str, score: Callable[[list[Row]], Score]) -> dict[str, list[Mark | None]]:
    """For each value of a field, every result's score on the trials with that value."""
    parts = [stats.group(result.rows, field) for result in board.results]
    return {
        value: [
            mark(board, result, score(own[value]), **{field: value}) if value in own else None
            for result, own in zip(board.results, parts, strict=True)
        ]
        for value in sorted(set().union(*parts), key=str)
    }


def grid(board: Board, cells: dict[str, list[Mark | None]], folded: str = "") -> Table:
    """A breakdown as a table with one row a result."""
    rows: list[list[str | Link]] = []
    for index, result in enumerate(board.results):
        marks = [column[index] for column in cells.values()]
        rows.append([result.label, *(Link(own.text, own.where or {}) if own else UNKNOWN for own in marks)])
    return Table(["Result", *map(str, cells)], rows, folded)


def dots(board: Board, cells: dict[str, list[Mark | None]], title: str, text: str, caption: str, axis: str) -> Section:
    """A breakdown into a few parts. The chart is left out where a small table says the same, or it would be a blur."""
    if len(cells) < 2 or not 2 < len(board.results) <= 40:
        return Section(title, text, tables=[grid(board, cells)])
    chart = Chart(caption, charts.dots([result.label for result in board.results], cells, axis))
    return Section(title, text, [chart], [grid(board, cells, "As a table")])


def heat_map(
    board: Board, cells: dict[str, list[Mark | None]], caption: str, top: float, scale: str = "Score"
) -> Chart:
    """A breakdown as a heat map, with the longer side downwards."""
    labels, values, lines = [result.label for result in board.results], list(map(str, cells)), list(cells.values())
    if any(own and own.bounds for line in lines for own in line):
        caption += " A star marks an incomplete cell; the table gives its coverage and bounds."
    if len(values) > max(len(labels), 20):
        return Chart(caption, charts.heat_map(values, labels, lines, scale, top))
    return Chart(caption, charts.heat_map(labels, values, list(zip(*lines, strict=True)), scale, top))
