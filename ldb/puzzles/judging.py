"""Gathers a panel's votes on an answer, and makes one grade of them."""

import itertools
from dataclasses import asdict
from statistics import median
from typing import Any

from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_attempt

from ldb import DATA
from ldb.inputs import read_text
from ldb.plan import Fault, Obtain, Outcome, Stage, Trial
from ldb.prompts import Prompt
from ldb.puzzles import lexical, verdicts
from ldb.puzzles.config import Config
from ldb.puzzles.puzzle import Puzzle
from ldb.puzzles.results import ASPECTS
from ldb.puzzles.solving import ask
from ldb.puzzles.verdicts import Unreadable, Verdict
from ldb.spend import Spender
from ldb.store import TRANSCRIPT, digest, stage_key

REVISION = 1
ASKS = 3
VARIABLES = ("scenario", "items", "constraints", "principles", "steps", "insights", "decoys", "checks", "levels")
LEVELS = DATA / "templates" / "levels.md"
STOPS = {
    "max_tokens": "it was cut off at the limit on its tokens",
    "model_length": "it did not fit the context window",
    "content_filter": "it was a refusal",
}

Seat = tuple[str, int]
"""A judge's name, and the number of its vote."""
Vote = dict[str, Any]


class Panel:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.template = Prompt(config.prompts.judge, (*VARIABLES, "answer", "tag"), "answer")
        self.levels = read_text(LEVELS).strip()
        self.spenders = {name: Spender("judge", model, config.scorer.name) for name, model in config.judge.items()}
        self.seats = [] if config.lexical else list(itertools.product(config.judge, range(1, config.votes + 1)))

    @property
    def owed(self) -> list[Spender]:
        return [self.spenders[name] for name, _ in self.seats]

    @property
    def description(self) -> str:
        if self.config.lexical:
            return "lexical (a word-overlap baseline, not a model)"
        judges = sorted(f"{name} [{digest(model.identity)[:8]}]" for name, model in self.config.judge.items())
        return ", ".join(judges) + f", {self.config.votes} votes each" * (self.config.votes > 1)

    def prompt(self, puzzle: Puzzle, answer: str) -> str:
        return self.template.render(
            scenario=puzzle.setup.scenario,
            items=puzzle.setup.available_items,
            constraints=puzzle.setup.constraints,
            principles=puzzle.physical_principles,
            steps=puzzle.solution.steps,
            insights=puzzle.solution.key_insights,
            decoys=puzzle.decoys,
            checks={key: text for own in verdicts.checks(puzzle).values() for key, text in own.items()},
            levels=self.levels,
            answer=answer,
            tag=f"answer-{digest(answer)[:16]}",  # No answer can hold its own hash, so none can close the tag.
        )

    async def grade(self, puzzle: Puzzle, answer: str, origin: str, trial: Trial, obtain: Obtain) -> None:
        """Fills the row's scores and votes. `origin` tells apart equal answers that must not share their votes."""
        if self.config.lexical:
            votes = [_vote(("lexical", 1), asdict(lexical.grade(puzzle, answer)))]
        else:
            votes = await self._gather(puzzle, answer, origin, trial, obtain)
        scores = {aspect: median(vote[aspect] for vote in votes) for aspect in ASPECTS}
        trial.row |= scores | {"score": sum(scores.values()), "votes": votes}
        if len(votes) < len(self.seats):
            trial.row["flags"].append("short_handed")
            trial.row["reason"] = f"only {len(votes)} of {len(self.seats)} votes could be read"
        if any(vote[aspect] != scores[aspect] for vote in votes for aspect in ASPECTS):
            trial.row["flags"].append("split")

    async def _gather(self, puzzle: Puzzle, answer: str, origin: str, trial: Trial, obtain: Obtain) -> list[Vote]:
        """An unreadable vote is saved like any other, so a panel that has its majority never pays for it again.

        A panel without one gets a further round for the missing votes: one new round in each invocation.
        """
        prompt = self.prompt(puzzle, answer)
        votes: dict[Seat, Vote] = {}
        asked: list[Seat] = []
        for round_ in itertools.count(1):
            unread = []
            for seat in [seat for seat in self.seats if seat not in votes]:
                [entry] = await obtain(self._stage(puzzle, answer, prompt, [origin, round_], seat, asked))
                log = f"logs/{trial.row['id']}.vote{self.seats.index(seat) + 1}{f'.round{round_}' * (round_ > 1)}.eval"
                trial.attach(log, entry.folder / TRANSCRIPT)
                if "unreadable" in entry.result:
                    unread.append((seat[0], entry.result["unreadable"]))
                else:
                    votes[seat] = _vote(seat, entry.result) | {"transcript": log}
            if 2 * len(votes) > len(self.seats):
                break
            if asked:
                counted = f"{len(votes)} of {len(self.seats)} votes are valid; " * (len(self.seats) > 1)
                raise Fault(f"{counted}the judge {unread[0][0]} gave no usable reply in {ASKS} tries: {unread[0][1]}")
            trial.owed += [self.spenders[name] for name, _ in unread]
        return [votes[seat] for seat in self.seats if seat in votes]

    def _stage(self, puzzle: Puzzle, answer: str, prompt: str, origin: object, seat: Seat, asked: list[Seat]) -> Stage:
        spender, scorer = self.spenders[seat[0]], self.config.scorer.name

        async def work() -> Outcome:
            asked.append(seat)
            try:
                verdict = await self._verdict(puzzle, answer, prompt)
            except Unreadable as fault:
                return Outcome({"unreadable": str(fault)})
            return Outcome(asdict(verdict) | {"score": sum(verdict.scores.values())})

        judge = spender.model.identity
        key = stage_key("judge", REVISION, origin=origin, prompt=prompt, judge=judge, scorer=scorer, vote=seat[1])
        return Stage(key, work, grades=True, prompt=prompt, spender=spender)

    async def _verdict(self, puzzle: Puzzle, answer: str, prompt: str) -> Verdict:
        """A judge that is asked again is told what was wrong, and does not see its earlier reply."""
        complaint = ""

        async def once() -> Verdict:
            nonlocal complaint
            reply, output = await ask(prompt + complaint)
            try:
                if output.stop_reason in STOPS:
                    raise Unreadable(STOPS[output.stop_reason])
                return verdicts.READERS[self.config.scorer.name](reply, answer, puzzle)
            except Unreadable as fault:
                complaint = f"\n\nAn earlier reply to this could not be used: {fault}. Reply with one JSON object."
                raise

        again = AsyncRetrying(retry=retry_if_exception_type(Unreadable), stop=stop_after_attempt(ASKS), reraise=True)
        return await again(once)


def _vote(seat: Seat, verdict: dict[str, Any]) -> Vote:
    return {"judge": seat[0], "vote": seat[1], **verdict["scores"], "reasons": verdict["reasons"]}
