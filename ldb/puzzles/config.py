"""The puzzle benchmark's part of the config."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, TypeAdapter, field_validator

from ldb.config import Model, RunConfig
from ldb.inputs import Strict
from ldb.store import digest


class TaskSet(Strict):
    root: Path | None = None
    problems: list[str] | None = Field(None, min_length=1)

    @field_validator("problems", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> list[str] | None:
        return None if value is None else [str(name) for name in (value if isinstance(value, list) else [value])]


class Prompts(Strict):
    puzzle: str
    judge: str


class Scorer(Strict):
    name: Literal["rubric", "checklist"]


class Config(RunConfig):
    judge: dict[str, Model]
    """The panel, by its members' names. A single judge is a panel of one."""
    votes: int = Field(ge=1, le=100, strict=True)
    taskset: TaskSet
    scorer: Scorer
    prompts: Prompts

    @field_validator("judge", mode="plain")
    @classmethod
    def _panel(cls, value: Any) -> dict[str, Model]:
        if isinstance(value, dict) and "provider" in value:
            panel = {"": Model.model_validate(value)}
        else:
            panel = TypeAdapter(dict[str, Model]).validate_python(value)
        if any(model.provider == "reference" for model in panel.values()):
            raise ValueError("`reference` only plays solutions; the judge that calls no model is judge=lexical")
        if len(panel) > 1 and any(model.offline for model in panel.values()):
            raise ValueError("`lexical` is a baseline and cannot sit on a panel; run it alone")
        if len({digest(model.identity) for model in panel.values()}) < len(panel):
            raise ValueError("two judges are the same model; remove one, and repeat with votes=")
        titles = [model.title for model in panel.values()]
        return {model.title if titles.count(model.title) == 1 else name: model for name, model in panel.items()}

    @field_validator("scorer", "taskset", mode="before")
    @classmethod
    def _for_puzzles(cls, value: Any) -> Any:
        if isinstance(value, dict) and "tool" in value:
            raise ValueError("that scorer measures code; for puzzles choose scorer=rubric or scorer=checklist")
        if isinstance(value, dict) and "tasks" in value:
            raise ValueError("puzzles have no tasks; choose them with taskset.root=PATH and taskset.problems=[..]")
        return value

    @property
    def lexical(self) -> bool:
        return any(model.offline for model in self.judge.values())
