"""What a puzzle is, and how files of them are read."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from ldb import DATA, UserError
from ldb.inputs import Strict, read_with, read_yaml, unknown, validate
from ldb.puzzles.config import TaskSet

SUFFIXES = (".json", ".yaml", ".yml")
MAX_TEXT = 20_000
MAX_ENTRIES = 100

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]
Texts = Annotated[
    list[Text], Field(max_length=MAX_ENTRIES), BeforeValidator(lambda given: [] if given is None else given)
]


class Setup(Strict):
    """All that the solver sees."""

    scenario: Text
    available_items: Texts
    constraints: Texts = Field(default_factory=list)


class Solution(Strict):
    steps: Texts = Field(min_length=1)
    key_insights: Texts = Field(default_factory=list)


class Puzzle(Strict):
    problem_id: Text
    setup: Setup
    physical_principles: Texts = Field(min_length=1)
    red_herrings: Texts = Field(default_factory=list)
    solution: Solution

    @model_validator(mode="after")
    def _decoys_are_items(self) -> Self:
        for herring in self.red_herrings:
            if not (items := self._named_by(herring)):
                raise ValueError(f"red_herrings: {unknown('item', herring, self.setup.available_items)}")
            if len(items) > 1:
                raise ValueError(f"red_herrings: '{herring}' could be '{items[0]}' or '{items[1]}'; write it in full")
        return self

    def _named_by(self, herring: str) -> list[str]:
        """A red herring is an item's name, or the start of it."""
        items = {item.casefold(): item for item in self.setup.available_items}
        name = herring.casefold()
        return [items[name]] if name in items else [item for key, item in items.items() if key.startswith(name)]

    @property
    def decoys(self) -> list[str]:
        return list(dict.fromkeys(self._named_by(herring)[0] for herring in self.red_herrings))

    @property
    def useful_items(self) -> list[str]:
        decoys = self.decoys
        return [item for item in self.setup.available_items if item not in decoys]

    def reference_answer(self) -> str:
        explained = [*self.physical_principles, *self.solution.key_insights]
        return written(explained, self.solution.steps, self.useful_items)


def written(principles: list[str], steps: list[str], items: list[str]) -> str:
    """An answer in the form that solvers are asked for."""
    lines = ["Physical Principles:", *(f"- {principle}" for principle in principles)]
    lines += ["", "Solution Steps:", *(f"{number}. {step}" for number, step in enumerate(steps, 1))]
    return "\n".join([*lines, "", "Required Items:", *(f"- {item}" for item in items)])


def load(taskset: TaskSet) -> list[Puzzle]:
    """In the order of their ids, however they are spread over files."""
    root = (taskset.root or DATA / "puzzles").expanduser()
    found: dict[str, tuple[Path, Puzzle]] = {}
    for path in _files(root):
        for puzzle in _read(path):
            if (name := puzzle.problem_id) in found:
                raise UserError(f"{path}: problem_id: '{name}' is also in {found[name][0]}; give each puzzle its own")
            found[name] = path, puzzle
    if not found:
        raise UserError(f"taskset.root: {root} holds no puzzles; give a .json or .yaml file, or a folder of them")
    for name in taskset.problems or ():
        if name not in found:
            raise UserError(f"taskset.problems: {unknown('puzzle', name, found)}")
    return [found[name][1] for name in sorted(set(taskset.problems or found))]


def _files(root: Path) -> list[Path]:
    if not root.is_dir():
        return [root]
    return sorted(
        path
        for path in root.rglob("*")
        if path.suffix.lower() in SUFFIXES and not any(part.startswith(".") for part in path.relative_to(root).parts)
    )


def _read(path: Path) -> Iterator[Puzzle]:
    data = read_with(path, _json) if path.suffix.lower() == ".json" else read_yaml(path)
    if isinstance(data, list):
        yield from (validate(Puzzle, each, f"{path}, puzzle {number}") for number, each in enumerate(data, 1))
    elif not isinstance(data, dict) or data.keys() & Puzzle.model_fields.keys():
        yield validate(Puzzle, data, path)
    else:
        for name, each in data.items():
            puzzle = validate(
                Puzzle, {"problem_id": name} | each if isinstance(each, dict) else each, f"{path}, {name}"
            )
            if puzzle.problem_id != name.strip():
                raise UserError(f"{path}, {name}: problem_id: is '{puzzle.problem_id}'; make it the same as its key")
            yield puzzle


def _json(text: str) -> Any:
    """As in YAML files, a number stays the text that was typed, and no key may be repeated."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        for key, times in Counter(key for key, _ in pairs).items():
            if times > 1:
                raise ValueError(f"'{key}' is given twice")
        return dict(pairs)

    return json.loads(text, object_pairs_hook=unique, parse_int=str, parse_float=str)
