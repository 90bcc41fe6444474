"""Checks a set of puzzles for the faults that can be found without a model. It cannot check their physics."""

import functools
import re
from collections.abc import Iterator

from ldb.plan import Fault, Obtain, Plan, Trial
from ldb.puzzles import lexical
from ldb.puzzles.config import Config
from ldb.puzzles.judging import Panel
from ldb.puzzles.plan import question, question_template
from ldb.puzzles.puzzle import Puzzle, load
from ldb.puzzles.results import TOP


def plan(config: Config) -> Plan:
    puzzles, template, panel = load(config.taskset), question_template(config), Panel(config)
    first: dict[str, str] = {}
    trials = []
    for puzzle in puzzles:
        panel.prompt(puzzle, puzzle.reference_answer())
        asked = question(template, puzzle)
        twin = first.setdefault(asked, puzzle.problem_id)
        trials.append(Trial({"id": puzzle.problem_id}, functools.partial(_check, puzzle, asked, twin)))
    return Plan("verify", trials, {}, True, {})


async def _check(puzzle: Puzzle, asked: str, twin: str, trial: Trial, obtain: Obtain) -> None:
    reference, copied = (
        sum(lexical.grade(puzzle, text).scores.values()) for text in (puzzle.reference_answer(), asked)
    )
    faults = list(_faults(puzzle, asked))
    if twin != puzzle.problem_id:
        faults.append(f"setup: is the same as that of {twin}; remove one")
    if copied >= reference:
        faults.append("setup: a copy of the question scores as much as the reference; take the solution out of it")
    if faults:
        raise Fault("; ".join(faults))
    trial.row["reason"] = f"by word overlap the reference scores {reference:g} of {TOP:g}, the question {copied:.2f}"


def _faults(puzzle: Puzzle, asked: str) -> Iterator[str]:
    items = [item.casefold() for item in puzzle.setup.available_items]
    for item in sorted({item for item in items if items.count(item) > 1}):
        yield f"setup.available_items: '{item}' is listed twice; give its number in one entry"
    for number, step in enumerate(puzzle.solution.steps):
        if step.casefold() in asked.casefold():
            yield f"solution.steps[{number}]: the solver is shown it word for word; take it out of the setup"
        for decoy in puzzle.decoys:
            named = re.search(rf"(?<!\w){re.escape(decoy)}(?!\w)", step, re.IGNORECASE)
            if named and not lexical.DISMISSAL.search(step.casefold()) and not _within_another(puzzle, decoy):
                yield f"solution.steps[{number}]: uses the decoy '{decoy}'; take it out of red_herrings"


def _within_another(puzzle: Puzzle, decoy: str) -> bool:
    return any(decoy.casefold() in item.casefold() for item in puzzle.useful_items)
