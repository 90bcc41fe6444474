"""Asks the solver one puzzle."""

import re
from typing import TYPE_CHECKING

from ldb.config import Model
from ldb.plan import Outcome, Stage
from ldb.puzzles.lexical import words
from ldb.puzzles.puzzle import Puzzle
from ldb.puzzles.verdicts import encodable
from ldb.spend import Spender
from ldb.store import stage_key

if TYPE_CHECKING:
    from inspect_ai.model import ModelOutput

REVISION = 1
LIMITS = {"max_tokens": "tokens", "model_length": "context"}
LONGEST_REFUSAL = 400

_DECLINES = re.compile(
    r"\bI(?:.m| am)? (?:can.?t|cannot|can not|won.t|will not|unable to|not able to|refuse to)"
    r"(?: be able to)? (?:help|assist|answer|comply|provide|fulfil|do th|solve th)|\bI (?:must |have to )?decline\b",
    re.IGNORECASE,
)


async def ask(prompt: str) -> tuple[str, "ModelOutput"]:
    """One exchange with the stage's model, added to its transcript. Returns the reply's text and the whole reply."""
    from inspect_ai.model import ChatMessageUser

    from ldb.agents import models

    calls, question = models.current.get(), ChatMessageUser(content=prompt)
    try:
        output = await calls.model.generate([question])
    except Exception as error:
        raise calls.failure or error from None
    calls.messages += [question, output.message]
    rejected = output.stop_reason == "model_length" and output.usage is None  # Its text is the server's error.
    return "" if rejected else encodable(output.completion), output


def stage(puzzle: Puzzle, prompt: str, model: Model, attempt: int, spender: Spender | None) -> Stage:
    played = puzzle.reference_answer() if model.offline else None

    async def work() -> Outcome:
        if played:
            return Outcome({"answer": played, "stop": "stop"})
        answer, output = await ask(prompt)
        return Outcome({"answer": answer, "stop": output.stop_reason})

    key = stage_key(
        "answer",
        REVISION,
        model=model.identity,
        puzzle=puzzle.problem_id,
        prompt=prompt,
        attempt=attempt,
        played=played,
    )
    return Stage(key, work, prompt=prompt, spender=spender)


def forfeit(puzzle: Puzzle, answer: str, stop: str) -> str | None:
    """Why an answer scores 0 without a judge. A refusal in words is short and names no item; judges see the rest."""
    if stop == "content_filter":
        return "refused"
    if not re.search(r"\w", answer):
        return "empty"
    declines = len(answer) <= LONGEST_REFUSAL and _DECLINES.search(answer)
    return "refused" if declines and not words(" ".join(puzzle.setup.available_items)) & words(answer) else None
