"""Inspect's own ReAct agent, with a shell."""

from inspect_ai.agent import Agent, AgentState, react
from inspect_ai.model import Model
from inspect_ai.tool import Tool, ToolError, tool

from ldb.config import Harness, Limits
from ldb.sandbox import shell

IDLE_TURNS = 3


def harness(model: Model, config: Harness, limits: Limits) -> Agent:
    idle = 0

    async def unless_idle(state: AgentState) -> bool:
        """A model that keeps talking without acting would otherwise be prompted, and paid, until its time is up."""
        nonlocal idle
        idle = 0 if state.output.message.tool_calls else idle + 1
        return idle < IDLE_TURNS

    return react(model=model, tools=[bash(limits.command_seconds)], on_continue=unless_idle)


@tool
def bash(timeout: int) -> Tool:
    """Unlike Inspect's `bash`, not a login shell, whose profile would reset the environment's PATH."""

    async def execute(command: str) -> str:
        """Run a bash command in /workspace.

        Args:
            command: The command to run.
        """
        ran = await shell.run(command, timeout=timeout)
        if ran.cut:
            raise ToolError(ran.said)
        return ran.stderr + ran.stdout

    return execute
