"""Runs an inspect-swe agent on ldb's terms. Every use of its and Inspect's private API is here; both are pinned.

As they come, they poll every 2 to 5 s, unpack and start a tool server in each sandbox, download the program and a
model catalogue, and leave a failed call for the program to retry. The replacements apply only within `bridged`.
"""

import copy
import functools
import signal
from collections.abc import AsyncIterator, Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

import anyio
from inspect_ai._util.working import untracked_sandbox_execs
from inspect_ai.agent import Agent, AgentState
from inspect_ai.agent._bridge.sandbox import bridge as inspect_bridge
from inspect_ai.agent._bridge.sandbox import service as inspect_service
from inspect_ai.model import GenerateConfig, Model, ModelOutput
from inspect_ai.model._model import init_active_model
from inspect_ai.util import ExecCompleted, ExecResult, sandbox, sandbox_service
from inspect_ai.util._sandbox.events import without_sandbox_events
from inspect_ai.util._sandbox.service import REQUESTS_DIR, SERVICES_DIR
from inspect_swe._claude_code import claude_code as swe_claude_code
from inspect_swe._codex_cli import codex_cli as swe_codex

from ldb.agents import jobs, models, programs
from ldb.agents.act import SelfInflicted
from ldb.config import Harness, Limits
from ldb.plan import Fault

KILLS = {128 + number for number in (signal.SIGHUP, signal.SIGINT, signal.SIGKILL, signal.SIGTERM, signal.SIGXFSZ)}
GIVING_UP = ("model_length", "content_filter", "max_tokens")
"""After such a reply a program may exit with a failure, which is the model's."""


class _Overflow(Exception):
    """The bridge would pass an overflow off as a cut-off reply. Told the truth, a program can compact and go on."""

    status_code = 400


@dataclass
class _Run:
    harness: Harness
    limits: Limits
    binary: str
    scope: anyio.CancelScope = field(default_factory=anyio.CancelScope)
    error: Exception | None = None
    requests: str = ""
    """The folder in which the proxy leaves each request."""

    def stop(self, error: Exception) -> None:
        self.error = self.error or error
        self.scope.cancel()

    async def exec_remote(self, cmd: list[str], options: Any, stream: bool = True) -> Any:
        """Called twice: to start the proxy, and then the program."""
        job = jobs.Job()
        if cmd[-1] == "model_proxy":
            await job.start([f"{programs.PROXY}/inspect-sandbox-tools", cmd[-1]], options.env)
            await jobs.listening(options.env["BRIDGE_MODEL_SERVICE_PORT"])
            return _Proxy(job, self)
        # On the command line, the prompt would make the program a match for the agent's own `pkill -f main.py`.
        *command, prompt = cmd[cmd.index(self.binary) :]
        try:
            await job.start(command, options.env, prompt, self.limits.command_seconds)
            code, output = await job.wait()
        except anyio.get_cancelled_exc_class():
            with anyio.CancelScope(shield=True):
                await job.kill()
            raise
        last = models.current.get().last
        if code and not (last and last.stop_reason in GIVING_UP):
            if await jobs.arrival(self.requests, "") == jobs.GONE:
                raise SelfInflicted(f"{self.requests} was deleted")
            raise _death(self.harness.name, code, output)
        return _completed() if stream else ExecResult(True, 0, output, "")


def _death(name: str, code: int, output: str) -> Exception:
    """Only the agent's commands, and the sandbox's limits on them, send signals to a program in the sandbox."""
    return (SelfInflicted if code in KILLS else Fault)(f"{name} ended with status {code}: {output}")


async def _completed() -> AsyncIterator[ExecCompleted]:
    yield ExecCompleted(0)


@dataclass
class _Proxy:
    job: jobs.Job
    run: _Run
    needed: bool = True

    async def __aiter__(self) -> AsyncIterator[ExecCompleted]:
        code, output = await self.job.wait()
        if self.needed:
            self.run.stop(_death("Inspect's model proxy", code, output))
        yield ExecCompleted(0)

    async def kill(self) -> None:
        self.needed = False
        await self.job.kill()


_run: ContextVar[_Run | None] = ContextVar("run", default=None)


def bridged(agent: Agent, model: Model, harness: Harness, limits: Limits, binary: str) -> Any:
    """`binary` is the program's path within what `programs` fetched."""

    async def execute(state: AgentState) -> AgentState:
        run, box = _Run(harness, limits, f"{programs.PROGRAM}/{binary}"), sandbox()
        _run.set(run)
        init_active_model(_frank(model), GenerateConfig())  # The bridge sends it every call, whatever model is named.
        box.exec_remote = run.exec_remote  # type: ignore[method-assign,assignment]
        # Waiting for the program is not work: it must not keep the agent's clock running through a rate limit.
        with run.scope, untracked_sandbox_execs(), without_sandbox_events(box):
            state = await agent(state)
        if run.error:
            raise run.error
        return state

    return execute


def _frank(model: Model) -> Model:
    async def generate(*arguments: Any, **named: Any) -> ModelOutput:
        output = await model.generate(*arguments, **named)
        if output.stop_reason == "model_length":
            raise _Overflow("prompt is too long")
        return output

    frank: Any = copy.copy(model)
    frank.generate = generate
    return frank


def _replaces(name: str, *modules: ModuleType) -> Callable[[Callable[..., Any]], None]:
    def replace(replacement: Callable[..., Any]) -> None:
        def choose(original: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
            run = _run.get()
            return replacement(run, *arguments, **named) if run else original(*arguments, **named)

        for module in modules:
            setattr(module, name, functools.partial(choose, getattr(module, name)))

    return replace


@_replaces("ensure_agent_binary_installed", swe_codex, swe_claude_code)
async def _installed(run: _Run, *_: Any) -> str:
    return run.binary


@_replaces("codex_binary_version", swe_codex)
async def _no_version(*_: Any) -> None:
    """The version serves only to download that release's model catalogue."""


@_replaces("sandbox_with_injected_tools", inspect_bridge)
async def _no_tool_server(run: _Run, **_: Any) -> Any:
    return sandbox()


@_replaces("sandbox_service", inspect_service)
async def _serve(run: _Run, **settings: Any) -> None:
    """Waits for each request inside the sandbox, in place of polling."""
    handle = await sandbox_service(**settings, handle_requests=False)
    run.requests, seen = f"{SERVICES_DIR}/{settings['name']}/{settings['instance']}/{REQUESTS_DIR}", ""
    async with anyio.create_task_group() as group:
        while (seen := await jobs.arrival(run.requests, seen)) != jobs.GONE:
            await handle(group)  # type: ignore[call-arg]
        run.stop(SelfInflicted(f"{run.requests} was deleted"))


_payload = inspect_service.provider_error_payload


@_replaces("provider_error_payload", inspect_service)
def _end_on_failure(run: _Run, error: Exception) -> Any:
    """A call that fails has had its retries, or has met a limit. Only a bad request is the program's to deal with."""
    if getattr(error, "status_code", None) != 400:
        run.stop(error)
    return _payload(error)
