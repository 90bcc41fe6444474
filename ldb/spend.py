"""What model calls cost: prices, and the store's append-only records of every call."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ldb.config import Model, Price, Rates
from ldb.store import digest


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    """Every prompt token, cached ones included."""
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    """None is unknown, which no sum turns into a number."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.input_tokens + other.input_tokens,
            self.cached_tokens + other.cached_tokens,
            self.output_tokens + other.output_tokens,
            None if self.cost is None or other.cost is None else self.cost + other.cost,
        )

    def fields(self) -> dict[str, Any]:
        cost = None if self.cost is None else round(self.cost, 9)
        return asdict(self) | {"tokens": self.input_tokens + self.output_tokens, "cost": cost}


def cost(price: Price, *, fresh: int, read: int, written: int, output: int) -> float:
    tiers = [size for size in price.above if fresh + read + written > size]
    rates: Rates = price.above[max(tiers)] if tiers else price
    read_rate = rates.input if rates.cache_read is None else rates.cache_read
    write_rate = rates.input if rates.cache_write is None else rates.cache_write
    return (fresh * rates.input + read * read_rate + written * write_rate + output * rates.output) / 1e6


@dataclass(frozen=True, eq=False)
class Spender:
    """A model in one kind of paid stage."""

    role: str
    model: Model
    work: str
    """Stages with the same model, role and work are expected to cost about the same."""
    published: float | None = None
    """What such a stage cost in the benchmark's paper."""

    @property
    def category(self) -> str:
        return f"{self.role}: {self.model.provider}/{self.model.name}, {self.work}"


class Ledger:
    """Each call is written as soon as it returns, so spend survives whatever ends its stage.

    It is written twice: under its stage, for the runs that need that stage, and under the command, for its budget.
    """

    def __init__(self, store: Path, command: object) -> None:
        self._folder = store / "spend"
        self._command = self._folder / f"command-{digest(command)}.jsonl"
        self._read, self._spent = 0, 0.0
        self._costs: dict[str, list[float]] = defaultdict(list)
        for category, dollars in _lines(self._folder / "stages.jsonl"):
            self._costs[category].append(dollars)
        self._means = {category: statistics.fmean(costs) for category, costs in self._costs.items()}

    def record_call(self, key: str, usage: Usage) -> None:
        _append(
            self._folder / f"{key}.jsonl", [usage.input_tokens, usage.cached_tokens, usage.output_tokens, usage.cost]
        )
        if usage.cost:
            _append(self._command, usage.cost)

    def record_stage(self, spender: Spender, usage: Usage) -> None:
        if usage.cost is not None:
            _append(self._folder / "stages.jsonl", [spender.category, usage.cost])
            self._costs[spender.category].append(usage.cost)
            self._means[spender.category] = statistics.fmean(self._costs[spender.category])

    def spent(self) -> float:
        """Dollars that this command has spent: in every invocation, and in every job of its sweep."""
        if self._command.exists():
            with self._command.open("rb") as file:
                file.seek(self._read)
                complete = file.read().rpartition(b"\n")[0]
            self._read += len(complete)
            self._spent += sum(_parse(complete))
        return self._spent

    def usage(self, keys: Iterable[str]) -> Usage:
        """Everything ever spent on these stages, failed and interrupted attempts included."""
        calls = [call for key in keys for call in _lines(self._folder / f"{key}.jsonl")]
        costs = [call[3] for call in calls]
        prompt, cached, output = (sum(call[column] for call in calls) for column in range(3))
        return Usage(prompt, cached, output, None if None in costs else sum(costs, 0.0))

    def estimate(self, spender: Spender) -> tuple[float | None, str]:
        """The expected cost of one such stage, and where the figure comes from."""
        if spender.category in self._means:
            return self._means[spender.category], "your earlier trials"
        if spender.published is not None and spender.model.has_cost:
            return spender.published, "the published costs"
        return None, "no earlier trials" if spender.model.has_cost else "no price"


def _append(path: Path, record: object) -> None:
    """The leading newline keeps this record apart from one that a full disk cut short."""
    with path.open("a") as file:
        file.write(f"\n{json.dumps(record)}\n")


def _lines(path: Path) -> Iterator[Any]:
    return _parse(path.read_bytes() if path.exists() else b"")


def _parse(data: bytes) -> Iterator[Any]:
    for line in filter(None, data.decode(errors="replace").split("\n")):
        try:
            yield json.loads(line)
        except ValueError:
            continue
