"""Lists every trial of a puzzle run."""

import functools
import re

from ldb.config import Model
from ldb.plan import Obtain, Plan, Stage, Trial
from ldb.prompts import Prompt
from ldb.puzzles import solving
from ldb.puzzles.config import Config
from ldb.puzzles.judging import Panel
from ldb.puzzles.puzzle import Puzzle, load
from ldb.puzzles.results import ASPECTS
from ldb.spend import Spender
from ldb.store import digest

FORFEITS = {"empty": "the answer is empty", "refused": "the model refused"}


def plan(config: Config) -> Plan:
    puzzles, panel, model = load(config.taskset), Panel(config), config.model
    template = question_template(config)
    questions = {puzzle.problem_id: question(template, puzzle) for puzzle in puzzles}
    judged = {f"{puzzle.problem_id}/judge": panel.prompt(puzzle, "(the answer)") for puzzle in puzzles if panel.seats}
    pays = None if model.offline else Spender("solver", model, "answer")
    trials = []
    for attempt in range(1, config.attempts + 1):
        for puzzle in puzzles:
            stage = solving.stage(puzzle, questions[puzzle.problem_id], model, attempt, pays)
            row = blank_row("puzzle", puzzle, attempt) | {"phase": "puzzle", "attempt": attempt, "model": model.name}
            steps = functools.partial(_answer_and_grade, panel, puzzle, stage)
            trials.append(Trial(row, steps, [pays, *panel.owed] if pays else panel.owed))
    prompts = {"puzzle": template.digest} | ({"judge": digest([panel.template.digest, panel.levels])} if judged else {})
    return Plan(
        name=model.title,
        trials=trials,
        reference=model.offline,
        notices=_notices(config),
        prompts={f"{name}/puzzle": text for name, text in questions.items()} | judged,
        protocol={
            "puzzles": {puzzle.problem_id: digest(puzzle.model_dump()) for puzzle in puzzles},
            "prompts": prompts,
            "judge": panel.description,
            "scorer": "lexical" if config.lexical else config.scorer.name,
        },
        manifest={"puzzles": [puzzle.model_dump() for puzzle in puzzles]},
    )


def question_template(config: Config) -> Prompt:
    """Its only variables are the setup's, so no template can show the solver the solution."""
    return Prompt(config.prompts.puzzle, ("scenario", "items", "constraints"), "scenario")


def question(template: Prompt, puzzle: Puzzle) -> str:
    setup = puzzle.setup
    return template.render(scenario=setup.scenario, items=setup.available_items, constraints=setup.constraints)


def blank_row(kind: str, puzzle: Puzzle, which: object) -> dict[str, object]:
    name = puzzle.problem_id
    safe = re.sub(r"[^\w+-]", "_", name, flags=re.ASCII)[:60]
    unique = safe if safe == name else f"{safe}-{digest(name)[:8]}"
    row = {"id": f"{kind}.{unique}.{which}", "problem": name, "has_decoys": bool(puzzle.red_herrings)}
    return dict.fromkeys([*ASPECTS, "answer", "votes"]) | row


async def _answer_and_grade(panel: Panel, puzzle: Puzzle, stage: Stage, trial: Trial, obtain: Obtain) -> None:
    [entry] = await obtain(stage)
    trial.record(entry)
    answer, stop = entry.result["answer"], entry.result["stop"]
    limit = solving.LIMITS.get(stop)
    trial.row |= {"answer": answer, "limit": limit, "flags": ["limit"] if limit else []}
    if forfeit := solving.forfeit(puzzle, answer, stop):
        trial.row |= dict.fromkeys([*ASPECTS, "score"], 0.0) | {"votes": [], "reason": FORFEITS[forfeit]}
        trial.row["flags"].append(forfeit)
    else:
        await panel.grade(puzzle, answer, entry.key, trial, obtain)


def _notices(config: Config) -> list[str]:
    if config.lexical:
        return ["The judge is `lexical`, a word-overlap baseline: it calls no model and does not check the physics."]
    return [
        f"The judge {name} and the solver {config.model.title} are of one family ({_family(judge)}). "
        "Judges tend to favour their own family's answers: compare with another judge=."
        for name, judge in config.judge.items()
        if not config.model.offline and _family(judge) == _family(config.model)
    ]


def _family(model: Model) -> str:
    """As the model's file says, or else the first word of its name: `meta-llama/Llama-3-8B` is of `llama`."""
    name = model.name.rpartition("/")[2].casefold()
    first = re.match(r"[a-z]{2,}", name)
    return (model.family or (first[0] if first else name)).casefold()
