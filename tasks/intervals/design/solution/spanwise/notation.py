"""Reading and writing sets of intervals as text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .sets import Spans, point, span, union


@dataclass(frozen=True)
class Notation:
    """A way to write sets: "[1,2),[5]", or with a step, "1-3,5"."""

    read: Callable[[str], Any] = int
    write: Callable[[Any], str] = str
    sep: str = ","
    join: str = ","
    empty: str = ""
    infinities: tuple[str, str] = ("-inf", "+inf")
    step: Any = None

    def parse(self, text: str) -> Spans:
        """The set that the text denotes; ValueError if it is malformed."""
        if text.strip() == self.empty:
            return Spans()
        if self.step is not None:
            runs = union(map(self._parse_piece, text.split(self.join)))
            return runs.discrete(self.step)
        between = rf"(?<=[\])])\s*{re.escape(self.join.strip())}\s*(?=[\[(])"
        return union(map(self._parse_piece, re.split(between, text)))

    def format(self, spans: Spans) -> str:
        """The pieces of the set in ascending order."""
        if self.step is not None:
            spans = spans.discrete(self.step)
        return self.join.join(map(self._format_piece, spans)) or self.empty

    def _parse_piece(self, text: str) -> Spans:
        body, ends = text.strip(), "[]"
        if self.step is None:
            body, ends = body[1:-1], body[:1] + body[-1:]
        low, _, high = map(str.strip, body.partition(self.sep))
        if self.sep not in body:
            if ends != "[]":
                raise ValueError(f"not an interval: {text!r}")
            return point(self.read(low))
        return span(
            None if low == self.infinities[0] else self.read(low),
            None if high == self.infinities[1] else self.read(high),
            ends,
        )

    def _format_piece(self, piece: Spans) -> str:
        low, high = piece.low, piece.high
        if self.step is not None and high is not None:
            high -= self.step
        body = self.infinities[0] if low is None else self.write(low)
        if high is None:
            body += self.sep + self.infinities[1]
        elif high != low:
            body += self.sep + self.write(high)
        return body.join(piece.ends) if self.step is None else body
