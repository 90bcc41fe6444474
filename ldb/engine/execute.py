"""Takes each unfinished trial to its end, running and saving the stages that the store lacks."""

import asyncio
import contextlib
import errno
import functools
import signal
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import anyio
from inspect_ai.model import Model
from inspect_ai.scorer import Score
from inspect_ai.solver import TaskState
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt

from ldb import UserError
from ldb.agents import models
from ldb.config import RunConfig
from ldb.engine.progress import Progress
from ldb.engine.queue import Queue
from ldb.engine.samples import Samples, write_transcript
from ldb.plan import Fault, Outcome, Pending, Plan, Stage, Trial
from ldb.sandbox.launch import CORES
from ldb.secrets import scrub
from ldb.spend import Ledger, Spender, Usage
from ldb.store import TRANSCRIPT, WORKSPACE, Entry, Store, digest

POLL_SECONDS = 0.5


@dataclass
class _Attempt:
    """What one sample has come to."""

    outcomes: list[Outcome] = field(default_factory=list)
    error: Exception | None = None
    calls: models.Calls | None = None


class Engine:
    def __init__(self, config: RunConfig, store: Store, ledger: Ledger, directory: Path, plan: Plan) -> None:
        self._checks = [check for check in plan.checks if not check.scored]
        trials = [trial for trial in plan.trials if not trial.scored]
        self._config, self._store, self._ledger, self._directory = config, store, ledger, directory
        self._agents = Queue(config.concurrency, ledger, config.budget)
        self._graders = Queue(CORES, ledger, None)  # Tests have time limits, so they never outnumber the cores.
        self._samples = Samples()
        self._keys: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._models: dict[str, Model] = {}
        self._progress = Progress(len(trials), lambda: len(self._agents) + len(self._graders))
        self._trials = trials
        self._fatal: BaseException | None = None
        for spender in {spender for trial in trials for spender in trial.owed}:
            self._model(spender)

    def run(self) -> None:
        """Raises KeyboardInterrupt, or the UserError that stopped the run once the work under way has been saved."""
        asyncio.run(self._run())
        if self._fatal:
            raise self._fatal

    async def _run(self) -> None:
        with anyio.CancelScope() as scope:
            for number in (
                (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
            ):
                asyncio.get_running_loop().add_signal_handler(number, scope.cancel)
            async with self._samples.open(self._config.concurrency + CORES):
                await self._follow_all(self._checks, counted=False)
                if faults := [check.row for check in self._checks if check.row["status"] == "error"]:
                    lines = "".join(f"\n  {row['id']}: {row['reason']}" for row in faults[:20])
                    self._fatal = self._fatal or UserError(f"a check failed, so no model was called:{lines}")
                else:
                    with self._progress:
                        await self._follow_all(self._trials, counted=True)
        if scope.cancel_called:
            self._fatal = KeyboardInterrupt()

    async def _follow_all(self, trials: list[Trial], counted: bool) -> None:
        ended = {trial: asyncio.Event() for trial in trials}

        async def follow(position: int, trial: Trial) -> None:
            if trial.after in ended:
                self._agents.expected[position] = trial.owed
                await ended[trial.after].wait()
            await trial.follow(self._store, functools.partial(self._obtain, position, trial))
            self._agents.expected.pop(position, None)
            ended[trial].set()
            if counted:
                self._progress.finish(trial)

        async with anyio.create_task_group() as group:
            for position, trial in enumerate(trials):
                group.start_soon(follow, position, trial)

    async def _obtain(self, position: int, trial: Trial, *stages: Stage) -> list[Entry]:
        if (entries := trial.find(self._store, stages)) is not None:
            return entries
        if (spender := stages[-1].spender) in trial.owed:
            trial.owed.remove(spender)
        if trial.owed:  # Money is kept for its later stages, such as the judging of an answer.
            self._agents.expected[position] = trial.owed
        retrying = AsyncRetrying(
            retry=retry_if_exception_type(Fault), stop=stop_after_attempt(self._config.retries.trials + 1), reraise=True
        )
        async with contextlib.AsyncExitStack() as held:
            for key in sorted({stage.key for stage in stages}):
                await held.enter_async_context(self._keys[key])
            while (entries := trial.find(self._store, stages)) is None:
                if not await retrying(self._take_turn, position, trial, stages):
                    await anyio.sleep(POLL_SECONDS)
        return entries

    async def _take_turn(self, position: int, trial: Trial, stages: tuple[Stage, ...]) -> bool:
        """Returns False, giving its slot to other work, when another process is running one of the stages."""
        last = stages[-1]
        queue = self._graders if last.grades and last.sandbox else self._agents
        async with queue.turn(position, last.spender), contextlib.AsyncExitStack() as held:
            self._progress.refresh()
            try:
                for stage in stages:
                    if not self._store.lock(stage.key):
                        return False
                    held.callback(self._store.unlock, stage.key)
                if missing := [stage for stage in stages if not self._store.get(stage.key)]:
                    await self._perform(trial, missing)
            except Exception as error:
                raise self._explained(error) from None
        return True

    async def _perform(self, trial: Trial, stages: list[Stage]) -> None:
        last, attempt = stages[-1], _Attempt()
        if spender := last.spender:
            attempt.calls = models.Calls(self._model(spender), functools.partial(self._record, last.key))
        sandbox = await anyio.to_thread.run_sync(last.sandbox) if last.sandbox else None
        sample = await self._samples.run(functools.partial(_work, stages, attempt), last.grades, last.prompt, sandbox)
        model = f"{spender.model.provider}/{spender.model.name}" if spender else "none/reference"
        suspect = bool(attempt.error or (attempt.calls and attempt.calls.failures))
        for stage, outcome in zip(stages, attempt.outcomes, strict=False):
            with anyio.CancelScope(shield=True):
                draft = self._store.draft()
                if outcome.workspace is not None:
                    (draft / WORKSPACE).write_bytes(outcome.workspace.pack())
                if stage.prompt:
                    await write_transcript(sample, trial.row["id"], model, draft / TRANSCRIPT, suspect)
                self._store.put(stage.key, outcome.result, draft)
                if spender and attempt.calls:
                    self._ledger.record_stage(spender, attempt.calls.usage)
        if len(attempt.outcomes) < len(stages):
            if attempt.calls:
                name = f"errors/{trial.row['id']}.{time.time_ns()}.eval"
                await write_transcript(sample, trial.row["id"], model, self._directory / name, suspect=True)
                trial.row["transcript"] = trial.row["transcript"] or name
            raise attempt.error or Fault(sample.error.message if sample.error else "the sample was cut short")

    def _explained(self, error: Exception) -> Exception:
        """Any failure as this trial's Fault or, if it would befall every trial, as the end of the run."""
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS):
            error = UserError(f"Cannot write to {self._store.root}: {error.strerror}. Free some space and run again.")
        if isinstance(error, UserError):
            self._stop(error)
            return Pending(scrub(f"the run stopped: {error}"))
        return Fault(scrub(str(error) if isinstance(error, Fault) else f"{type(error).__name__}: {error}")[:2000])

    def _stop(self, error: UserError) -> None:
        if self._fatal is None:
            self._fatal = error
            self._progress.say(f"Stopping; work under way will be kept. {error}")
            self._agents.stop(f"the run stopped: {error}")

    def _record(self, key: str, usage: Usage) -> None:
        self._ledger.record_call(key, usage)
        self._progress.spend(usage)
        if usage.cost is None and self._config.budget is not None:
            self._stop(UserError("A reply did not say what it used or cost, so budget= cannot be kept. Leave it out."))

    def _model(self, spender: Spender) -> Model:
        identity = digest(spender.model.model_dump())
        if identity not in self._models:
            self._models[identity] = models.connect(spender.model, self._config.retries, self._config.concurrency)
        return self._models[identity]


async def _work(stages: list[Stage], attempt: _Attempt, state: TaskState) -> Score | None:
    """The inside of a sample. Failures are handed back whole: Inspect would keep only their text."""
    calls = attempt.calls
    if calls:
        models.current.set(calls)
    try:
        for stage in stages:
            started = time.monotonic()
            outcome = await stage.work()
            reported = calls.last.model if calls and calls.last else None
            measured = {"seconds": round(time.monotonic() - started, 3), "reported_model": reported}
            usage = calls.usage if calls else Usage()
            attempt.outcomes.append(Outcome(outcome.result | usage.fields() | measured, outcome.workspace))
    except Exception as error:
        attempt.error = error
    if calls and calls.last:
        state.messages, state.output = calls.messages, calls.last
    grade = attempt.outcomes[-1].result.get("score") if attempt.outcomes else None
    return None if grade is None else Score(value=grade)
