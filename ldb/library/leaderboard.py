"""The paper's own leaderboard, and the section that sets a run under its protocol beside it."""

from dataclasses import replace
from typing import Any

from ldb import stats
from ldb.library import results as estimator
from ldb.report import charts
from ldb.report import sections as common
from ldb.report.blocks import Chart, Link, Section, Table, count, dollars, number
from ldb.report.boards import Board
from ldb.report.charts import Mark

CREDIT = (
    "Published figures are by Orlanski et al., LibraryDesignBench (arXiv 2609.36730), from the first author's site "
    "data (gabeorlanski/gabeorlanski.github.io, src/data/figs/ldb-pareto.json at 2be42292), divided by 100. "
    "ldb did not measure them."
)
TASKS, PROBLEMS = 15, 242
PUBLISHED = (
    # Name, score, low, high, pass rate, simplicity, dollars a library, dollars a problem
    ("Opus 5.5 (mini-SWE)", 48.9, 48.0, 49.9, 86.6, 64.5, 9.62, 0.17),
    ("Fable 5.1 (mini-SWE)", 47.5, 46.4, 48.6, 86.1, 62.7, 14.81, 0.20),
    ("Production library", 46.6, 46.1, 47.2, 85.4, 61.5, None, 0.24),
    ("GPT-6 Astra (mini-SWE)", 45.1, 44.3, 45.8, 85.7, 58.7, 3.63, 0.15),
    ("GPT-6 Astra (Codex)", 44.1, 43.4, 44.9, 85.5, 58.5, 4.51, 0.19),
    ("Kimi K3 (mini-SWE)", 44.0, 43.0, 45.0, 86.0, 58.6, 8.70, 0.18),
    ("Fable 5.1 (Claude Code)", 42.6, 40.1, 45.2, 85.8, 58.2, 14.39, 0.20),
    ("GLM 5.3 (mini-SWE)", 41.9, 40.8, 42.9, 84.1, 57.1, 21.06, 0.23),
    ("Grok 4.6 (mini-SWE)", 39.7, 38.6, 40.7, 84.6, 54.1, 2.63, 0.22),
    ("GPT-5.6 Sol (Codex)", 39.5, 38.5, 40.5, 84.1, 52.9, 2.14, 0.20),
    ("GPT-6 Sol (mini-SWE)", 38.5, 37.8, 39.2, 85.2, 51.6, 0.30, 0.15),
    ("No library", 34.4, 33.9, 34.9, 86.4, 46.3, None, 0.10),
    ("DeepSeek V4 Pro (mini-SWE)", 31.2, 30.4, 32.1, 84.9, 42.0, 0.31, 0.18),
)


def beside_published(board: Board) -> list[Section]:
    ours = [result for result in board.results if result.run.manifest.paper]
    if not ours:
        return []
    lines: list[tuple[Any, ...]] = []
    for name, *figures, library, problem in PUBLISHED:
        score, low, high, pass_rate, simplicity = (figure / 100 for figure in figures)
        text = f"{score:.3f} [{low:.3f}, {high:.3f}]"
        mark = Mark(f"{name} [published]", score, text, interval=(low, high), colour=charts.GREY, symbol="square")
        lines.append((mark, pass_rate, simplicity, library, problem))
    for result in ours:
        field = "published_score" if "published_score" in result.summary else "score"
        mark = common.mark(board, result, estimator.score(result.rows, field))
        rest = (result.summary[name] for name in ("pass_rate", "simplicity", "design_cost", "cost"))
        lines.append((replace(mark, label=f"{mark.label} [measured here]"), *rest))
    lines.sort(key=lambda line: -(line[0].value or 0))
    rows: list[list[str | Link]] = [
        [
            mark.label,
            mark.text,
            number(passed, 3),
            number(simple, 3),
            dollars(library) if library else "",
            dollars(cost),
        ]
        for mark, passed, simple, library, cost in lines
    ]
    columns = ["Result", "Score [95% interval]", "Pass rate", "Simplicity", "Cost per library", "Cost per problem"]
    text = f"{CREDIT} Scores measured here have the guards off, as in the paper, where the run recorded that."
    tasks, problems = (len(stats.group(ours[0].rows, *fields)) for fields in (["task"], ["task", "problem"]))
    if (tasks, problems) != (TASKS, PROBLEMS):
        text += (
            f" These runs cover {count(tasks, 'task')} and {count(problems, 'problem')}, and the paper {TASKS} and "
            f"{PROBLEMS}, so the scores are not comparable."
        )
    chart = Chart("Grey squares are published figures.", charts.forest([line[0] for line in lines], "Score"))
    return [Section("Beside the published leaderboard", text, [chart], [Table(columns, rows, "As a table")])]
