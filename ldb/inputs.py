"""Reads the files that users write into typed objects, with errors that name the file, the field and the remedy."""

import difflib
import json
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from ldb import UserError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 64
MAX_VALUES = 1_000_000

Typed = TypeVar("Typed", bound=BaseModel)


class Strict(BaseModel):
    """A frozen record that refuses keys it does not know, so that a typo cannot turn a feature off."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data if isinstance(data, dict) else ():
            if key not in known:
                raise ValueError(unknown("key", str(key), known))
        return data


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """The sentence for a name that is not one of the choices."""
    valid = sorted(choices)
    close = difflib.get_close_matches(name.lower(), valid, n=1)
    hint = f" Did you mean '{close[0]}'?" if close else ""
    return f"unknown {kind} '{name}'.{hint} Valid choices: {', '.join(valid) or 'none'}"


def validate(kind: type[Typed], data: Any, source: object) -> Typed:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        raise UserError("\n".join(f"{source}: {_explain(fault)}" for fault in error.errors()[:10])) from None


def _explain(fault: Mapping[str, Any]) -> str:
    """Leaves the offending value out: it may be a key typed in the wrong place."""
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]).lstrip(".")
    message = {
        "missing": "is missing; add it",
        "model_type": "should be a mapping of `key: value` lines",
        "string_type": "should be text; put it in quotes",
    }.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    if fault["type"].endswith("_type") and fault["input"] is None:
        message = "is empty; fill it in"
    return f"{field}: {message}" if field else message


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB; split it")
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise UserError(f"{path}: no such file; create it or correct the path") from None
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}; it should be a readable file") from None
    except UnicodeDecodeError:
        raise UserError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def read_with(path: Path, parse: Callable[[str], Any]) -> Any:
    """A JSON or TOML file, given its `loads`."""
    try:
        return parse(read_text(path))
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: cannot be parsed: {error}. Correct its syntax") from None


def read_yaml(path: Path, json_key: str | None = None) -> Any:
    """Every scalar but null stays the text that was typed (`1.10`, `no`, `2027-01-02`); the schema gives it its type.

    Only below `json_key`, where there is no schema, do unquoted numbers and booleans mean what they do in JSON.
    """
    text = read_text(path)
    budget = iter(range(MAX_VALUES))

    def build(node: yaml.Node, typed: bool, depth: int) -> Any:
        where = f"{path}, line {node.start_mark.line + 1}"
        if depth > MAX_DEPTH or next(budget, None) is None:
            raise UserError(f"{where}: its anchors expand past {MAX_DEPTH} levels or {MAX_VALUES:,} values")
        if isinstance(node, yaml.ScalarNode):
            return _scalar(node, typed)
        if isinstance(node, yaml.SequenceNode):
            return [build(item, typed, depth + 1) for item in node.value]
        inherited: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise UserError(f"{where}: a key must be plain text; put text that starts with {{ or [ in quotes")
            if key.value in own:
                raise UserError(f"{path}, line {key.start_mark.line + 1}: '{key.value}' is given twice; remove one")
            built = build(value, typed or key.value == json_key, depth + 1)
            if key.tag.endswith(":merge") and isinstance(built, dict):
                inherited |= built
            else:
                own[key.value] = built
        return inherited | own

    try:
        nesting = 0
        for event in yaml.parse(text, yaml.CSafeLoader):  # Composing recurses in C, so look before it does.
            nesting += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if nesting > MAX_DEPTH:
                raise UserError(f"{path}: nested deeper than the limit of {MAX_DEPTH} levels; flatten it")
        root = yaml.compose(text, yaml.CSafeLoader)
    except yaml.YAMLError as error:
        detail = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        raise UserError(f"{path}: not valid YAML: {detail}. Indent with spaces and quote odd text") from None
    if root is None:
        raise UserError(f"{path}: the file is empty; fill it in")
    return build(root, False, 0)


def _scalar(node: yaml.ScalarNode, typed: bool) -> Any:
    if node.tag.endswith(":null"):
        return None
    if typed and not node.style:
        try:
            return json.loads(node.value.lower())
        except ValueError:
            pass
    return node.value
