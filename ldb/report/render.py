"""One report, written as HTML, Markdown, CSV and text for the terminal."""

import csv
import html
import importlib.metadata
import io
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2

from ldb import DATA
from ldb.report import overview, sections, trials
from ldb.report.blocks import Link, Section, Table, stated
from ldb.report.boards import Benchmark, arrange
from ldb.report.runs import Run

TEMPLATES = DATA / "templates" / "report"
MARKUP = re.compile(r"[\\`*|~$#]|(?<![^\W_])_|_(?![^\W_])|\](?=[(\[:])|:(?=//)|(?<=www)\.|@")
CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
TERMINAL_PAIRS = 12


class Report:
    def __init__(self, runs: Sequence[Run], benchmarks: Mapping[str, Benchmark]) -> None:
        self.runs, self.benchmarks = runs, benchmarks
        self.results = {run: benchmarks[run.manifest.benchmark].results(run) for run in runs}
        self.boards = arrange(self.results, benchmarks)
        self.notices = overview.notices(runs, self.boards)
        self.across = overview.separation(self.boards) + overview.robustness(self.boards)
        self.spending = overview.spending(runs)
        self.chapters: dict[str, list[Section]] = {"Across leaderboards": self.across} if self.across else {}
        for board in self.boards:
            self.chapters[board.title] = [
                *board.benchmark.sections(board),
                *overview.flagged(board),
                overview.protocol(board),
            ]
        self.chapters["Provenance"] = [self.spending]

    def html(self, into: Path) -> str:
        """`into` is the folder that will hold the page, to which its links are relative."""
        ranked = {id(result.rows) for board in self.boards for result in board.results}
        shown = {}
        for run, results in self.results.items():
            repeated = {row["id"] for result in results if id(result.rows) not in ranked for row in result.rows}
            shown[run] = [row for row in run.rows if row["id"] not in repeated]
        plotly = importlib.metadata.distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
        return self._fill(
            "report.html.j2",
            parts=trials.parts(shown, self.benchmarks, into),
            run_names=overview.run_names(self.runs),
            plotly=Path(str(plotly)).read_text(encoding="utf-8"),
            **{kind: (TEMPLATES / f"report.{kind}").read_text(encoding="utf-8") for kind in ("css", "js")},
        )

    def markdown(self) -> str:
        return self._fill("report.md.j2")

    def _fill(self, template: str, **more: object) -> str:
        page = template.endswith(".html.j2")
        environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(TEMPLATES),
            undefined=jinja2.StrictUndefined,
            autoescape=page,
            finalize=None if page else _markdown,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        environment.tests["link"] = lambda cell: isinstance(cell, Link)
        return environment.get_template(template).render(notices=self.notices, chapters=self.chapters, **more)

    def csv(self) -> str:
        """One line a result. A quote before text that starts like a formula keeps spreadsheets from running it."""
        lines = [
            {"leaderboard": number, "benchmark": own.run.manifest.benchmark, "rank": rank, "name": own.name}
            | {"reference": own.reference, "complete": own.score.complete}
            | own.summary
            for number, board in enumerate(self.boards, 1)
            for rank, own in enumerate(board.results, 1)
        ]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(dict.fromkeys(name for line in lines for name in line)) or ["name"])
        writer.writeheader()
        for line in lines:
            formulas = {name for name, value in line.items() if isinstance(value, str) and FORMULA.match(value)}
            writer.writerow(line | {name: f"'{line[name]}" for name in formulas})
        return text.getvalue()

    def text(self) -> str:
        blocks = []
        for board in self.boards:
            digits = board.benchmark.DIGITS
            rows: list[list[str | Link]] = [[own.label, stated(own.score, digits)] for own in board.results]
            if rows:
                blocks.append(_aligned(Table([board.title, "Score [95% interval]"], rows)))
            if 0 < len(board.comparisons) <= TERMINAL_PAIRS:
                rows = [
                    [pair.first.label, pair.second.label, sections.gap(board, pair)[0], sections.verdict(pair)]
                    for pair in board.comparisons
                ]
                blocks.append(_aligned(Table(["A", "B", board.benchmark.INTERVALS[0], "Verdict on A"], rows)))
        blocks += [f"{_plain(section.text)}\n{_aligned(section.tables[0])}" for section in self.across]
        blocks += [_aligned(self.spending.tables[0]), "\n".join(map(_plain, self.notices))]
        return "\n\n".join(filter(None, blocks))


def _plain(text: object) -> str:
    """On one line, and without anything that a terminal would obey."""
    return CONTROL.sub(" ", str(text))


def _markdown(text: object) -> str:
    return html.escape(MARKUP.sub(r"\\\g<0>", _plain(text)), quote=False)


def _aligned(table: Table) -> str:
    lines = [list(map(_plain, table.columns)), *(list(map(_plain, row)) for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
