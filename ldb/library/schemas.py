"""What a task's files may hold: task.yaml, a library's config.yaml, task.toml and static_reference.json."""

import math
import re
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, PositiveFloat, PositiveInt, field_validator, model_validator

from ldb import metrics
from ldb.inputs import Strict, unknown
from ldb.library import languages

NO_LIBRARY = "no-library"


def _plain(name: str) -> str:
    if not re.fullmatch(r"\w[\w.+ -]{0,79}", name):
        raise ValueError("should be a plain name: letters, digits, spaces and . _ + -")
    return name


Name = Annotated[str, AfterValidator(_plain)]


class TaskFile(Strict):
    library_name: str
    language: str
    problems: list[Name] = Field(min_length=1)
    existing_libraries: dict[str, str] = Field(default_factory=dict)
    spine: str | None = None
    existing_library_problems: dict[str, list[str]] = Field(default_factory=dict)
    replay_install_cmd: str | None = None

    @field_validator("library_name")
    @classmethod
    def _package(cls, name: str) -> str:
        if not re.fullmatch(r"[@\w][\w./-]*", name):
            raise ValueError("should be a package's name: letters, digits and . _ - / @, without spaces")
        return name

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


class _Section(BaseModel):
    """task.toml is Harbor's, and has many keys that mean nothing here."""

    timeout_sec: PositiveFloat | None = None
    cpus: PositiveInt | None = None
    memory_mb: PositiveInt | None = None
    storage_mb: PositiveInt | None = None
    env: dict[str, str] = Field(default_factory=dict)


class Artifact(BaseModel):
    exclude: list[str] = Field(default_factory=list)


class Settings(BaseModel):
    agent: _Section = _Section()
    verifier: _Section = _Section()
    environment: _Section = _Section()
    artifacts: list[Artifact | str] | None = None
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


class Stored(BaseModel):
    library: str
    metrics: dict[str, float]

    @field_validator("metrics")
    @classmethod
    def _scored(cls, found: dict[str, float]) -> dict[str, float]:
        for name in metrics.METRICS:
            if not 0 <= found.get(name, -1) < math.inf:
                raise ValueError(
                    f"needs `{name}`, a number from 0 up; or remove the file to have the reference measured"
                )
        return {name: int(found[name]) if name != "halstead_volume" else found[name] for name in metrics.METRICS}
