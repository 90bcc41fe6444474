"""The library benchmark's part of the config."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from ldb.config import Agent, Function, Harness, Limits, Repository, RunConfig
from ldb.inputs import Strict
from ldb.sandbox.providers import Sandbox
from ldb.store import digest

Condition = Literal["authored", "production", "none"]


def _listed(value: Any) -> Any:
    """`conditions=none` means `conditions=[none]`."""
    if value is None:
        return None
    return list(dict.fromkeys(map(str, value if isinstance(value, list) else [value])))


class TaskSet(Repository):
    root: Path | None = None
    tasks: list[str] | None = Field(default=None, min_length=1)
    problems: list[str] | None = Field(default=None, min_length=1)

    _lists = field_validator("tasks", "problems", mode="before")(_listed)


class Prompts(Repository):
    design: str
    use: str
    no_library: str


class Scorer(Strict):
    name: str
    tool: Literal["tree-sitter", "radon"] | Function
    guards: bool


PUBLISHED = Scorer.model_construct(name="published", tool="tree-sitter", guards=False)


class PhaseLimits(Strict):
    design: Limits
    use: Limits


class Config(RunConfig):
    harness: Harness
    implementers: dict[str, Agent] = Field(min_length=1)
    taskset: TaskSet
    scorer: Scorer
    sandbox: Sandbox
    environment: Literal["auto", "image", "native"]
    conditions: list[Condition] = Field(min_length=1)
    prompts: Prompts
    limits: PhaseLimits
    production: list[str]
    library: Path | None
    design_only: bool
    paper: bool

    _lists = field_validator("conditions", "production", mode="before")(_listed)

    @property
    def designer(self) -> Agent:
        return Agent(model=self.model, harness=self.harness)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len({digest(agent.identity) for agent in self.implementers.values()}) < len(self.implementers):
            raise ValueError("implementers: two have the same model and harness; remove one, and repeat with attempts=")
        if (self.library or self.design_only) and "authored" not in self.conditions:
            raise ValueError("conditions: `library` and `design_only` need `authored` among the conditions; add it")
        if self.library and self.design_only:
            raise ValueError("design_only: nothing is designed when `library` is given; leave one of them out")
        return self
