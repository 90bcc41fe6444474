"""Loads tasks in the published layout."""

import json
import re
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, PositiveFloat, PositiveInt, field_validator, model_validator

from ldb import DATA, UserError, cache, metrics
from ldb.inputs import Strict, read_text, read_with, read_yaml, unknown, validate
from ldb.library import languages
from ldb.library.cases import Cases, read_cases
from ldb.library.config import TaskSet
from ldb.store import digest
from ldb.tree import Tree

NO_LIBRARY = "no-library"
ALWAYS_EXCLUDED = (".venv", "bin/python*")
DESIGN_EXCLUDES = ("__pycache__", "*.pyc", ".*_cache", ".git", "target", "node_modules", "dist-newstyle")
USE_EXCLUDES = (*DESIGN_EXCLUDES, "build", "dist")
SETUP_FILES = ("setup.sh", "ldb-library-setup.sh", "ldb-problem-setup.sh")
_COMMENT = re.compile(r"\s*(#|<!--|//|--)")


def _plain(name: str) -> str:
    if not re.fullmatch(r"\w[\w.+ -]{0,79}", name):
        raise ValueError("should be a plain name: letters, digits, spaces and . _ + -")
    return name


Name = Annotated[str, AfterValidator(_plain)]


class TaskFile(Strict):
    library_name: str = Field(pattern=r"^[@\w][\w./-]*$")
    language: str
    problems: list[Name] = Field(min_length=1)
    existing_libraries: dict[str, str] = Field(default_factory=dict)
    spine: str | None = None
    existing_library_problems: dict[str, list[str]] = Field(default_factory=dict)
    replay_install_cmd: str | None = None

    @field_validator("language")
    @classmethod
    def _known(cls, language: str) -> str:
        if language.lower() not in languages.NAMES:
            raise ValueError(unknown("language", language, languages.NAMES))
        return language.lower()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len(set(self.problems)) < len(self.problems):
            raise ValueError("problems: a name is listed twice; remove one")
        if self.existing_libraries and self.spine is None:
            raise ValueError("spine: is missing; name the default one of `existing_libraries`")
        for name in filter(None, [self.spine, *self.existing_library_problems.keys() - {NO_LIBRARY}]):
            if name not in self.existing_libraries:
                raise ValueError(
                    f"spine or existing_library_problems: {unknown('library', name, self.existing_libraries)}"
                )
        assigned = [problem for problems in self.existing_library_problems.values() for problem in problems]
        if assigned and any(assigned.count(problem) != 1 for problem in self.problems):
            raise ValueError("existing_library_problems: should list each of `problems` exactly once")
        return self


class LibraryFile(Strict):
    isolation_identifiers: list[str] = Field(min_length=1)
    clone: str | None = None
    ref: str | None = None
    source: str | None = None
    related_dependencies: dict[str, str] = Field(default_factory=dict)
    workspace_dependencies: dict[str, str] = Field(default_factory=dict)
    dependent_libraries: list[str] = Field(default_factory=list)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if bool(self.clone) != bool(self.ref):
            raise ValueError("`clone` and `ref` go together; give both or neither")
        if len(set(self.isolation_identifiers)) < len(self.isolation_identifiers):
            raise ValueError("isolation_identifiers: a name is listed twice; remove one")
        if not (self.source or self.related_dependencies):
            raise ValueError("source: is missing; give the pinned package")
        return self


@dataclass(frozen=True, eq=False)
class Production:
    name: str
    config: LibraryFile
    setup: str
    """The library's own setup.sh, or nothing."""
    environment: Path
    """The folder of its task's pins."""

    @cached_property
    def digest(self) -> str:
        return digest([self.name, self.config.model_dump(), self.setup])


class _Section(BaseModel):
    """task.toml is Harbor's, and has many keys that mean nothing here."""

    timeout_sec: PositiveFloat | None = None
    cpus: PositiveInt | None = None
    memory_mb: PositiveInt | None = None
    storage_mb: PositiveInt | None = None
    env: dict[str, str] = Field(default_factory=dict)


class _Artifact(BaseModel):
    exclude: list[str] = Field(default_factory=list)


