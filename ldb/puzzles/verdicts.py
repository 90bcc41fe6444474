"""Reads a judge's reply. Whatever is not exactly one valid verdict of the judge's own is refused, never repaired."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

from ldb.puzzles.puzzle import Puzzle
from ldb.puzzles.results import ASPECTS

LONGEST = 100_000
"""Characters in one JSON object."""

_OPENING = re.compile(r'\{\s*"')
_REPEATED = "\0repeated"


class Unreadable(Exception):
    """The message is shown to the judge when it is asked again, so it never quotes the reply."""


@dataclass(frozen=True)
class Verdict:
    scores: dict[str, float]
    reasons: dict[str, str]


def rubric(reply: str, answer: str, puzzle: Puzzle) -> Verdict:
    """Three scores, as the judge gives them."""
    reasons = {aspect: f"{aspect}_explanation" for aspect in ASPECTS} | {"overall_feedback": "overall_feedback"}

    def read(given: dict[str, Any]) -> Verdict:
        scores = {aspect: _score(given, aspect) for aspect in ASPECTS}
        return Verdict(scores, {name: str(given[field]) for name, field in reasons.items() if given.get(field)})

    return _only(reply, answer, [*(f"{aspect}_score" for aspect in ASPECTS), *reasons.values()], read)


def _score(given: dict[str, Any], aspect: str) -> float:
    value: Any = given.get(f"{aspect}_score")
    binary = aspect == "red_herring"
    if type(value) not in (int, float) or not (value in (0, 1) if binary else 0 <= value <= ASPECTS[aspect]):
        raise Unreadable(f"{aspect}_score must be {'the number 0 or 1' if binary else 'a number from 0 to 2'}")
    return abs(float(value))


def checks(puzzle: Puzzle) -> dict[str, dict[str, str]]:
    """For each aspect, the checklist's entries by their keys."""
    lists = ("principle", puzzle.physical_principles), ("step", puzzle.solution.steps), ("decoy", puzzle.decoys)
    return {
        aspect: {f"{kind}_{number}": text for number, text in enumerate(texts, 1)}
        for aspect, (kind, texts) in zip(ASPECTS, lists, strict=True)
    }


def checklist(reply: str, answer: str, puzzle: Puzzle) -> Verdict:
    """Three scores, summed from a ruling on each principle, step and decoy."""
    entries, quotable = checks(puzzle), _words(answer)

    def read(given: dict[str, Any]) -> Verdict:
        found = {aspect: [_found(given, key, quotable) for key in own] for aspect, own in entries.items()}
        principles, steps, decoys = found.values()
        scores = 2 * sum(principles) / len(principles), 2 * sum(steps) / len(steps)
        avoided = any(scores) and not any(decoys)
        reasons = {
            aspect: "\n".join(_ruling(text, given[key]) for key, text in own.items()) for aspect, own in entries.items()
        }
        return Verdict(dict(zip(ASPECTS, (*scores, float(avoided)), strict=True)), reasons)

    return _only(reply, answer, [key for own in entries.values() for key in own], read)


def _found(given: dict[str, Any], key: str, quotable: str) -> bool:
    ruling = given.get(key)
    if not isinstance(ruling, dict) or _REPEATED in ruling or not isinstance(ruling.get("found"), bool):
        raise Unreadable(f"{key} must be an object with one `found`, which is true or false")
    evidence = ruling.get("evidence")
    if ruling["found"] and not (
        isinstance(evidence, str) and _words(evidence).strip() and _words(evidence) in quotable
    ):
        raise Unreadable(f"the evidence for {key} must be one unbroken passage, copied from the answer word for word")
    return ruling["found"]


def _ruling(text: str, ruling: dict[str, Any]) -> str:
    outcome = f"Found: “{ruling['evidence']}”" if ruling["found"] else "Not found."
    return f"[{text}] {outcome} {ruling.get('reason') or ''}".rstrip()


def _words(text: str) -> str:
    """A quotation may differ from its source in case, spacing, punctuation and Markdown."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _only(reply: str, answer: str, fields: Collection[str], read: Callable[[dict[str, Any]], Verdict]) -> Verdict:
    """An object that the answer also holds is a quotation, wherever it stands, and is no verdict of the judge's."""
    field = re.compile("(?:" + "|".join(fields) + r""")\\*["']\s*:""")
    planted: list[dict[str, Any]] = []
    if field.search(answer):
        list(_pieces(answer, planted.append))
    verdicts, quoted = [], False
    for piece in _pieces(reply, lambda _: None):
        if isinstance(piece, str) or not piece.keys() & fields:
            if field.search(str(piece)):
                raise Unreadable("the verdict is not one complete JSON object with its fields at the top level")
        elif any(piece.items() <= each.items() for each in planted):
            quoted = True
        elif _REPEATED in piece:
            raise Unreadable("a key is given twice")
        else:
            verdicts.append(read(piece))
    if not verdicts:
        raise Unreadable("its only verdict is copied from the answer" if quoted else "it holds no JSON verdict")
    if any(verdict.scores != verdicts[0].scores for verdict in verdicts):
        raise Unreadable("it holds several verdicts that differ")
    return Verdict(verdicts[-1].scores, {name: encodable(text) for name, text in verdicts[-1].reasons.items()})


def encodable(text: str) -> str:
    """JSON can carry half of an emoji, which no file and no request can."""
    return text.encode(errors="replace").decode()


def _pieces(text: str, notice: Callable[[dict[str, Any]], object]) -> Iterator[dict[str, Any] | str]:
    """The outermost JSON objects, and the text between them. `notice` is called with the inner objects too."""

    def build(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        built = dict(pairs)
        if len(built) < len(pairs):
            built[_REPEATED] = True
        notice(built)
        return built

    decoder, end = json.JSONDecoder(object_pairs_hook=build, strict=False), 0
    for opening in _OPENING.finditer(text):
        if (start := opening.start()) >= end:
            try:
                found, length = decoder.raw_decode(text[start : start + LONGEST])
            except (ValueError, RecursionError):
                continue
            yield from (text[end:start], found)
            end = start + length
    yield text[end:]


READERS = {"rubric": rubric, "checklist": checklist}
