"""One Inspect task that stays open, and runs any piece of work as a sample."""

import asyncio
import contextlib
import contextvars
import itertools
import logging
import os
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path

import anyio
from inspect_ai import SampleSource, Task, enqueue_sample, eval_async
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSample, EvalSpec, EvalStats, write_eval_log_async
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import SandboxEnvironmentSpec, display_type

from ldb.plan import Fault
from ldb.secrets import scrub
from ldb.store import now

Work = Callable[[TaskState], Awaitable[Score | None]]


class Samples(SampleSource):
    def __init__(self) -> None:
        self._ids = itertools.count(1)
        self._work: dict[tuple[int | str, bool], Work] = {}
        self._results: dict[int | str, asyncio.Future[EvalSample]] = {}
        self._context = contextvars.Context()
        self._started = asyncio.Event()
        self._changed = asyncio.Event()
        self._closed = False

    async def run(self, work: Work, grades: bool, prompt: str, sandbox: SandboxEnvironmentSpec | None) -> EvalSample:
        """Runs the work as a sample's solver or, when it grades, as its scorer."""
        await self._started.wait()
        number = next(self._ids)
        self._work[number, grades] = work
        result = self._results[number] = asyncio.Future()
        self._context.run(enqueue_sample, Sample(prompt or "grade", id=number, sandbox=sandbox))
        self._changed.set()
        try:
            return await result
        finally:
            del self._work[number, grades], self._results[number]

    async def next_samples(self) -> list[Sample] | None:
        self._context = contextvars.copy_context()  # Only the task's own context can add samples to it.
        logging.getLogger("inspect_ai").setLevel(logging.WARNING)  # Or it traces each call to a file of its own.
        self._started.set()
        await self._changed.wait()
        self._changed.clear()
        return None if self._closed else []

    async def sample_complete(self, sample: EvalSample) -> None:
        if (result := self._results.get(sample.id)) and not result.done():
            result.set_result(sample)

    @contextlib.asynccontextmanager
    async def open(self, at_once: int) -> AsyncIterator[None]:
        async with anyio.create_task_group() as group:
            group.start_soon(self._evaluate, at_once)
            yield
            self._closed = True
            self._changed.set()

    async def _evaluate(self, at_once: int) -> None:
        async def perform(state: TaskState, grades: bool) -> Score | None:
            work = self._work.get((state.sample_id, grades))
            return await work(state) if work else None

        @solver
        def stage() -> Solver:
            async def solve(state: TaskState, generate: Generate) -> TaskState:
                await perform(state, grades=False)
                return state

            return solve

        @scorer(metrics=[])
        def grade() -> Scorer:
            async def score(state: TaskState, target: Target) -> Score | None:
                return await perform(state, grades=True)

            return score

        os.environ["INSPECT_DISPLAY"] = "none"
        display_type()  # Reads that setting, which eval_async would otherwise override.
        # Inspect copies its whole log at every flush, so that log gets no samples: each stage keeps its own.
        with tempfile.TemporaryDirectory() as scratch:
            logs = await eval_async(
                Task(name="ldb", dataset=self, solver=stage(), scorer=grade()),
                model="none",
                log_dir=scratch,
                log_samples=False,
                log_realtime=False,
                log_model_api=False,
                log_level="critical",
                ctl_server=False,
                score_display=False,
                fail_on_error=False,
                max_samples=at_once,
                max_subprocesses=4 * at_once,
            )
        await anyio.lowlevel.checkpoint()  # Inspect swallows a cancellation.
        if not self._closed:
            raise Fault(
                f"Inspect stopped early: {logs[0].error.message if logs and logs[0].error else 'no reason given'}"
            )


async def write_transcript(sample: EvalSample, name: str, model: str, path: Path, suspect: bool) -> None:
    """Writes a one-sample log. A `suspect` sample has seen a provider's error, whose text may quote a key."""
    if suspect:
        sample = EvalSample.model_validate_json(scrub(sample.model_dump_json()))
    spec = EvalSpec(created=now(), task=name, model=model, dataset=EvalDataset(samples=1), config=EvalConfig())
    stats = EvalStats(started_at=sample.started_at or "", completed_at=now(), model_usage=sample.model_usage)
    await write_eval_log_async(EvalLog(status="success", eval=spec, stats=stats, samples=[sample]), path)
