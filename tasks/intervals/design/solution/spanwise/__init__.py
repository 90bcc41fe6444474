"""Sets of intervals and maps over intervals, for any ordered values."""

from .maps import SpanMap
from .notation import Notation
from .sets import ALL, EMPTY, Spans, intersection, point, span, union

__all__ = [
    "ALL",
    "EMPTY",
    "Notation",
    "SpanMap",
    "Spans",
    "intersection",
    "point",
    "span",
    "union",
]
