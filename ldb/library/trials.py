"""Every trial of a run, in the order in which to start them."""

import functools
import itertools
import re
from typing import Any

from ldb.config import Agent
from ldb.library import tasks
from ldb.library.bench import AUTHORED, Bench
from ldb.library.config import Config
from ldb.plan import Fault, Obtain, Row, Trial
from ldb.spend import Spender

# Dollars, from the paper's leaderboard. A problem's are those of its implementers; `authored` is the designers' median.
PROBLEM_COSTS = {"authored": 0.19, "production": 0.24, "none": 0.10}
DESIGN_COSTS = {
    "claude-opus-5-5": 9.62,
    "claude-fable-5-1": 14.81,
    "gpt-6-astra": 3.63,
    "kimi-k3": 8.70,
    "glm-5.3": 21.06,
    "grok-4.6": 2.63,
    "gpt-5.6-sol": 2.14,
    "gpt-6-sol": 0.30,
    "deepseek-v4-pro": 0.31,
}


def listed(config: Config, benches: list[Bench], obstacles: dict[Bench, str], designer: str) -> list[Trial]:
    trials: list[Trial] = []
    spenders = _spenders(config)
    cells = [] if config.design_only else _cells(config, benches)
    for attempt in range(1, config.attempts + 1):
        designs = {}
        for bench in benches if AUTHORED in config.conditions and not config.library else ():
            pays = spenders.get(None)
            row = _row(bench, config.designer, phase="design", attempt=attempt) | {"designer": designer}
            designs[bench] = Trial(row, functools.partial(bench.design, attempt, pays), [pays] if pays else [])
        trials += designs.values()
        for bench, problem, condition, name in cells:
            agent, pays = config.implementers[name], spenders.get((name, condition))
            cell = {"problem": problem.name, "condition": condition, "implementer": name}
            row = _row(bench, agent, phase="use", **cell, attempt=attempt)
            row["designer"], after = (designer, designs.get(bench)) if condition == AUTHORED else (None, None)
            steps = functools.partial(bench.use, problem, condition, agent, attempt, pays)
            trials.append(Trial(row, steps, [pays] if pays else [], after))
    blocked = {bench.task.name: why for bench, why in obstacles.items()}
    return [unavailable(each.row, why) if (why := blocked.get(each.row["task"])) else each for each in trials]


def _spenders(config: Config) -> dict[tuple[str, str] | None, Spender]:
    """By implementer and condition; the designer is under None. Whoever plays the references spends nothing."""
    published = DESIGN_COSTS.get(config.model.name.split("/")[-1])
    spenders: dict[tuple[str, str] | None, Spender] = {
        (name, condition): Spender("implementer", agent.model, f"{agent.harness.name}, {condition}", dollars)
        for name, agent in config.implementers.items()
        for condition, dollars in PROBLEM_COSTS.items()
    }
    spenders[None] = Spender("designer", config.model, config.harness.name, published)
    return {who: spender for who, spender in spenders.items() if not spender.model.offline}


def _row(bench: Bench, agent: Agent, phase: str, **which: Any) -> Row:
    name = ".".join(map(str, [phase, bench.task.name, *which.values()]))
    return which | {
        "id": re.sub(r"[^\w.+-]", "_", name),
        "phase": phase,
        "task": bench.task.name,
        "language": bench.task.config.language,
        "model": agent.model.name,
        "harness": None if agent.model.offline else agent.harness.name,
    }


def unavailable(row: Row, why: str) -> Trial:
    async def steps(trial: Trial, obtain: Obtain) -> None:
        raise Fault(why)

    return Trial(row, steps)


def _cells(config: Config, benches: list[Bench]) -> list[tuple[Bench, tasks.Problem, str, str]]:
    """One attempt's use trials, so ordered that any first part spreads over tasks, conditions and implementers."""
    names = list(config.implementers)
    pairs = [
        (condition, names[(lap + step) % len(names)])
        for lap, (step, condition) in itertools.product(range(len(names)), enumerate(config.conditions))
    ]
    cells = [
        (
            (rank * len(pairs) + turn) / len(bench.task.problems),
            number,
            bench,
            problem,
            pairs[(turn + number) % len(pairs)],
        )
        for number, bench in enumerate(benches)
        for rank, problem in enumerate(bench.task.problems)
        for turn in range(len(pairs))
    ]
    return [(bench, problem, *pair) for _, _, bench, problem, pair in sorted(cells, key=lambda cell: cell[:2])]
