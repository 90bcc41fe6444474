"""The real mini-swe-agent, run on the host: its model is Inspect's, and its commands go to the sandbox."""

import functools
import json
import math
import os
import platform
from collections.abc import Awaitable, Callable
from types import SimpleNamespace
from typing import Any

import anyio
import yaml
from inspect_ai.agent import Agent, AgentState, agent
from inspect_ai.model import ChatMessage, ChatMessageSystem, ChatMessageTool, ChatMessageUser, Model
from inspect_ai.tool import ToolInfo

from ldb import cache
from ldb.config import Harness, Limits
from ldb.sandbox import shell

# On import, the package greets, and loads the `.env` of its config folder.
os.environ |= {"MSWEA_SILENT_STARTUP": "1", "MSWEA_GLOBAL_CONFIG_DIR": str(cache.root() / "mini-swe-agent")}

from minisweagent import package_dir
from minisweagent.agents.default import DefaultAgent
from minisweagent.environments.local import LocalEnvironment
from minisweagent.exceptions import InterruptAgentFlow
from minisweagent.models.utils import actions_toolcall as actions

SETTINGS = yaml.safe_load((package_dir / "config" / "mini.yaml").read_text())
BASH = ToolInfo.model_validate(actions.BASH_TOOL["function"])
FINISH_REASONS = {"max_tokens": "length"}

Message = dict[str, Any]


@agent(name="mini_swe")
def harness(model: Model, config: Harness, limits: Limits) -> Agent:
    async def execute(state: AgentState) -> AgentState:
        task = state.messages.pop().text
        own_limits_off = {"cost_limit": 0, "step_limit": 0}
        mini = DefaultAgent(_Model(model, state), _Sandbox(limits), **SETTINGS["agent"] | own_limits_off)
        try:
            await anyio.to_thread.run_sync(mini.run, task, limiter=anyio.CapacityLimiter(math.inf))
        finally:
            await anyio.lowlevel.checkpoint()  # A cancellation reaches the thread as an ordinary exception.
        return state

    return execute


def _on_loop(function: Callable[..., Awaitable[Any]], *arguments: Any) -> Any:
    """AnyIO never delivers a cancellation that came while the thread was between two calls, and then waits for it."""

    async def unless_cancelled() -> Any:
        if anyio.current_effective_deadline() == -math.inf:
            raise anyio.get_cancelled_exc_class()
        return await function(*arguments)

    return anyio.from_thread.run(unless_cancelled)


class _Model:
    """Keeps the conversation as Inspect's own messages, so that reasoning blocks go back to the provider intact."""

    config = None

    def __init__(self, model: Model, state: AgentState) -> None:
        self._model, self._state, self._seen = model, state, 0

    def query(self, messages: list[Message], **_: Any) -> Message:
        self._state.messages += [_converted(new) for new in messages[self._seen :] if new["role"] != "assistant"]
        self._seen = len(messages)
        output = self._state.output = _on_loop(self._model.generate, self._state.messages, [BASH])
        if output.stop_reason in ("model_length", "content_filter"):
            raise InterruptAgentFlow({"role": "exit", "content": output.stop_reason})
        calls = [
            SimpleNamespace(
                id=call.id,
                function=SimpleNamespace(name=call.function, arguments=call.parse_error or json.dumps(call.arguments)),
            )
            for call in output.message.tool_calls or []
        ]
        parsed = actions.parse_toolcall_actions(  # After a FormatError the reply is left out, as mini-swe-agent does.
            calls,
            format_error_template=SETTINGS["model"]["format_error_template"],
            template_kwargs={"finish_reason": FINISH_REASONS.get(output.stop_reason, output.stop_reason)},
        )
        self._state.messages.append(output.message)
        return {"role": "assistant", "content": output.completion, "extra": {"actions": parsed}}

    def format_message(self, **message: Any) -> Message:
        return message

    def format_observation_messages(self, message: Message, outputs: list[Message], _: Any = None) -> list[Message]:
        return [
            {"role": "tool", "tool_call_id": action["tool_call_id"], "content": _observation().render(output=output)}
            for action, output in zip(message["extra"]["actions"], outputs, strict=True)
        ]

    def get_template_vars(self, **_: Any) -> Message:
        return {}

    def serialize(self) -> Message:
        return {}


@functools.cache
def _observation() -> Any:
    """Compiled once, where mini-swe-agent's own function compiles it at every step."""
    return actions.Template(SETTINGS["model"]["observation_template"], undefined=actions.StrictUndefined)


def _converted(message: Message) -> ChatMessage:
    if message["role"] == "tool":
        return ChatMessageTool(content=message["content"], tool_call_id=message["tool_call_id"], function=BASH.name)
    return (ChatMessageSystem if message["role"] == "system" else ChatMessageUser)(content=message["content"])


class _Sandbox(LocalEnvironment):
    def __init__(self, limits: Limits) -> None:
        super().__init__(timeout=limits.command_seconds, **SETTINGS["environment"])

    def execute(self, action: Message, cwd: str = "", *, timeout: int | None = None) -> Message:
        run = functools.partial(shell.run, timeout=self.config.timeout, env=self.config.env)
        ran = _on_loop(run, f"exec 2>&1; {action['command']}")
        output = {"output": ran.stdout, "returncode": ran.code, "exception_info": ran.stderr}
        self._check_finished(output)
        return output

    def get_template_vars(self, **_: Any) -> Message:
        """Nothing of the host's environment or kernel, so that the prompt is the same on every machine."""
        return {"system": "Linux", "release": "", "version": "", "machine": platform.machine()}
