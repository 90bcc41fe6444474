"""Inspect models whose every call is counted, and whose failures are told apart, whichever harness makes the call."""

import functools
import os
import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelOutput, RetryDecision, get_model
from inspect_ai.util import LimitExceededError
from tenacity import wait_exponential, wait_random

from ldb import UserError, config
from ldb.plan import Fault
from ldb.secrets import scrub
from ldb.spend import Usage, cost

CHAT_COMPLETIONS = ("openai-api", "openrouter")
RATE_LIMIT_RETRIES = 30
UNPAID_RETRIES = 3
"""A trial that has not had one reply has nothing to lose, so it gives up sooner than one with paid turns behind it."""

_NO_CREDIT = re.compile(
    r"insufficient[_ ](quota|credits?|balance)|exceeded your current quota|credit balance is too low"
    r"|billing[_ ](hard_limit|error)|usage limits",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"context[_ ](length|size|window)|prompt is too long|maximum model length", re.IGNORECASE)


class ProviderError(Fault):
    def __init__(self, message: str, retry: RetryDecision) -> None:
        super().__init__(message)
        self.retry = retry


@dataclass
class Calls:
    """One stage's dealings with its model."""

    model: Model
    record: Callable[[Usage], None]
    cost_limit: float | None = None
    usage: Usage = field(default_factory=Usage)
    turns: int = 0
    failures: int = 0
    failure: Exception | None = None
    """Why the latest call failed, if it did."""
    last: ModelOutput | None = None
    messages: list[ChatMessage] = field(default_factory=list)
    """The conversation, for the transcript."""


current: ContextVar[Calls] = ContextVar("calls")


def connect(model: config.Model, retries: config.Retries, concurrency: int) -> Model:
    key = os.environ.get(model.key, "").strip() if model.key else None
    # Left unset, Inspect asks OpenAI whether summaries are allowed, with a paid call that it does not count.
    defaults: dict[str, Any] = {"reasoning_summary": "none"} if model.provider == "openai" else {}
    try:
        settings = GenerateConfig(
            **defaults | model.settings,
            max_connections=concurrency,
            adaptive_connections=False,
            max_retries=retries.calls + RATE_LIMIT_RETRIES,
            max_transient_retries=retries.calls,
            attempt_timeout=retries.timeout,
        )
        connected = get_model(
            f"{model.provider}/{model.name}",
            config=settings,
            base_url=model.base_url,
            api_key=key or ("none" if model.key_optional else None),
            memoize=False,
        )
    except Exception as error:  # Providers raise whatever their SDK does.
        raise UserError(scrub(f"model {model.title}: {error}")) from None
    api: Any = connected.api
    api.generate = _counted(api.generate, api.should_retry, model)
    api.should_retry = lambda error: isinstance(error, ProviderError) and error.retry
    api.retry_wait = lambda: wait_exponential(retries.wait, max=60 * retries.wait) + wait_random(0, retries.wait)
    if model.provider.split("/")[0] in CHAT_COMPLETIONS:
        completions = api.client.chat.completions
        completions.create = functools.partial(_send_as_is, completions.create)
    return connected


def _send_as_is(create: Any, *, messages: Any, extra_body: Any = None, **request: Any) -> Any:
    """OpenAI's client would walk the whole conversation, already plain JSON, at every call. It leaves extras alone."""
    return create(messages=[], extra_body={**(extra_body or {}), "messages": messages}, **request)


def _counted(generate: Callable[..., Awaitable[Any]], retryable: Callable[..., Any], model: config.Model) -> Any:
    async def call(*arguments: Any, **named: Any) -> Any:
        calls = current.get()
        if calls.cost_limit is not None and (calls.usage.cost or 0) >= calls.cost_limit:
            raise LimitExceededError("cost", value=calls.usage.cost or 0, limit=calls.cost_limit)
        try:
            reply = await generate(*arguments, **named)
            output = reply[0] if isinstance(reply, tuple) else reply
            if isinstance(output, Exception):
                raise output
            _count(calls, output, model)
            if output.empty:
                raise ValueError("the reply has no choices")
        except Exception as error:
            calls.failures += 1
            if getattr(error, "status_code", None) not in (400, 413) or not _TOO_LONG.search(_whole(error)):
                calls.failure = _classify(error, retryable(error), model, calls)
                raise calls.failure from None
            reply = output = ModelOutput.from_content(model.name, scrub(str(error)), stop_reason="model_length")
        calls.turns += 1
        calls.failure, calls.last = None, output
        return reply

    return call


def _count(calls: Calls, output: ModelOutput, model: config.Model) -> None:
    if (used := output.usage) is None:  # A rejected request is not billed; an answer without usage may have been.
        usage = (
            Usage() if output.empty or output.stop_reason in ("model_length", "content_filter") else Usage(cost=None)
        )
    else:
        read, written = used.input_tokens_cache_read or 0, used.input_tokens_cache_write or 0
        dollars = (output.metadata or {}).get("openrouter_cost")
        if dollars is None and model.price:
            dollars = cost(model.price, fresh=used.input_tokens, read=read, written=written, output=used.output_tokens)
        usage = Usage(used.input_tokens + read + written, read, used.output_tokens, dollars)
    calls.usage += usage
    calls.record(usage)


def _classify(error: Exception, decision: bool | RetryDecision, model: config.Model, calls: Calls) -> Exception:
    if isinstance(error, OSError) and error.filename:
        return error  # Our own record of spend could not be written.
    status, said = getattr(error, "status_code", None), scrub(str(error) or type(error).__name__)[:600]
    if status == 401:
        return UserError(f"{model.title}: the provider refused the key in {model.key}. Set a valid one. ({said})")
    if status == 402 or (status in (400, 403, 429) and _NO_CREDIT.search(_whole(error))):
        return UserError(f"{model.title}: the quota or credit of the key in {model.key} is spent. Add more. ({said})")
    if status == 404:
        return UserError(f"{model.title}: the server has no such model or path. Check `name` and `base_url`. ({said})")
    retry = decision if isinstance(decision, RetryDecision) else RetryDecision(decision)
    if status is None and not retry:  # Cut-off JSON, no choices, an error sent with 200.
        retry = RetryDecision.transient()
    if retry.kind == "transient" and not calls.turns and calls.failures > UNPAID_RETRIES:
        retry = RetryDecision.no()
    return ProviderError(f"{model.title}: {said}", retry)


def _whole(error: Exception) -> str:
    """With its body, since the message leaves out the provider's error code."""
    return f"{error} {getattr(error, 'body', '')}"
