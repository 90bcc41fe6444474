"""Maps from stretches of ordered keys to values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .sets import EMPTY, Spans, point, union


def _as_spans(key: Any) -> Spans:
    return key if isinstance(key, Spans) else point(key)


class SpanMap:
    """A mutable map that keeps one set of keys for each distinct value."""

    def __init__(self, items: Iterable[tuple[Any, Any]] = ()) -> None:
        self._items: list[tuple[Spans, Any]] = []
        for key, value in items:
            self[key] = value

    def __setitem__(self, key: Any, value: Any) -> None:
        keys = _as_spans(key) | self.find(value)
        del self[keys]
        if keys:
            self._items.append((keys, value))

    def __delitem__(self, key: Any) -> None:
        self._items = self[~_as_spans(key)]._items

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, Spans):
            part = SpanMap()
            clipped = ((keys & key, value) for keys, value in self._items)
            part._items = [item for item in clipped if item[0]]
            return part
        for keys, value in self._items:
            if key in keys:
                return value
        raise KeyError(key)

    def __contains__(self, key: Any) -> bool:
        return key in self.domain

    def __iter__(self) -> Iterator[Spans]:
        return (keys for keys, _ in self.items())

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SpanMap) and self.items() == other.items()

    def __repr__(self) -> str:
        return f"SpanMap({self.items()!r})"

    @property
    def domain(self) -> Spans:
        """The keys that have a value."""
        return union(self)

    def items(self) -> list[tuple[Spans, Any]]:
        """Each distinct value after all its keys, by lowest key."""
        return sorted(self._items, key=lambda item: item[0])

    def values(self) -> list[Any]:
        """The distinct values, by lowest key."""
        return [value for _, value in self.items()]

    def pieces(self) -> list[tuple[Spans, Any]]:
        """Each unbroken stretch with its value, in ascending order."""
        pieces = ((p, value) for keys, value in self._items for p in keys)
        return sorted(pieces, key=lambda item: item[0])

    def get(self, key: Any, default: Any = None) -> Any:
        """The value at one key, or the default."""
        return self[key] if key in self else default

    def find(self, value: Any) -> Spans:
        """The keys that have this value."""
        return next((keys for keys, v in self._items if v == value), EMPTY)

    def where(self, test: Callable[[Any], object]) -> Spans:
        """The keys whose value passes the test."""
        return union(keys for keys, value in self._items if test(value))

    def copy(self) -> SpanMap:
        """An independent map with the same values."""
        return SpanMap(self._items)

    def fill(self, keys: Spans, value: Any) -> None:
        """Give the value to those of the keys that have none."""
        self[keys - self.domain] = value

    def apply(self, keys: Spans, change: Callable[[Any], Any]) -> None:
        """Replace each value found on the keys with change(value)."""
        for part, value in self[keys].items():
            self[part] = change(value)

    def add(self, keys: Spans, amount: Any) -> None:
        """Add the amount on the keys; where there is no value, store it."""
        self.apply(keys, lambda value: value + amount)
        self.fill(keys, amount)

    def zip(self, other: SpanMap, missing: Any = None) -> SpanMap:
        """Pairs of both maps' values, wherever either has one."""
        pairs = SpanMap((keys, (missing, v)) for keys, v in other.items())
        for keys, mine in self._items:
            pairs[keys] = (mine, missing)
            for shared, theirs in other[keys].items():
                pairs[shared] = (mine, theirs)
        return pairs

    def diff(self, other: SpanMap, missing: Any = None) -> SpanMap:
        """The part of zip() where the two values differ."""
        pairs = self.zip(other, missing)
        del pairs[pairs.where(lambda pair: pair[0] == pair[1])]
        return pairs
