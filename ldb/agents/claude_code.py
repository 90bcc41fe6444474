"""Anthropic's Claude Code, run in the sandbox by inspect-swe."""

from inspect_ai.agent import Agent
from inspect_ai.model import Model
from inspect_swe import claude_code

from ldb.agents.bridge import bridged
from ldb.config import Harness, Limits

DAY_MS = str(24 * 3600 * 1000)
PATIENCE = {
    "API_TIMEOUT_MS": DAY_MS,
    "API_FORCE_IDLE_TIMEOUT": "0",
    "CLAUDE_ENABLE_BYTE_WATCHDOG": "0",
    "CLAUDE_ENABLE_STREAM_WATCHDOG": "0",
    "CLAUDE_STREAM_IDLE_TIMEOUT_MS": DAY_MS,
    "CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS": DAY_MS,
    "CLAUDE_ASYNC_AGENT_STALL_TIMEOUT_MS": DAY_MS,
}
"""A reply arrives whole, after any retries. Left alone, the program gives up on a slow one and pays for it again."""


def harness(model: Model, config: Harness, limits: Limits) -> Agent:
    claude = claude_code(
        disallowed_tools=["WebSearch", "WebFetch"],
        retry_refusals=None,
        cwd="/workspace",
        env=PATIENCE | {"BASH_MAX_TIMEOUT_MS": str(1000 * limits.command_seconds)},
    )
    return bridged(claude, model, config, limits, "package/claude")
