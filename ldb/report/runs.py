"""Finds and reads run directories."""

import functools
import json
import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, with_config
from pydantic_core import from_json
from typing_extensions import TypedDict

from ldb import UserError
from ldb.inputs import read_text, validate
from ldb.rundir import FORMAT
from ldb.stats import Row

REMEDY = "run its command again to rewrite it from the store"


class Spend(BaseModel):
    tokens: int = 0
    cost: float | None = None


class Manifest(BaseModel, extra="allow"):
    benchmark: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
    name: str
    created: datetime
    reference: bool
    protocol: dict[str, Any]
    paper: bool = False
    overrides: list[str] = []
    environments: dict[str, str] = {}
    spend: dict[str, Spend] = {}
    notices: list[str] = []


@with_config(ConfigDict(extra="allow", allow_inf_nan=False, strict=True))
class _Common(TypedDict):
    """What the rows of every benchmark have."""

    id: str
    status: Literal["scored", "error", "pending"]
    score: float | None
    flags: list[str]
    key: NotRequired[str | None]
    date: NotRequired[str | None]
    cost: NotRequired[float | None]


@dataclass(eq=False)
class Run:
    directory: Path
    manifest: Manifest
    rows: list[Row]
    """Not to be changed: runs may share them."""
    number: int
    """Its place among the runs of one report."""

    @property
    def complete(self) -> bool:
        return all(row["status"] == "scored" for row in self.rows)

    def require(self, rows: Sequence[Row], fields: set[str], scored: Sequence[str]) -> None:
        """Refuses rows that lack one of the fields, or that are scored and lack a number for one of `scored`."""
        for row in rows:
            missing = fields - row.keys()
            if row["status"] == "scored":
                missing.update(name for name in scored if not isinstance(row.get(name), int | float))
            if missing:
                raise UserError(f"{self.directory / 'trials.jsonl'}: {row['id']}: {min(missing)}: is missing; {REMEDY}")


def load(paths: Sequence[Path]) -> list[Run]:
    """Every run at or below the paths, once each."""
    found: dict[Path, None] = {}
    for path in paths:
        if not path.is_dir():
            raise UserError(f"{path}: not a folder; give the output_dir of a run or a sweep")
        below = dict.fromkeys(_find(path.resolve()))
        if not below:
            raise UserError(f"{path}: no run here or below (no trials.jsonl); give the output_dir of a run or a sweep")
        found |= below
    check = TypeAdapter[Any](_Common).validator.validate_python
    parse = functools.cache(lambda line: check(from_json(line)))  # Most of a sweep's lines are its shared baselines.
    return [
        Run(folder, _manifest(folder / "manifest.json"), _rows(folder / "trials.jsonl", parse), number)
        for number, folder in enumerate(found)
    ]


def _find(root: Path) -> Iterator[Path]:
    """Never looks inside a run, whose workspaces hold whatever agents wrote."""
    for folder, children, files in os.walk(root):
        children[:] = sorted(name for name in children if not name.startswith("."))
        if "trials.jsonl" in files:
            children.clear()
            yield Path(folder)


def _manifest(path: Path) -> Manifest:
    try:
        data = json.loads(read_text(path))
    except ValueError as error:
        raise UserError(f"{path}: not valid JSON ({error}); {REMEDY}") from None
    found = data.get("format") if isinstance(data, dict) else None
    if found != FORMAT:
        raise UserError(f"{path}: format: is {found!r}, and this ldb reads {FORMAT}; use the ldb that wrote the run")
    return validate(Manifest, data, path)


def _rows(path: Path, parse: Callable[[str], Row]) -> list[Row]:
    rows = []
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for line in lines:
                rows.append(parse(line) if line.strip() else None)
    except ValidationError as error:
        fault = error.errors()[0]
        field = "".join(f"{part}: " for part in fault["loc"])
        raise UserError(f"{path}, line {len(rows) + 1}: {field}{fault['msg']}; {REMEDY}") from None
    except (ValueError, OSError) as error:
        raise UserError(f"{path}, line {len(rows) + 1}: not readable as JSON ({error}); {REMEDY}") from None
    if not any(rows):
        raise UserError(f"{path}: holds no trials; {REMEDY}")
    return [row for row in rows if row]