class Settings(BaseModel):
    agent: _Section = _Section()
    verifier: _Section = _Section()
    environment: _Section = _Section()
    artifacts: list[_Artifact | str] | None = None
    steps: list[object] = Field(default_factory=list)

    @field_validator("artifacts", mode="before")
    @classmethod
    def _listed(cls, artifacts: object) -> object:
        return [artifacts] if isinstance(artifacts, dict) else artifacts

    @field_validator("steps")
    @classmethod
    def _single(cls, steps: list[object]) -> list[object]:
        if steps:
            raise ValueError("a trial has one step; remove them, and put everything in instruction.md")
        return steps


@dataclass(frozen=True, eq=False)
class Brief:
    """What an agent is asked to do, in either phase."""

    folder: Path
    instruction: str
    settings: Settings
    excludes: tuple[str, ...]


class Stored(BaseModel):
    library: str
    metrics: dict[str, float]

    @field_validator("metrics")
    @classmethod
    def _scored(cls, found: dict[str, float]) -> dict[str, float]:
        for name in set(metrics.METRICS) - found.keys():
            raise ValueError(f"has no `{name}`; add it, or remove the file to have the reference measured")
        return {name: int(found[name]) if name != "halstead_volume" else found[name] for name in metrics.METRICS}


def _dropped(path: str) -> bool:
    """The published runner leaves these out of a problem, as it does caches."""
    return path.rpartition("/")[2] == "environment"


@dataclass(frozen=True, eq=False)
class Problem(Brief):
    name: str
    cases: Cases | None
    stored: Stored | None
    reference: str
    """The folder under solution/ that is the yardstick."""

    def starter(self) -> Tree:
        return Tree.read(self.folder / "workspace", skip=lambda name: name in SETUP_FILES or _dropped(name))

    def tests(self) -> Tree:
        return Tree.read(self.folder / "tests", skip=_dropped)

    def solution(self, arm: str) -> Tree:
        return Tree.read(self.folder / "solution" / arm, skip=_dropped)

    @cached_property
    def setup(self) -> str:
        path = self.folder / "workspace" / "setup.sh"
        return read_text(path) if path.exists() else ""

    @cached_property
    def starter_digest(self) -> str:
        return digest([self.starter().digest, self.setup, self.settings.environment.env, self.excludes])

    @cached_property
    def tests_digest(self) -> str:
        if self.cases:
            return digest(self.cases.model_dump(exclude_unset=True))
        scoring = {"static_reference.json", *(formatter.config_name for formatter in metrics.FORMATTERS.values())}
        return digest(
            [self.tests().where(lambda name: name not in scoring).digest, self.settings.verifier.model_dump()]
        )


@dataclass(frozen=True, eq=False)
class Task:
    name: str
    folder: Path
    config: TaskFile
    design: Brief
    problems: tuple[Problem, ...]
    libraries: dict[str, Production]

    @property
    def language(self) -> languages.Language:
        return languages.get(self.config.language)

    @property
    def dockerfile(self) -> Path | None:
        path = self.folder / "environment" / "Dockerfile"
        return path if path.exists() else None

    @cached_property
    def dependencies(self) -> list[str]:
        return self.language.dependencies(self)


def load(taskset: TaskSet) -> list[Task]:
    folders = _folders(taskset)
    for name in set(taskset.tasks or ()) - folders.keys():
        raise UserError(f"taskset.tasks: {unknown('task', name, folders)}")
    files = {
        name: validate(TaskFile, read_yaml(folder / "task.yaml"), folder / "task.yaml")
        for name, folder in folders.items()
        if taskset.tasks is None or name in taskset.tasks
    }
    if not (taskset.root or taskset.url or taskset.tasks or taskset.problems):
        files = {name: file for name, file in files.items() if file.language == "python"}
    known = {
        spelling for name, file in files.items() for each in file.problems for spelling in (each, f"{name}/{each}")
    }
    for name in set(taskset.problems or ()) - known:
        raise UserError(f"taskset.problems: {unknown('problem', name, (each for each in known if '/' not in each))}")
    tasks = []
    for name, file in files.items():
        wanted = [
            each for each in file.problems if not taskset.problems or {each, f"{name}/{each}"} & {*taskset.problems}
        ]
        if wanted:
            tasks.append(_task(folders[name], file, wanted))
    return tasks


