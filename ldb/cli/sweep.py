"""`ldb -m`: several runs, planned together, with one budget and one report."""

import contextlib
import copy
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hydra.types import RunMode
from omegaconf import DictConfig

from ldb import UserError, rundir
from ldb.cli import compose, explained, grid, launch
from ldb.cli.job import Job, confirm, new_directory
from ldb.plan import Trial
from ldb.secrets import scrub
from ldb.spend import Ledger, Spender
from ldb.store import digest


@dataclass(frozen=True)
class Run:
    point: grid.Point
    config: DictConfig
    hydra: DictConfig

    def typed(self) -> compose.Composed:
        return compose.typed(self.config, self.point.overrides)


def chosen(overrides: Sequence[str], multirun: bool) -> tuple[list[Run], bool]:
    """A command line's runs, and whether they are a sweep. Call inside `compose.initialized`."""
    command = grid.command(overrides)
    if not multirun:
        run = Run(command, *command.composed())
        if run.hydra.mode != RunMode.MULTIRUN:
            if run.hydra.sweeper.get("params") or not launch.is_basic(run.hydra):
                raise UserError("hydra/launcher and hydra.sweeper.params are for sweeps; add -m")
            return [run], False
    return _expanded(command), True


def _expanded(command: grid.Point) -> list[Run]:
    """Composes every run, or names each that is broken."""
    found: list[Run] = []
    faults = {}
    for point in grid.expand(command):
        try:
            first = Run(point, *point.composed())
            points = grid.declared(point, first.hydra)
            grid.limited([*found, *points])
            found += [first if each == point else Run(each, *each.composed()) for each in points]
        except UserError as error:
            faults[point.label] = str(error)
    _refuse(faults)
    return found


def _refuse(faults: dict[str, str]) -> None:
    labels: dict[str, list[str]] = {}
    for label, fault in faults.items():
        labels.setdefault(fault, []).append(label)
    if list(faults) == [grid.Point(()).label]:
        raise UserError(*labels)
    if faults:
        lines = "".join(f"\n  {'; '.join(names)}: {fault}" for fault, names in labels.items())
        raise UserError(f"the sweep was not started, and nothing was spent:{lines}")


class Sweep:
    def __init__(self, runs: Sequence[Run]) -> None:
        """Plans every run. Nothing is written."""
        self.runs, self.jobs, faults = runs, [], {}
        for run in runs:
            try:
                self.jobs.append(Job(run.typed()))
            except (UserError, OSError) as error:
                faults[run.point.label] = explained(error)
        _refuse(faults)
        for key in "store", "budget":
            if len({getattr(job.config, key) for job in self.jobs}) > 1:
                raise UserError(f"{key}: differs between the runs, and a sweep has only one; add {key}=... to set it")
        self.identity = digest(sorted({job.identity for job in self.jobs}))
        for job in self.jobs:
            job.ledger = Ledger(job.store.root, self.identity)
        self.whole = combined(self.jobs)

    def describe(self) -> str:
        planned = sum(len(job.plan.trials) for job in self.jobs)
        lines = [f"Plan: a sweep of {_counted(len(self.jobs), 'run')}"]
        for run, job in zip(self.runs, self.jobs, strict=True):
            label = " (reference: checked-in solutions, not a model's result)" * job.plan.reference
            lines.append(f"  {run.point.label}: {job.plan.name}, {_counted(len(job.plan.trials), 'trial')}{label}")
        if repeats := planned - len(self.whole.plan.trials):
            lines.append(f"Of {planned} trials, {repeats} repeat another run's. The rest:")
        return "\n".join([*lines, self.whole.describe().partition("\n")[2]])

    def missing_keys(self) -> list[str]:
        return self.whole.missing_keys()

    def start(self) -> int:
        from ldb.cli.report import write_reports

        print(scrub(self.describe()), flush=True)
        self.whole.check()
        root = self.whole.config.output_dir or new_directory("sweep")
        if (root / "trials.jsonl").exists():
            raise UserError(f"output_dir: {root} holds a single run; give the sweep another folder")
        orders = [
            launch.Order(run.config, run.point.overrides, root / run.point.folder, self.identity, run.point.label)
            for run in self.runs
        ]
        launcher = launch.prepared(self.runs[0].hydra, orders)
        confirm(self.jobs)
        with rundir.claim(root):
            endings = launcher() if launcher else launch.in_turn(orders, self.jobs)
            for order, job, ending in zip(orders, self.jobs, endings, strict=True):
                if ending == launch.NOT_STARTED or not (order.directory / "trials.jsonl").exists():
                    _write_unstarted(job, order.directory)
            unfinished = [f"  {order.label}: {end}" for order, end in zip(orders, endings, strict=True) if end]
            try:
                if written := [order.directory for order in orders if (order.directory / "trials.jsonl").exists()]:
                    print(f"\n{write_reports(written, root)}\nOutput: {root}", flush=True)
            finally:
                if unfinished:
                    heading = f"{len(unfinished)} of {len(orders)} runs did not finish:"
                    print(scrub("\n".join([heading, *unfinished])), file=sys.stderr)
        if launch.stopping.is_set():
            raise KeyboardInterrupt
        return 1 if unfinished else 0


def _write_unstarted(job: Job, directory: Path) -> None:
    """The report starts from the plan, so it lists such a run too. Why it did not start is told elsewhere."""
    with contextlib.suppress(UserError, OSError), rundir.claim(directory):
        job.write(directory)
        rundir.copy_files(directory, job.plan.trials)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def combined(jobs: Sequence[Job]) -> Job:
    """A job to describe and check, never to run: it has each trial and each paid stage of the jobs once."""
    trials: dict[str, Trial] = {}
    paid: dict[str, Spender] = {}
    alike: dict[str, Spender] = {}
    for job in jobs:
        protocol = digest(job.plan.protocol)
        unscored = digest({aspect: value for aspect, value in job.plan.protocol.items() if aspect != "scorer"})
        for trial in job.plan.trials:
            known = [trial.row["id"], *trial.stages, *(trial.after.stages if trial.after else ())]
            trials.setdefault(digest([known, protocol]), trial)
            paid |= _owed(trial, job, [known, unscored])
    whole = copy.copy(jobs[0])
    notices = list(dict.fromkeys(notice for job in jobs for notice in job.plan.notices))
    whole.plan = replace(whole.plan, trials=list(trials.values()), notices=notices)
    models = {spender: spender.category + spender.model.model_dump_json() for spender in set(paid.values())}
    whole.owed = Counter(alike.setdefault(models[spender], spender) for spender in paid.values())
    return whole


def _owed(trial: Trial, job: Job, context: object) -> Iterator[tuple[str, Spender]]:
    """Each unfinished paid stage, by its key. One that waits for another has none yet, and gets a stand-in."""
    waiting = list(trial.owed)
    for key, spender in trial.stages.items():
        if spender in waiting and not job.store.get(key):
            waiting.remove(spender)
            yield key, spender
    for number, spender in enumerate(waiting):
        yield digest([context, number, spender.category, spender.model.identity]), spender
