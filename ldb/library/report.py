"""What a report shows of the library benchmark."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from ldb import stats
from ldb.library import leaderboard
from ldb.library import results as estimator
from ldb.report import charts
from ldb.report import sections as common
from ldb.report.blocks import Chart, Link, Pane, Section, Table, count, dollars, number, percent, stated
from ldb.report.boards import Board, Result, labelled
from ldb.report.charts import Mark
from ldb.report.runs import Run
from ldb.stats import Estimate, Row

TITLE = "Library design"
DIGITS = 3
INTERVALS = ("A - B, rerunning these tasks", "A - B, on new tasks")
FILTERS = ("phase", "condition", "task", "problem", "language", "implementer", "attempt", "status", "flags")
NUMBERS = ("score", "passed", "total", "simplicity")

FIELDS = {*FILTERS, *NUMBERS, "model", "tokens", "cost", "limit", "pass_rate", "metrics", "reference", "failed", "api"}
BASELINES = {"production": "production library", "none": "no library"}
METRICS = {
    "sloc": "Source lines",
    "cyc_complex": "Cyclomatic complexity",
    "cog_complex": "Cognitive complexity",
    "halstead_volume": "Halstead volume",
}
NAMES_SHOWN = 12
FAILURES_SHOWN = 20
DETAIL_LENGTH = 1500


def results(run: Run) -> list[Result]:
    run.require(run.rows, FIELDS, scored=())
    subject = "authored library" if run.manifest.name == "reference" else run.manifest.name
    ranks_implementer = run.manifest.protocol.get("implementers") == estimator.SUBJECT_IMPLEMENTS
    found = []
    for condition, rows in estimator.by_condition(run.rows).items():
        run.require(rows, set(), scored=["score"])
        baseline = condition in BASELINES and not ranks_implementer
        played = any(row["model"] == "reference" for row in rows)
        idle = not any(row["tokens"] for row in rows)
        result = Result(
            run,
            BASELINES[condition] if baseline else subject,
            rows,
            estimator.score(rows),
            estimator.summary(rows, _designs(run)),
            estimator.task_means(rows),
            reference=played or (run.manifest.reference and (idle or not baseline)),
            baseline=baseline,
            selects={"condition": condition},
        )
        found.append(result)
    return found


def _designs(run: Run) -> list[Row]:
    return [row for row in run.rows if row["phase"] == "design"]


def _designed(result: Result) -> bool:
    return result.summary["condition"] not in BASELINES


def compare(first: Result, second: Result) -> tuple[Estimate, ...]:
    """Results that share executions are not independent, so their variances cannot be added."""
    assert first.score.estimate and second.score.estimate
    rerun = stats.difference(first.score.estimate, second.score.estimate)
    return rerun if first.executions.isdisjoint(second.executions) else Estimate(rerun.mean), stats.paired(
        first.units, second.units
    )


def sections(board: Board) -> list[Section]:
    if not board.results:
        return _designing(board)
    gains = [pair for pair in board.comparisons if pair.second.baseline]
    subjects = [pair for pair in board.comparisons if not pair.second.baseline]
    who = "designer" if any(map(_designed, board.results)) else "implementer"
    meaning = "The first interval is for rerunning these tasks, and decides the verdict; the second is for new tasks."
    return [
        _leaderboard(board),
        *leaderboard.beside_published(board),
        *common.differences(board, "Gain over the baselines", meaning, gains),
        *common.differences(board, f"{who.title()} against {who}", meaning, subjects),
        *_trade_offs(board),
        *_breakdowns(board),
        *_adoption(board),
        *_designing(board),
    ]


def _leaderboard(board: Board) -> Section:
    rows = board.results[0].rows
    tasks, problems = len(stats.group(rows, "task")), len(stats.group(rows, "task", "problem"))
    implementers = ", ".join(map(str, stats.group(rows, "implementer")))
    text = (
        f"A trial scores its pass rate squared times its simplicity, and tasks weigh equally. "
        f"{count(tasks, 'task')}, {count(problems, 'problem')}"
        f"; scorer: {board.protocol.get('scorer', 'not recorded')}; implementers: {implementers}. "
        f"Unmeasured trials score 0 and are left out of pass rate and simplicity."
    )
    columns: dict[str, Callable[[Result], str]] = {
        "Pass rate": lambda own: number(own.summary["pass_rate"], DIGITS),
        "Simplicity": lambda own: number(own.summary["simplicity"], DIGITS),
        "Cost per library": lambda own: dollars(own.summary["design_cost"]) if _designed(own) else "",
        "Cost per problem": lambda own: dollars(own.summary["cost"]),
        "Hit a limit": lambda own: percent(own.summary["limited"]),
        "Unmeasured": lambda own: str(own.summary["unmeasured"]),
    }
    if any("published_score" in own.summary for own in board.results):
        columns["Guards off"] = lambda own: (
            stated(estimator.score(own.rows, "published_score"), DIGITS) if "published_score" in own.summary else ""
        )
    return common.leaderboard(board, text, "Score", columns)


def _trade_offs(board: Board) -> list[Section]:
    ranked = [(rank, own.summary, common.mark(board, own)) for rank, own in enumerate(board.results, 1)]
    quality = []
    for rank, summary, mark in ranked:
        if (simplicity := summary["simplicity"]) is not None:
            text = f"pass rate {summary['pass_rate']:.3f}, simplicity {simplicity:.3f}"
            bounds = mark.bounds and (summary["pass_rate"],) * 2
            quality.append(
                (rank, simplicity, replace(mark, value=summary["pass_rate"], text=text, interval=None, bounds=bounds))
            )
    figures = []
    if quality:
        caption = "Pass rate against simplicity. Numbers are ranks."
        figures.append(Chart(caption, charts.scatter(quality, "Simplicity", "Pass rate", legend=True)))
    for field, title in (("cost", "a problem"), ("design_cost", "a library")):
        points = [(rank, summary[field], mark) for rank, summary, mark in ranked if summary[field] is not None]
        if any(cost for _, cost, _ in points):
            caption = f"Score against the mean cost of {title}, where that is known."
            figures.append(
                Chart(caption, charts.scatter(points, f"Cost of {title} (USD)", "Score", legend=False), half=True)
            )
    return [Section("Correctness, simplicity and cost", "", figures)] if figures else []


def _breakdowns(board: Board) -> list[Section]:
    tasks = common.breakdown(board, "task", estimator.score)
    chart = common.heat_map(board, tasks, "Score on each task.", 1)
    found = [Section("By task", "", [chart], [common.grid(board, tasks, "With intervals")])]
    for field in ("implementer", "language"):
        cells = common.breakdown(board, field, estimator.score)
        found.append(common.dots(board, cells, f"By {field}", "", f"Score by {field}, with 95% intervals.", "Score"))
    metrics = {title: [_metric(own, name) for own in board.results] for name, title in METRICS.items()}
    text = "The four parts of simplicity: the reference's value over the solution's, capped at 1, over measured trials."
    return [
        *found,
        common.dots(board, metrics, "By metric", text, "Mean ratio on each metric.", "Reference / solution"),
    ]


def _metric(result: Result, name: str) -> Mark | None:
    rows = [row for row in estimator.measured(result.rows) if row["reference"]]
    if not rows:
        return None
    mean = fmean([min(1, max(row["reference"][name], 1) / max(row["metrics"][name], 1)) for row in rows])
    return Mark(result.label, mean, number(mean, DIGITS), result.where())


def _adoption(board: Board) -> list[Section]:
    overall: list[list[str | Link]] = []
    each: list[list[str | Link]] = []
    for result in board.results:
        if result.summary["condition"] == "none":
            continue
        unused = sum("library_unused" in row["flags"] for row in result.rows)
        broken = sum("library_not_installed" in row["flags"] for row in result.rows)
        overall.append([
            Link(result.label, result.where()),
            percent(result.summary["adoption"]),
            Link(str(unused), result.where(flags="library_unused")) if unused else "0",
            Link(str(broken), result.where(flags="library_not_installed")) if broken else "0",
        ])  # fmt: skip
        fields = ("task", "attempt") if _designed(result) else ("task",)
        for _, rows in sorted(stats.group(result.rows, *fields).items()):
            where = {field: rows[0][field] for field in fields}
            used = Counter(name for row in stats.scored(rows) for name in row["api"] or ())
            names = [f"{name} ({times})" for name, times in used.most_common(NAMES_SHOWN)]
            more = f" and {len(used) - NAMES_SHOWN} more" * (len(used) > NAMES_SHOWN)
            library = Link(", attempt ".join(map(str, where.values())), result.where(**where))
            each.append([result.label, library, percent(estimator.adoption(rows)), ", ".join(names) + more])
    tables = [
        Table(
            ["Result", "Adoption", "Trials that ignored the library", "Trials whose library did not install"], overall
        ),
        Table(["Result", "Library", "Adoption", "API used (in how many solutions)"], each, "Each library and its API"),
    ]
    text = "Adoption is the share of implementers' solutions that use the library that they were given."
    return [Section("Adoption", text, tables=tables)] if overall else []


def _designing(board: Board) -> list[Section]:
    names = {own.run: own.label for own in board.results if not own.baseline}
    rows: list[list[str | Link]] = []
    for run in board.runs:
        if designs := _designs(run):
            done = stats.scored(designs)
            name = names.get(run, labelled(run.manifest.name, run.manifest.reference))
            rows.append([
                Link(name, {"run": run.number, "phase": "design"}),
                f"{len(done)} of {len(designs)}",
                str(sum(row["passed"] or 0 for row in done)),
                percent(stats.mean_of(row["limit"] is not None for row in done)),
                dollars(stats.mean_of(row["cost"] for row in done)),
            ])  # fmt: skip
    table = Table(["Designer", "Libraries finished", "Install", "Hit a limit", "Cost per library"], rows)
    return [Section("Designing", "", tables=[table])] if rows else []


def panes(run: Run, row: Row) -> list[Pane]:
    found = []
    if failed := row["failed"]:
        lines = [[test["name"], (test.get("detail") or "")[:DETAIL_LENGTH]] for test in failed[:FAILURES_SHOWN]]
        title = "Failed tests" + f" (the first {FAILURES_SHOWN} of {len(failed)})" * (len(failed) > FAILURES_SHOWN)
        found.append(Pane("table", title, [["Test", "Detail"], *lines]))
    if row["phase"] == "design":
        return [*found, Pane("folder", "Library", row.get("workspace"))]
    found += [
        Pane("folder", "Solution", row.get("workspace")),
        Pane("folder", "Reference", row.get("reference_workspace")),
    ]
    if row["metrics"] and row["reference"]:
        sizes = [[title, row["metrics"][name], row["reference"][name]] for name, title in METRICS.items()]
        found.append(Pane("table", "Size", [["Metric", "Solution", "Reference"], *sizes]))
    if row["api"]:
        found.append(Pane("text", "API used", ", ".join(row["api"])))
    return found
