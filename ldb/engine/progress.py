"""A live line on a terminal, and one plain line a trial anywhere else."""

import logging
import sys
from collections import Counter
from collections.abc import Callable
from typing import Self

from rich import progress
from rich.console import Console

from ldb.plan import Trial
from ldb.secrets import scrub
from ldb.spend import Usage

PROVIDERS = "inspect_ai.model._providers"


class Progress(logging.Handler):
    """Also shows the providers' warnings, such as that a model ignores one of its settings."""

    def __init__(self, total: int, running: Callable[[], int]) -> None:
        super().__init__(logging.WARNING)
        self._total, self._running = total, running
        self._statuses: Counter[str] = Counter()
        self._usage = Usage()
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._live = progress.Progress(
            progress.BarColumn(20),
            progress.TextColumn("{task.description}", markup=False),
            progress.TimeRemainingColumn(),
            progress.TextColumn("left"),
            console=self._console,
            transient=True,
            speed_estimate_period=3600,
            refresh_per_second=2,
        )
        self._task = self._live.add_task("", total=total)

    def __enter__(self) -> Self:
        logging.getLogger(PROVIDERS).addHandler(self)
        if sys.stderr.isatty():
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        logging.getLogger(PROVIDERS).removeHandler(self)
        if sys.stderr.isatty():
            self._live.stop()

    def emit(self, record: logging.LogRecord) -> None:
        self.say(scrub(record.getMessage()))

    def spend(self, usage: Usage) -> None:
        self._usage += usage
        self.refresh()

    def finish(self, trial: Trial) -> None:
        row = trial.row
        self._statuses[row["status"]] += 1
        self.refresh()
        if row["status"] == "error" or (row["status"] == "scored" and not sys.stderr.isatty()):
            score = "" if row["score"] is None else f" {row['score']:.3f}"
            reason = f": {row['reason']}" if row["reason"] else ""
            self.say(f"[{self._statuses.total()}/{self._total}] {row['id']} {row['status']}{score}{reason}")

    def say(self, line: str) -> None:
        """Models' text can reach a line, so nothing that a terminal would obey gets through."""
        line = "".join(character if character.isprintable() else " " for character in line[:400])
        if sys.stderr.isatty():
            self._console.print(line)
        else:
            print(line, file=sys.stderr, flush=True)

    def refresh(self) -> None:
        spend = "unknown" if self._usage.cost is None else f"${self._usage.cost:,.2f}"
        counts = f"{self._statuses['scored']}/{self._total} done, {self._running()} running"
        line = f"{counts}, {self._statuses['error']} failed, spend {spend},"
        self._live.update(self._task, description=line, completed=self._statuses.total())
