"""Anthropic's Claude Code, run in the sandbox by inspect-swe."""

from inspect_ai.agent import Agent
from inspect_ai.model import Model
from inspect_swe import claude_code

from ldb.agents.bridge import bridged
from ldb.config import Harness, Limits

DAY_MS = str(24 * 3600 * 1000)


def harness(model: Model, config: Harness, limits: Limits) -> Agent:
    claude = claude_code(
        disallowed_tools=["WebSearch", "WebFetch"],
        retry_refusals=None,
        cwd="/workspace",
        env={
            "API_TIMEOUT_MS": DAY_MS,  # The host waits out rate limits and retries; asking again would pay twice.
            "BASH_MAX_TIMEOUT_MS": str(1000 * limits.command_seconds),
        },
    )
    return bridged(claude, model, config, limits, "package/claude")
