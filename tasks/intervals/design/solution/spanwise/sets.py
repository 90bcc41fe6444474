"""Immutable sets of intervals.

A cut is a place between values: just before one, just after one, or at either
infinity. Cuts are tuples that sort correctly, so every interval is the stretch
between two cuts and the algorithms need no cases for open and closed ends.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

Cut = tuple[Any, ...]
BOTTOM: Cut = (-1, None, True)
TOP: Cut = (1, None, False)


def _cut(value: Any, after: bool) -> Cut:
    return (0, value, after)


def _merge(pairs: Iterable[tuple[Cut, Cut]]) -> Spans:
    cuts: list[Cut] = []
    for start, stop in sorted(pair for pair in pairs if pair[0] < pair[1]):
        if cuts and start <= cuts[-1]:
            cuts[-1] = max(cuts[-1], stop)
        else:
            cuts += [start, stop]
    return Spans(tuple(cuts))


@dataclass(frozen=True, order=True)
class Spans:
    """A set of values, kept as sorted pieces that neither overlap nor touch."""

    cuts: tuple[Cut, ...] = ()

    def _pairs(self) -> Iterator[tuple[Cut, Cut]]:
        return zip(self.cuts[::2], self.cuts[1::2])

    def __iter__(self) -> Iterator[Spans]:
        return map(Spans, self._pairs())

    def __len__(self) -> int:
        return len(self.cuts) // 2

    def __contains__(self, item: Any) -> bool:
        if isinstance(item, Spans):
            return not item - self
        return bisect_right(self.cuts, _cut(item, False)) % 2 == 1

    def __or__(self, other: Spans) -> Spans:
        return union([self, other])

    def __invert__(self) -> Spans:
        cuts = (BOTTOM, *self.cuts, TOP)
        return _merge(zip(cuts[::2], cuts[1::2]))

    def __and__(self, other: Spans) -> Spans:
        return ~(~self | ~other)

    def __sub__(self, other: Spans) -> Spans:
        return ~(~self | other)

    def __xor__(self, other: Spans) -> Spans:
        return (self - other) | (other - self)

    def __repr__(self) -> str:
        pieces = (f"span({p.low!r}, {p.high!r}, {p.ends!r})" for p in self)
        return " | ".join(pieces) or "EMPTY"

    def _outer(self) -> tuple[Cut, Cut]:
        if not self:
            raise ValueError("the empty set has no ends")
        return self.cuts[0], self.cuts[-1]

    @property
    def low(self) -> Any:
        """The lowest end, or None if it is infinite."""
        return self._outer()[0][1]

    @property
    def high(self) -> Any:
        """The highest end, or None if it is infinite."""
        return self._outer()[1][1]

    @property
    def ends(self) -> str:
        """The brackets of the lowest and the highest end, such as "[)"."""
        start, stop = self._outer()
        return ("(" if start[2] else "[") + ("]" if stop[2] else ")")

    @property
    def length(self) -> Any:
        """The total length of the pieces, or 0 if there are none."""
        if BOTTOM in self.cuts or TOP in self.cuts:
            raise ValueError("an unbounded set has no length")
        lengths = [piece.high - piece.low for piece in self]
        return sum(lengths[1:], lengths[0]) if lengths else 0

    @property
    def hull(self) -> Spans:
        """The smallest single interval that holds the set."""
        return Spans(self._outer()) if self else self

    @property
    def gaps(self) -> Spans:
        """What lies between the pieces."""
        return Spans(self.cuts[1:-1])

    def at_least(self, length: Any) -> Spans:
        """The pieces of at least this length, unbounded ones included."""
        return union(
            piece
            for piece in self
            if None in (piece.low, piece.high) or piece.length >= length
        )

    def bridge(self, length: Any) -> Spans:
        """The set with every gap shorter than this length filled in."""
        return self.hull - self.gaps.at_least(length)

    def pad(self, before: Any, after: Any) -> Spans:
        """Every piece widened at both ends; negative amounts narrow it."""
        return union(
            span(
                None if piece.low is None else piece.low - before,
                None if piece.high is None else piece.high + after,
                piece.ends,
            )
            for piece in self
        )

    def discrete(self, step: Any) -> Spans:
        """The same whole steps as half-open pieces, so that neighbours join."""
        cuts = [
            _cut(cut[1] + step, False) if cut != BOTTOM and cut[2] else cut
            for cut in self.cuts
        ]
        return _merge(zip(cuts[::2], cuts[1::2]))

    def values(self, step: Any) -> Iterator[Any]:
        """Members in ascending order, stepping from each piece's low end."""
        for piece in self:
            if piece.low is None:
                raise ValueError("cannot count up from an infinite end")
            value = piece.low if piece.low in piece else piece.low + step
            while value in piece:
                yield value
                value += step


EMPTY = Spans()
ALL = Spans((BOTTOM, TOP))


def span(low: Any = None, high: Any = None, ends: str = "[)") -> Spans:
    """One interval. None is an infinite end; reversed ends give EMPTY."""
    if ends not in ("[]", "[)", "(]", "()"):
        raise ValueError(f"ends must be [], [), (] or (), not {ends!r}")
    start = BOTTOM if low is None else _cut(low, ends[0] == "(")
    stop = TOP if high is None else _cut(high, ends[1] == "]")
    return _merge([(start, stop)])


def point(value: Any) -> Spans:
    """The set of one value."""
    return span(value, value, "[]")


def union(sets: Iterable[Spans]) -> Spans:
    """The values that are in any of the sets."""
    return _merge(chain.from_iterable(spans._pairs() for spans in sets))


def intersection(sets: Iterable[Spans]) -> Spans:
    """The values that are in all of the sets."""
    return ~union(~spans for spans in sets)
