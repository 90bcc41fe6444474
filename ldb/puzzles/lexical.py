"""A judge that calls no model and understands nothing: the baseline that a real judge has to beat."""

import re

from ldb.puzzles.puzzle import Puzzle
from ldb.puzzles.verdicts import Verdict

STEM = 5
_COMMON = re.compile(r"the|and|for|with|that|this|from|into|onto|its|are|can|will|then|than|has|have|each|one|you")
_ITEMS = re.compile(r"required items", re.IGNORECASE)
DISMISSAL = re.compile(r"\b(no|not|none|never|without|ignore|decoys?|herrings?|useless|irrelevant|unnecessary)\b|n't")


def words(text: str) -> set[str]:
    found = re.findall(r"\w{3,}", text.casefold())
    telling = {word.removesuffix("s")[:STEM] for word in found if not _COMMON.fullmatch(word)}
    return telling or set(text.casefold().split())


def share(wanted: set[str], given: set[str]) -> float:
    return len(wanted & given) / len(wanted)


def grade(puzzle: Puzzle, answer: str) -> Verdict:
    given = words(answer) | set(answer.casefold().split())
    principles, steps = (
        sum(share(words(text), given) for text in texts) / len(texts)
        for texts in (puzzle.physical_principles, puzzle.solution.steps)
    )
    used = _decoys_used(puzzle, answer)
    return Verdict(
        {
            "physical_understanding": round(2 * principles, 2),
            "solution_path": round(2 * steps, 2),
            "red_herring": float(principles + steps > 0 and not used),
        },
        {
            "physical_understanding": f"Has {principles:.0%} of the words of the reference's principles.",
            "solution_path": f"Has {steps:.0%} of the words of the reference's steps.",
            "red_herring": f"Decoys listed as needed: {', '.join(used) or 'none'}.",
        },
    )


def _decoys_used(puzzle: Puzzle, answer: str) -> list[str]:
    """Those named, and not dismissed, in the answer's list of items or, if it has none, anywhere."""
    lines = [words(line) for line in _ITEMS.split(answer)[-1].casefold().splitlines() if not DISMISSAL.search(line)]
    innocent = {word for item in puzzle.useful_items for word in words(item)}
    return [
        decoy
        for decoy in puzzle.decoys
        if any(share(words(decoy), line) >= 0.5 and (words(decoy) & line) - innocent for line in lines)
    ]
