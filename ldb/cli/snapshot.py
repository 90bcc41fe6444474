"""One side of a review: every config, composed, validated and planned.

It runs in a process of its own, whose `ldb.DATA` and working directory are that side's.
"""

import contextlib
import functools
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from omegaconf import Container, Node, OmegaConf

from ldb import UserError, cache
from ldb.cli import compose, sweep
from ldb.cli.job import Job
from ldb.config import Repository
from ldb.secrets import scrub

MODEL = "opus"
"""Stands in wherever the subject is left open, so that there are costs to estimate and a judge's prompt to render."""
PLANNED = ("benchmark", "experiment", "taskset", "scorer")
"""The groups that reach every task and template. Other options are planned only when their file has changed."""
UNKNOWN = "unknown.invalid"

_variables: dict[str, str] = {}


@dataclass
class Subject:
    """What one command line comes to. Its runs are keyed by their labels."""

    command: str = ""
    configs: dict[str, dict[str, Any]] = field(default_factory=dict)
    protocols: dict[str, dict[str, Any]] = field(default_factory=dict)
    prompts: dict[str, str] = field(default_factory=dict)
    trials: int | None = None
    cost: str = "unknown"
    broken: str | None = None
    unchecked: str | None = None


def main(request: str, answer: str) -> None:
    """`request` has the config `folders`, the `options` to look at, those `changed`, and an empty `store`."""
    asked = json.loads(Path(request).read_text())
    OmegaConf.register_new_resolver("oc.env", _unread, replace=True)
    subjects, folders = {}, [Path(folder) for folder in asked["folders"]]
    try:
        with compose.initialized(folders):
            known = compose.choices(compose.UsersFirst.folders)
            benchmarks = sorted(known["benchmark"], key=lambda name: name != "library")
            for option in asked["options"]:
                plan = option in asked["changed"] or option.partition("=")[0] in PLANNED
                for name, commands in _commands(option, benchmarks).items():
                    subjects[name] = _first_valid(commands, Path(asked["store"]) if plan else None)
    except UserError as error:
        subjects["--config-dir"] = Subject(broken=str(error))
    Path(answer).write_text(json.dumps({name: asdict(subject) for name, subject in subjects.items()}))


def _unread(name: str, *default: object, _parent_: Container, _node_: Node) -> object:
    """`${oc.env:NAME}` without the environment: what is never read can be neither printed nor sent anywhere."""
    key = _parent_._get_full_key(_node_._key())
    _variables[key] = name
    if default:
        return None if default[0] is None else str(default[0])
    return _stand_in(key)


def _stand_in(key: str) -> str:
    return f"http://{UNKNOWN}" if key.endswith("base_url") else UNKNOWN


def _commands(option: str, benchmarks: Sequence[str]) -> dict[str, list[list[str]]]:
    """For each subject that an option gives, the command lines that might take it."""
    group, model = option.partition("=")[0], f"model={MODEL}"
    if group == "benchmark":
        return {option: [[option, model]], f"{option} model=reference": [[option, "model=reference"]]}
    if group in ("experiment", "model", "hydra/launcher"):
        return {option: [[option]]}
    return {option: [[f"benchmark={name}", model, option] for name in benchmarks]}


def _first_valid(commands: list[list[str]], store: Path | None) -> Subject:
    faults = {}
    for command in commands:
        subject = _subject(command, store)
        if not subject.broken or subject.configs:
            return subject
        if not re.search(r"has no such choice", subject.broken):
            faults[command[0]] = subject
    if len({subject.broken for subject in faults.values()}) > 1:
        return Subject(broken="\n".join(f"with {name}: {subject.broken}" for name, subject in faults.items()))
    if faults:
        return next(iter(faults.values()))
    added = _subject([f"+{commands[0][-1]}"], store)  # No benchmark has this group: it is some experiment's own.
    return Subject(unchecked="is checked only through the experiments that use it") if added.broken else added


