"""One run: planned for free, checked, executed and written out."""

import gc
import importlib
import importlib.metadata
import json
import os
import platform
import re
import resource
import sys
import time
import uuid
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from ldb import UserError, rundir
from ldb.cli.compose import Composed
from ldb.plan import Plan, survey
from ldb.spend import Ledger, Spender
from ldb.store import Store, digest, now

PACKAGES = ("ldb", "inspect-ai", "inspect-swe", "mini-swe-agent", "hydra-core", "tree-sitter", "ruff", "radon")


class Job:
    def __init__(self, composed: Composed, planner: str = "plan") -> None:
        """`planner` names the module of the benchmark whose `plan(config)` lists the trials."""
        self.composed, self.config = composed, composed.config
        self.plan: Plan = importlib.import_module(f"ldb.{self.config.benchmark}.{planner}").plan(self.config)
        self.store = Store(self.config.store)
        self.identity = digest([self.plan.name, self.plan.protocol, self.config.model.identity])
        self.ledger = Ledger(self.store.root, self.identity)
        """A sweep replaces it with one that its jobs share."""
        self.written = False
        survey(self.plan.checks + self.plan.trials, self.store)
        self.owed: Counter[Spender] = Counter(spender for trial in self.plan.trials for spender in trial.owed)

    @property
    def complete(self) -> bool:
        return all(trial.scored for trial in self.plan.trials)

    def unfinished(self) -> Counter[str]:
        """Why trials are not scored, and how many for each reason."""
        return Counter(trial.row["reason"][:300] for trial in self.plan.trials if not trial.scored)

    def missing_keys(self) -> list[str]:
        needers = defaultdict(set)
        for spender in self.owed:
            model = spender.model
            if model.key and not model.key_optional and not os.environ.get(model.key, "").strip():
                needers[model.key].add((spender.role, model.title))
        ways = {"implementer": "choose other implementers=, such as `same`", "judge": "choose another judge="}
        return [
            f"{key} is not set, and is needed by {', '.join(f'the {role} {title}' for role, title in sorted(who))}. "
            f"Set it, or {' and '.join(sorted({ways.get(role, 'choose another model=') for role, _ in who}))}."
            for key, who in sorted(needers.items())
        ]

    def check(self) -> None:
        """Everything that can be found wrong before anything is built or paid for."""
        if missing := self.missing_keys():
            raise UserError("\n".join(missing))
        for spender in self.owed if self.config.budget is not None else ():
            if not spender.model.has_cost:
                raise UserError(
                    f"budget: the {spender.role} {spender.model.title} has no price, so its spend is unknown. Leave "
                    "budget= out, or give the model `price: {input: ..., output: ...}` in dollars a million tokens."
                )

    def describe(self) -> str:
        groups: dict[str, Counter[bool]] = defaultdict(Counter)
        for trial in self.plan.trials:
            groups[" ".join(filter(None, [trial.row["phase"], trial.row["condition"]]))][trial.scored] += 1
        label = " (reference: checked-in solutions, not a model's result)" if self.plan.reference else ""
        lines = [f"Plan: {self.plan.name}, {self.config.benchmark} benchmark{label}", *self.plan.notices]
        lines.append(f"  {'trials':16}{'planned':>9}{'to reuse':>10}{'to run':>9}")
        lines += [f"  {name:16}{done.total():9}{done[True]:10}{done[False]:9}" for name, done in groups.items()]
        total, unknown = 0.0, False
        for spender, count in self.owed.items():
            each, source = self.ledger.estimate(spender)
            total, unknown = total + count * (each or 0), unknown or each is None
            amount = f"unknown: {source}" if each is None else f"about ${count * each:,.2f}, from {source}"
            lines.append(f"  {count} x {spender.role} {spender.model.title} ({spender.work}): {amount}")
        keys = {spender.model.key for spender in self.owed if spender.model.key and not spender.model.key_optional}
        states = [f"{key} ({'set' if os.environ.get(key, '').strip() else 'missing'})" for key in sorted(keys)]
        cost = ("unknown" + (f", besides about ${total:,.2f}" if total else "")) if unknown else f"${total:,.2f}"
        lines += [f"Keys needed: {', '.join(states) or 'none'}", f"Estimated cost: {cost}"]
        if self.config.budget is not None:
            spent = self.ledger.spent()
            lines.append(
                f"Budget: ${self.config.budget:,.2f}, of which ${spent:,.2f} is spent. Trials under way may pass it."
            )
        return "\n".join(lines)

    def run(self, directory: Path) -> None:
        """Whatever ends the run, the directory then has a row for every planned trial."""
        with rundir.claim(directory):
            self.store.enrol(directory)
            try:
                if not self.complete:
                    self.write(directory)
                    self.execute(directory)
            finally:
                try:
                    self.write(directory)
                    rundir.copy_files(directory, self.plan.trials)
                    self.written = True
                finally:
                    self.store.close()

    def execute(self, directory: Path) -> None:
        """Runs what is missing. The directory gets the transcripts of failed attempts."""
        self.plan.prepare()
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (10_240 if hard < 0 else min(hard, 65_536), hard))
        gc.disable()  # Inspect and the providers' clients are a great many objects that never become garbage.
        try:
            from ldb.engine.execute import Engine

            engine = Engine(self.config, self.store, self.ledger, directory, self.plan)
        finally:
            gc.freeze()
            gc.enable()
        engine.run()

    def write(self, directory: Path) -> None:
        plan, composed = self.plan, self.composed
        stages = {key: spender for trial in plan.checks + plan.trials for key, spender in trial.stages.items()}
        roles = defaultdict(list)
        for key, spender in stages.items():
            if spender:
                roles[spender.role].append(key)
        manifest: dict[str, Any] = {
            "benchmark": self.config.benchmark,
            "name": plan.name,
            "created": now(),
            "reference": plan.reference,
            "paper": False,
            "notices": plan.notices,
            "overrides": composed.overrides,
            "config": composed.resolved,
            "protocol": plan.protocol,
            "versions": {"python": platform.python_version()}
            | {name: importlib.metadata.version(name) for name in PACKAGES},
            "spend": {role: self.ledger.usage(keys).fields() for role, keys in roles.items()},
        }
        results = importlib.import_module(f"ldb.{self.config.benchmark}.results")
        rundir.write_data(
            directory, manifest | plan.manifest, plan.trials, results.summarise([trial.row for trial in plan.trials])
        )
        rundir.write_text(directory / "stages.json", json.dumps(sorted(stages), indent=0))
        for name, content in ("config", composed.resolved), ("overrides", composed.overrides):
            rundir.write_text(directory / ".hydra" / f"{name}.yaml", yaml.safe_dump(content, sort_keys=False))


def confirm(jobs: Sequence[Job]) -> None:
    """On a terminal, a paid run without a budget asks first."""
    if any(job.owed and job.config.budget is None for job in jobs) and sys.stdin.isatty() and sys.stdout.isatty():
        try:
            answer = input("This calls models, and no budget= is set. Start? [y/N] ")
        except EOFError:
            answer = ""
        if answer.strip().lower() not in ("y", "yes"):
            raise UserError("not started; nothing was spent")


def new_directory(name: str) -> Path:
    """A readable name under outputs/ that no other run has, even one started in the same second."""
    slug = re.sub(r"[^a-z0-9.]+", "-", name.lower()).strip("-")[:60]
    return Path("outputs", f"{time.strftime('%Y-%m-%d_%H-%M-%S')}_{slug}_{uuid.uuid4().hex[:4]}").absolute()
