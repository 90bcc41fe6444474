"""Runs a harness in the current sample's sandbox, within its limits."""

import pkgutil
from collections.abc import Callable

from inspect_ai.agent import Agent, AgentState
from inspect_ai.model import ChatMessageUser
from inspect_ai.util import LimitExceededError, apply_limits, token_limit, turn_limit, working_limit

from ldb import UserError
from ldb.agents import models, programs
from ldb.config import Harness, Limits
from ldb.plan import Fault

LIMITS = {"working": "time", "turn": "steps", "token": "tokens"}


class SelfInflicted(Fault):
    """The harness was killed. If the agent had run a command, that is its own doing, and its work is graded."""


async def act(harness: Harness, prompt: str, limits: Limits) -> dict[str, str | None]:
    """Returns how the agent ended: the `limit` that stopped it, and the `ending` in words, unless it just finished."""
    calls = models.current.get()
    calls.cost_limit = limits.cost
    agent = _factory(harness)(calls.model, harness, limits)
    await programs.install(harness)
    state = AgentState(messages=[ChatMessageUser(content=prompt)])
    bounds = [working_limit(limits.seconds), turn_limit(limits.steps), token_limit(limits.tokens)]
    limit, killed = None, False
    try:
        with apply_limits(bounds):
            state = await agent(state)
    except LimitExceededError as reached:
        limit = LIMITS.get(reached.type, reached.type)
    except Exception as error:
        if not (killed := isinstance(error, SelfInflicted) and _acted(state)):
            raise calls.failure or error from None
    finally:
        calls.messages = state.messages
    if calls.failure:  # Some harnesses carry on, or give up quietly, when a call fails.
        raise calls.failure
    if calls.last is None:
        raise Fault("the agent ended without one reply from its model")
    if limit is None and calls.last.stop_reason == "model_length":
        limit = "context"
    if limit:
        return {"limit": limit, "ending": f"the agent reached its {limit} limit"}
    if calls.last.stop_reason == "content_filter":
        return {"limit": None, "ending": "the model refused"}
    if killed:
        return {"limit": None, "ending": "the agent's commands killed its harness"}
    return {"limit": None, "ending": None if _acted(state) else "the model never called a tool"}


def _factory(harness: Harness) -> Callable[..., Agent]:
    try:
        return pkgutil.resolve_name(harness.factory)
    except (ImportError, AttributeError) as error:
        raise UserError(f"harness {harness.name}: `factory` {harness.factory} cannot be loaded: {error}") from None


def _acted(state: AgentState) -> bool:
    return any(getattr(message, "tool_calls", None) for message in state.messages)