def _subject(command: list[str], store: Path | None) -> Subject:
    subject, unknown = Subject(), set()
    try:
        runs = _runs(command)
        subject.command = " ".join(command)
        composed = []
        for run in runs:
            _variables.clear()
            for key in _missing(OmegaConf.to_container(run.config)):
                OmegaConf.update(run.config, key, _stand_in(key))
                unknown.add(key)
            with contextlib.suppress(Exception):  # `typed` explains it.
                resolved = dict(_flat(OmegaConf.to_container(run.config, resolve=True)))
                unknown |= {key for key in _variables if UNKNOWN in str(resolved.get(key))}
            composed.append(run.typed())
            subject.configs[run.point.label] = _shown(run, composed[-1])
        if store:
            _plan(subject, [run.point.label for run in runs], composed, store)
    except Exception as error:  # Whatever a file does to Hydra, the review goes on.
        said = str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
        if open_keys := sorted(key for key in unknown if key in said or UNKNOWN in said):
            subject.unchecked = f"was not planned: it needs {', '.join(open_keys)} from the command line or environment"
        else:
            subject.broken = said
    return subject


def _runs(command: list[str]) -> list[sweep.Run]:
    """Adds to the command each choice that an experiment leaves to its user."""
    while True:
        try:
            return sweep.chosen(command, multirun=True)[0]
        except UserError as error:
            group = re.search(r"(?:needs an explicit |You must specify ')(\w+)", str(error))
            value = group and {"model": MODEL, "implementers": "paper", "judge": MODEL}.get(group[1], "glob(*)")
            if not group or f"{group[1]}={value}" in command:
                raise
            command.append(f"{group[1]}={value}")


def _flat(value: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and value:
        for key, inner in value.items():
            yield from _flat(inner, f"{prefix}{key}.")
    else:
        yield prefix.removesuffix("."), value


def _missing(config: Any) -> list[str]:
    return [key for key, value in _flat(config) if value == "???"]


def _shown(run: sweep.Run, composed: compose.Composed) -> dict[str, Any]:
    shown = dict(_flat(composed.resolved)) | dict(_flat(OmegaConf.to_container(run.hydra.launcher), "hydra.launcher."))
    for key, name in _variables.items():
        shown[key] = f"${name}" + ("" if UNKNOWN in str(shown.get(key)) else f", by default {shown.get(key)}")
    return shown


def _plan(subject: Subject, labels: list[str], composed: list[compose.Composed], store: Path) -> None:
    jobs = []
    for each in composed:
        config: Any = each.config
        for name, part in config:
            url = part.url if isinstance(part, Repository) and not getattr(part, "root", None) else None
            if url and not _fetched(url, str(part.revision)):
                subject.unchecked = f"was not planned: its {name} cannot be fetched from {scrub(url)}"
                return
        changes = {"store": store}
        if hasattr(config, "sandbox") and config.environment != "native":
            # An image is identified by its Dockerfile, so the plan does not depend on this machine's toolchains.
            changes["sandbox"] = config.sandbox.model_copy(update={"name": "docker"})
        jobs.append(Job(replace(each, config=config.model_copy(update=changes))))
    for label, job in zip(labels, jobs, strict=True):
        subject.protocols[label] = job.plan.protocol
        for name, text in job.plan.prompts.items():
            if subject.prompts.setdefault(name, text) != text:
                subject.prompts[f"{name} ({label})"] = text
    whole = sweep.combined(jobs)
    costs = [(count, whole.ledger.estimate(spender)[0]) for spender, count in whole.owed.items()]
    total = sum(count * (each or 0) for count, each in costs)
    unpriced = sum(count for count, each in costs if each is None)
    known = [f"${total:,.2f}"] * bool(total or not unpriced)
    subject.trials = len(whole.plan.trials)
    subject.cost = " and ".join(known + [f"{unpriced:,} stages of unknown cost"] * bool(unpriced))


@functools.cache
def _fetched(url: str, revision: str) -> bool:
    if UNKNOWN in url:
        return False
    try:
        cache.checkout(url, revision)
    except UserError:
        return False
    return True
