"""Loads tasks in the published layout."""

import json
import re
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from ldb import DATA, UserError, cache, metrics
from ldb.inputs import read_text, read_with, read_yaml, unknown, validate
from ldb.library import languages
from ldb.library.cases import Cases, read_cases
from ldb.library.config import TaskSet
from ldb.library.schemas import NO_LIBRARY, Artifact, LibraryFile, Settings, Stored, TaskFile
from ldb.store import digest
from ldb.tree import Tree

ALWAYS_EXCLUDED = (".venv", "bin/python*")
DESIGN_EXCLUDES = ("__pycache__", "*.pyc", ".*_cache", ".git", "target", "node_modules", "dist-newstyle")
USE_EXCLUDES = (*DESIGN_EXCLUDES, "build", "dist")
SETUP_FILES = ("setup.sh", "ldb-library-setup.sh", "ldb-problem-setup.sh")
_COMMENT = re.compile(r"\s*(#|<!--|//|--)")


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


@dataclass(frozen=True, eq=False)
class Brief:
    """What an agent is asked to do, in either phase."""

    folder: Path
    instruction: str
    settings: Settings
    excludes: tuple[str, ...]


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


def _dropped(path: str) -> bool:
    """The published runner leaves these out of a problem, as it does caches."""
    return path.rpartition("/")[2] == "environment"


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
        excludes = tuple(name for each in settings.artifacts if isinstance(each, Artifact) for name in each.exclude)
    return Brief(folder, _instruction(folder / "instruction.md"), settings, (*excludes, *ALWAYS_EXCLUDED))


def _instruction(path: Path) -> str:
    lines = read_text(path).split("\n")
    start = 0
    while start < len(lines) and (not lines[start].strip() or _is_canary(lines[start])):
        start += 1
    if start == len(lines):
        raise UserError(f"{path}: is empty; write the instruction")
    return "\n".join(lines[start:]).rstrip() + "\n"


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
