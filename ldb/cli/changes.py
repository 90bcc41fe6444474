"""The two sides of a review, as Markdown. Whatever comes from a file is put in a code span or a code block."""

import difflib
import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ldb.cli.snapshot import Subject
from ldb.report.boards import differences
from ldb.secrets import scrub

MOST_BLOCKS, MOST_LINES, MOST_CHARACTERS, MOST_NAMES = 40, 80, 2000, 6
CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@dataclass
class Block:
    """One difference, shown once however many experiments and prompts have it."""

    kind: str
    lines: list[str]
    subjects: dict[str, None] = field(default_factory=dict)
    places: dict[str, None] = field(default_factory=dict)


def markdown(ref: str, before: dict[str, Subject], after: dict[str, Subject], changed: Collection[str]) -> str:
    rows, blocks, explained = [], dict[object, Block](), set[object]()
    for name in sorted(before | after, key=lambda name: (not _is_experiment(name), name not in changed, name)):
        old, new = before.get(name), after.get(name)
        if old is None and name.split()[0] not in changed:
            continue
        found = [*_configs(old, new), *_prompts(old, new)] if old and new else []
        separated = _separated(old, new) if old and new else []
        effects = {*separated, *(identity for identity, block, _ in found if block.kind != "Config")}
        if _is_experiment(name) or name in changed:
            touched = found or separated or not (old and new) or _figures(old) != _figures(new)
        else:  # An option's file is as it was, but it may reach tasks or templates that no experiment does.
            touched = bool(effects - explained)
        if not touched and name not in changed:
            continue
        explained |= effects
        rows.append(_row(name, old, new, separated))
        for identity, block, place in found:
            kept = blocks.setdefault(identity, block)
            kept.subjects[name] = None
            kept.places |= dict.fromkeys(place)
    table = ["| Config | Trials | Estimated cost | Earlier results comparable |", "|---|---|---|---|", *rows]
    broken = sum(bool(subject.broken) for subject in after.values())
    parts = [
        f"# Review against {_code(ref)}",
        f"{len(after)} configs composed: {len(rows)} touched, {broken} broken.",
        "\n".join(table) if rows else "No change to any experiment was found.",
        *_notes("Broken", {name: subject.broken for name, subject in after.items()}),
        *_notes("Not fully checked", {name: subject.unchecked for name, subject in after.items()}),
        *_notes("Broken at the ref", {name: subject.broken for name, subject in before.items()}),
        *_details(sorted(blocks.values(), key=lambda block: block.kind)),
    ]
    return "\n\n".join(parts)


def _is_experiment(name: str) -> bool:
    return name.startswith(("benchmark=", "experiment="))


def _figures(subject: Subject | None) -> object:
    return subject and (subject.trials, subject.cost, list(subject.configs))


def _configs(old: Subject, new: Subject) -> Iterator[tuple[object, Block, list[str]]]:
    """The changed keys, by the runs of a sweep that have them."""
    shared = [label for label in new.configs if label in old.configs]
    changes = {}
    for label in shared:
        first, second = old.configs[label], new.configs[label]
        changes[label] = [
            f"{sign}{key}: {json.dumps(config[key], ensure_ascii=False)}"
            for key in first | second
            for sign, config in (("-", first), ("+", second))
            if key in config and (key in first, first.get(key)) != (key in second, second.get(key))
        ]
    alike = len({tuple(lines) for lines in changes.values()}) == 1
    for label, lines in changes.items():
        if lines:
            yield tuple(lines), Block("Config", lines), [label] * (len(new.configs) > 1 and not alike)
    lines = [
        f"{sign}{label}" for sign, side in (("-", old), ("+", new)) for label in side.configs if label not in shared
    ]
    if lines and old.configs and new.configs:
        yield tuple(lines), Block("Runs", lines), []


def _prompts(old: Subject, new: Subject) -> Iterator[tuple[object, Block, list[str]]]:
    for name in old.prompts | new.prompts if old.protocols and new.protocols else ():
        first, second = old.prompts.get(name, ""), new.prompts.get(name, "")
        if first != second:
            lines = list(difflib.unified_diff(_lines(first), _lines(second), lineterm="", n=2))[2:]
            yield tuple(line for line in lines if line[0] in "+-"), Block("Prompt", lines), [name]


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _separated(old: Subject, new: Subject) -> list[str]:
    """The parts of the protocol by which a report would now keep earlier results apart."""
    shared = old.protocols.keys() & new.protocols.keys()
    pairs = [(old.protocols[label], new.protocols[label]) for label in shared]
    if old.protocols and not shared:
        pairs = [(next(iter(old.protocols.values())), protocol) for protocol in new.protocols.values()]
    found = (differences(*pair).items() for pair in pairs)
    return sorted({f"{aspect}.{part}".rstrip(".") for each in found for aspect, parts in each for part in parts})


def _row(name: str, old: Subject | None, new: Subject | None, separated: list[str]) -> str:
    if not (old and new):
        verdict = "new" if new else "removed"
    elif new.broken or not (old.protocols and new.protocols):
        verdict = "unknown"
    else:
        verdict = f"**no**: {_names(separated)}" if separated else "yes"
    sides = [side for side in (old, new) if side]
    trials = _change("unknown" if side.trials is None else f"{side.trials:,}" for side in sides)
    cost = _change(side.cost.replace("$", "\\$") for side in sides)
    cells = [_code(sides[-1].command or name), trials, cost, "**broken**" if new and new.broken else verdict]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def _change(values: Iterable[str]) -> str:
    return " → ".join(dict.fromkeys(values))


def _notes(title: str, notes: dict[str, str | None]) -> Iterator[str]:
    names = defaultdict(list)
    for name, note in notes.items():
        if note:
            names[note].append(name)
    if names:
        yield f"## {title}"
    for note, each in names.items():
        yield f"{_names(each)}\n\n{_fenced('text', note.splitlines())}"


def _details(blocks: list[Block]) -> Iterator[str]:
    for block in blocks[:MOST_BLOCKS]:
        places = f" Where: {_names(block.places)}." if block.places else ""
        yield f"## {block.kind}\n\nIn {_names(block.subjects)}.{places}\n\n{_fenced('diff', block.lines)}"
    if rest := blocks[MOST_BLOCKS:]:
        yield f"{len(rest)} more differences are not shown, in {_names({n: 0 for b in rest for n in b.subjects})}."


def _names(names: Collection[Any]) -> str:
    more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return ", ".join(map(_code, list(names)[:MOST_NAMES])) + more


def _printable(text: str) -> str:
    text = scrub(text)  # Before it is cut: half a key would no longer be recognised.
    cut = text[:MOST_CHARACTERS] + "…" * (len(text) > MOST_CHARACTERS)
    return CONTROLS.sub(lambda match: ascii(match[0])[1:-1], cut)


def _ticks(text: str, least: int) -> str:
    return "`" * max(least, 1 + max(map(len, re.findall("`+", text)), default=0))


def _code(text: str) -> str:
    text = _printable(text)
    ticks, space = _ticks(text, 1), " " * ("`" in text)
    return f"{ticks}{space}{text}{space}{ticks}"


def _fenced(kind: str, lines: list[str]) -> str:
    more = [f"… and {len(lines) - MOST_LINES} more lines"] * (len(lines) > MOST_LINES)
    text = "\n".join([*map(_printable, lines[:MOST_LINES]), *more])
    return f"{_ticks(text, 3)}{kind}\n{text}\n{_ticks(text, 3)}"