def _folders(taskset: TaskSet) -> dict[str, Path]:
    if taskset.root:
        root = taskset.root.expanduser().resolve()
    else:
        root = cache.checkout(taskset.url, str(taskset.revision)) if taskset.url else DATA / "tasks"
    files = [root / "task.yaml"] if (root / "task.yaml").exists() else sorted(root.glob("*/task.yaml"))
    if not files:
        raise UserError(f"taskset.root: no task in {root}. A task is a folder that holds a task.yaml")
    return {file.parent.name: file.parent for file in files}


def _task(folder: Path, file: TaskFile, wanted: list[str]) -> Task:
    if (folder / "environment" / "setup.sh").exists():
        raise UserError(f"{folder}/environment/setup.sh: is never run; move its commands to the Dockerfile")
    libraries = {name: _production(name, folder / path, folder) for name, path in file.existing_libraries.items()}
    task = Task(folder.name, folder, file, _brief(folder / "design", DESIGN_EXCLUDES), (), libraries)
    task = replace(task, problems=tuple(_problem(task, name) for name in wanted))
    base = {normalised(name) for name in task.dependencies if name not in task.language.BUILT_IN}
    for library in libraries.values():
        for name in library.name, *library.config.related_dependencies:
            if normalised(name) in base:
                raise UserError(f"{folder}/environment: `{name}` would be there in every condition; remove it")
    return task


def _production(name: str, folder: Path, task: Path) -> Production:
    config = validate(LibraryFile, read_yaml(folder / "config.yaml"), folder / "config.yaml")
    setup = read_text(folder / "setup.sh") if (folder / "setup.sh").exists() else ""
    return Production(name, config, setup, task / "environment")


def _brief(folder: Path, excludes: tuple[str, ...]) -> Brief:
    path = folder / "task.toml"
    settings = validate(Settings, read_with(path, tomllib.loads), path) if path.exists() else Settings()
    if settings.artifacts:
        excludes = tuple(name for each in settings.artifacts if isinstance(each, _Artifact) for name in each.exclude)
    return Brief(folder, _instruction(folder / "instruction.md"), settings, (*excludes, *ALWAYS_EXCLUDED))


def _instruction(path: Path) -> str:
    lines = read_text(path).split("\n")
    start = 0
    while start < len(lines) and (not lines[start].strip() or _is_canary(lines[start])):
        start += 1
    if start == len(lines):
        raise UserError(f"{path}: is empty; write the instruction")
    return "\n".join(lines[start:])


def _is_canary(line: str) -> bool:
    return bool(_COMMENT.match(line)) and "canary" in line.lower()


def _problem(task: Task, name: str) -> Problem:
    folder = task.folder / "evaluation" / name
    if not folder.is_dir():
        present = (path.name for path in task.folder.glob("evaluation/*"))
        raise UserError(f"{task.folder}/task.yaml: problems: {unknown('folder under evaluation/', name, present)}")
    cases, path = None, folder / "tests" / "static_reference.json"
    if (folder / "tests" / "cases.yaml").exists():
        cases = read_cases(folder / "tests" / "cases.yaml")
    elif not (folder / "tests" / "behavior.sh").exists():
        raise UserError(f"{folder}/tests: has no tests; add cases.yaml or behavior.sh")
    stored = validate(Stored, read_with(path, json.loads), path) if path.exists() else None
    assigned = (library for library, names in task.config.existing_library_problems.items() if name in names)
    reference = stored.library if stored else next(assigned, task.config.spine or NO_LIBRARY)
    if reference != NO_LIBRARY and reference not in task.libraries:
        raise UserError(f"{path}: library: {unknown('library', reference, [*task.libraries, NO_LIBRARY])}")
    return Problem(**vars(_brief(folder, USE_EXCLUDES)), name=name, cases=cases, stored=stored, reference=reference)


def normalised(package: str) -> str:
    return re.sub(r"[-_.]+", "-", package).lower()
