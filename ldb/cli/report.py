"""`ldb report`: one leaderboard over runs and sweeps."""

import argparse
import contextlib
import gc
import importlib
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ldb import UserError

if TYPE_CHECKING:
    from ldb.report.runs import Run


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="ldb report",
        description="Writes report.html, report.md and report.csv over runs and sweeps. Exits 1 if one is incomplete.",
    )
    parser.add_argument("directories", nargs="+", type=Path, metavar="DIR", help="a run, or a folder that holds runs")
    parser.add_argument("--output", type=Path, metavar="DIR", help="default: the one DIR given, else outputs/report")
    arguments = parser.parse_args(argv)
    directories = arguments.directories
    into = arguments.output or (directories[0] if len(directories) == 1 else Path("outputs/report"))
    text, complete = _write(directories, into)
    print(f"{text}\n\nReport: {into / 'report.html'}")
    return 0 if complete else 1


def write_reports(directories: Sequence[Path], into: Path) -> str:
    """Reports on the runs at or below `directories`, and returns the closing table for the terminal."""
    return _write(directories, into)[0]


@contextlib.contextmanager
def _without_collection() -> Iterator[None]:
    """Rows hold no cycles, and searching them for some takes a third of a large report's time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_without_collection()
def _write(directories: Sequence[Path], into: Path) -> tuple[str, bool]:
    from ldb.report.render import Report
    from ldb.report.runs import load

    runs = load(directories)
    report = Report(runs, {run.manifest.benchmark: _benchmark(run) for run in runs})
    files = {"report.html": report.html(into), "report.md": report.markdown(), "report.csv": report.csv()}
    try:
        into.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            draft = into / f".{name}.{os.getpid()}"  # Jobs of a sweep may write the same report at once.
            draft.write_text(text, encoding="utf-8", errors="replace", newline="")
            draft.replace(into / name)
    except OSError as error:
        raise UserError(f"{into}: cannot write the report: {error.strerror}; choose a folder with --output") from None
    return report.text(), all(run.complete for run in runs)


def _benchmark(run: "Run") -> Any:
    package = f"ldb.{run.manifest.benchmark}"
    try:
        return importlib.import_module(f"{package}.report")
    except ModuleNotFoundError as error:
        if error.name not in (package, f"{package}.report"):
            raise
        raise UserError(
            f"{run.directory / 'manifest.json'}: benchmark: this ldb has no '{run.manifest.benchmark}'; "
            "use the ldb that wrote the run"
        ) from None
