"""A run as a list of trials, each a short function of the stages that it needs.

The same function finds what the store already has, runs what it lacks and fills the trial's row. What differs is the
`obtain` that it is given.
"""

import contextlib
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from ldb.spend import Spender, Usage
from ldb.store import TRANSCRIPT, Entry, Store
from ldb.tree import Tree

if TYPE_CHECKING:
    from inspect_ai.util import SandboxEnvironmentSpec

Row = dict[str, Any]

COLUMNS = (
    "id", "phase", "task", "problem", "condition", "attempt", "language", "designer", "implementer", "model",
    "harness", "status", "reason", "score", "passed", "total", "pass_rate", "simplicity", "metrics", "reference",
    "flags", "limit", "failed", "api", "reused", "key", "date", "reported_model", "tokens", "input_tokens",
    "cached_tokens", "output_tokens", "cost", "seconds", "workspace", "reference_workspace", "transcript",
)  # fmt: skip


class Pending(Exception):
    """The trial cannot go on in this invocation."""


class Fault(Exception):
    """Our failure or the provider's. The trial's status is `error`, and the next invocation redoes it."""


@dataclass(frozen=True)
class Outcome:
    result: dict[str, Any]
    workspace: Tree | None = None


@dataclass(frozen=True)
class Stage:
    key: str
    work: Callable[[], Awaitable[Outcome]]
    """Runs inside an Inspect sample: as its solver or, when it `grades`, as its scorer."""
    grades: bool = False
    prompt: str = ""
    sandbox: "Callable[[], SandboxEnvironmentSpec] | None" = None
    spender: Spender | None = None


class Obtain(Protocol):
    async def __call__(self, *stages: Stage) -> list[Entry]:
        """The stages' entries. Those that are missing run in order, in one sample, in the last one's sandbox."""


@dataclass(eq=False)
class Trial:
    row: Row
    steps: "Callable[[Trial, Obtain], Coroutine[Any, Any, None]]"
    owed: list[Spender] = field(default_factory=list)
    """One for each paid stage that has not been found finished."""
    after: "Trial | None" = None
    files: dict[str, Path] = field(default_factory=dict)
    """The store's files that the run directory gets, by their path in it."""
    stages: dict[str, Spender | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.row = dict.fromkeys(COLUMNS) | {"status": "pending", "flags": [], "reused": False} | self.row

    @property
    def scored(self) -> bool:
        return self.row["status"] == "scored"

    def attach(self, name: str, source: Path) -> str:
        self.files[name] = source
        return name

    def record(self, entry: Entry) -> None:
        """Fills the row from the stage in which this trial's own agent or model ran."""
        own = (*Usage().fields(), "seconds", "reported_model")
        self.row |= {name: entry.result[name] for name in own} | {"key": entry.key, "date": entry.date}
        self.row["transcript"] = self.attach(f"logs/{self.row['id']}.eval", entry.folder / TRANSCRIPT)

    def find(self, store: Store, stages: tuple[Stage, ...]) -> list[Entry] | None:
        """The stages' entries, if the store has them all."""
        entries = []
        for stage in stages:
            self.stages[stage.key] = stage.spender
            if entry := store.get(stage.key):
                entries.append(entry)
        return entries if len(entries) == len(stages) else None

    async def follow(self, store: Store, obtain: Obtain) -> None:
        try:
            if self.after and not self.after.scored:
                raise Pending(f"waiting for {self.after.row['id']}")
            self.row["reason"] = None
            await self.steps(self, obtain)
            self.row["status"] = "scored"
            self.owed = []
        except Pending as pending:
            self.row |= {"status": "pending", "reason": str(pending)}
        except Fault as fault:
            self.row |= {"status": "error", "reason": str(fault)}
        finally:
            if not self.scored:
                self.row["reason"] = self.row["reason"] or "interrupted"
            self.row["reused"] = self.row["key"] is not None and self.row["key"] not in store.made


@dataclass(frozen=True)
class Plan:
    name: str
    trials: list[Trial]
    """In the order in which to start them, which spreads a run that stops early evenly."""
    protocol: dict[str, Any]
    """What must agree for two runs to be ranked together."""
    reference: bool
    prompts: dict[str, str]
    """Every rendered prompt that is known before the run, by a readable name."""
    prepare: Callable[[], object] = lambda: None
    """Builds whatever the stages need, or raises UserError."""
    checks: list[Trial] = field(default_factory=list)
    """Free trials, not reported, that must all succeed before any other starts."""
    notices: list[str] = field(default_factory=list)
    manifest: dict[str, Any] = field(default_factory=dict)
    """The benchmark's own additions to manifest.json."""


def survey(trials: list[Trial], store: Store) -> None:
    """Takes each trial as far as the store's finished stages go, and runs nothing."""
    for trial in trials:

        async def look_up(*stages: Stage, trial: Trial = trial) -> list[Entry]:
            if (entries := trial.find(store, stages)) is None:
                raise Pending("not run yet")
            return entries

        with contextlib.suppress(StopIteration):
            trial.follow(store, look_up).send(None)  # Looking up never waits, so it needs no event loop.
        for key, spender in trial.stages.items():
            if spender in trial.owed and store.get(key):
                trial.owed.remove(spender)
