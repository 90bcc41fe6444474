"""The typed form of the config that every benchmark shares."""

import contextlib
import importlib.util
import os
import sys
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from ldb.inputs import Strict, unknown
from ldb.secrets import public_url

SETTINGS = (
    "cache_prompt", "effort", "extra_body", "frequency_penalty", "max_tokens", "parallel_tool_calls",
    "presence_penalty", "reasoning_effort", "reasoning_history", "reasoning_summary", "reasoning_tokens", "seed",
    "stop_seqs", "temperature", "top_k", "top_p", "verbosity",
)  # fmt: skip


def _importable(function: str) -> str:
    """Finds the module without importing it, which can take seconds."""
    if os.getcwd() not in sys.path:  # `python -m ldb` finds modules there, and so must the `ldb` script.
        sys.path.append(os.getcwd())
    with contextlib.suppress(ImportError):
        if importlib.util.find_spec(function.partition(":")[0]):
            return function
    raise ValueError(f"the module of `{function}` is not installed, and not in the current folder")


Function = Annotated[str, Field(pattern=r"^\w[\w.]*:\w+$"), AfterValidator(_importable)]
"""`module:function`."""


class Rates(Strict):
    """Dollars a million tokens. Cached tokens without a rate of their own cost the input rate."""

    input: NonNegativeFloat
    output: NonNegativeFloat
    cache_read: NonNegativeFloat | None = None
    cache_write: NonNegativeFloat | None = None


class Price(Rates):
    source: str | None = None
    above: dict[PositiveInt, Rates] = Field(default_factory=dict)
    """The rates of a call whose prompt is longer than so many tokens."""


class Model(Strict):
    provider: str
    """Inspect's provider, such as `anthropic` or `openai-api/local`; or an offline stand-in, such as `reference`."""
    name: str = Field(min_length=1, coerce_numbers_to_str=True)
    label: str | None = None
    family: str | None = None
    base_url: str | None = None
    key: str | None = Field(None, pattern=r"^[A-Z][A-Z0-9_]*$")
    """The name of the environment variable that holds the key."""
    key_optional: bool = False
    settings: dict[str, Any] = Field(default_factory=dict)
    price: Price | None = None

    @field_validator("settings")
    @classmethod
    def _known_settings(cls, settings: dict[str, Any]) -> dict[str, Any]:
        for name in settings.keys() - set(SETTINGS):
            raise ValueError(unknown("setting", name, SETTINGS))
        return {name: value for name, value in settings.items() if value is not None}

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: str | None) -> str | None:
        if url is not None and (urlsplit(url).scheme not in ("http", "https") or not urlsplit(url).hostname):
            raise ValueError("should be a full address, such as http://localhost:8000/v1")
        return url

    @model_validator(mode="after")
    def _settings_apply(self) -> Self:
        for name in self.settings.keys() & {"temperature", "top_p", "top_k"} if self.provider == "anthropic" else ():
            raise ValueError(f"settings.{name}: Anthropic's API does not take it, so it would do nothing; remove it")
        return self

    @property
    def offline(self) -> bool:
        return self.provider in ("reference", "lexical")

    @property
    def title(self) -> str:
        return self.label or self.name

    @property
    def server(self) -> str | None:
        """The address that the provider's client will use, where it is not the provider's own."""
        service = self.provider.split("/")[-1].upper().replace("-", "_")
        return self.base_url or os.environ.get(f"{service}_BASE_URL") or os.environ.get("INSPECT_EVAL_MODEL_BASE_URL")

    @property
    def has_cost(self) -> bool:
        """Whether spend can be counted: from a price, or from what the provider bills in each reply."""
        return self.price is not None or self.provider == "openrouter"

    @property
    def identity(self) -> dict[str, Any]:
        """What determines this model's replies."""
        server = None if self.offline or not self.server else public_url(self.server).rstrip("/")
        return {"provider": self.provider, "name": self.name, "server": server, "settings": self.settings}


class Harness(Strict):
    name: str
    version: str
    factory: Function
    """Called with the Inspect model, this record and the limits. Returns an Inspect agent."""
    options: dict[str, Any] = Field(default_factory=dict)


class Agent(Strict):
    model: Model
    harness: Harness

    @property
    def title(self) -> str:
        return self.model.title if self.model.offline else f"{self.model.title} ({self.harness.name})"

    @property
    def identity(self) -> dict[str, Any]:
        return {"model": self.model.identity, "harness": None if self.model.offline else self.harness.model_dump()}


class Limits(Strict):
    """What one agent may use. The clock and the sizes, when null, come from the task."""

    seconds: PositiveFloat | None = None
    steps: PositiveInt | None = None
    tokens: PositiveInt | None = None
    cost: PositiveFloat | None = None
    command_seconds: PositiveInt
    cpus: PositiveInt | None = None
    memory_mb: PositiveInt | None = None
    storage_mb: PositiveInt | None = None


class Retries(Strict):
    calls: NonNegativeInt
    trials: NonNegativeInt
    wait: NonNegativeFloat
    timeout: PositiveInt


class Repository(Strict):
    """An optional pinned git repository."""

    url: str | None = None
    revision: str | None = None

    @model_validator(mode="after")
    def _pinned(self) -> Self:
        if self.url and not self.revision:
            raise ValueError("`url` needs a `revision`: a commit or a tag")
        return self


class RunConfig(Strict):
    """Each benchmark's `Config` extends this."""

    benchmark: str
    model: Model
    attempts: int = Field(ge=1, le=1000, strict=True)
    concurrency: int = Field(ge=1, le=10_000, strict=True)
    budget: NonNegativeFloat | None
    retries: Retries
    output_dir: Path | None
    store: Path

    @field_validator("output_dir", "store", mode="before")
    @classmethod
    def _absolute(cls, path: object) -> Path | None:
        return None if path is None else Path(str(path)).expanduser().absolute()
