"""How simple a solution is: `gather` its source, format it with one of `FORMATTERS`, `count`, then `simplicity`."""

from ldb.metrics.api import api_used
from ldb.metrics.files import SUFFIXES, excluded
from ldb.metrics.formatters import FORMATTERS, Formatter
from ldb.metrics.score import METRICS, Metrics, ToolError, count, simplicity
from ldb.metrics.source import Source, gather

REVISION = 3
"""Part of store keys: raise it when the numbers or the flags change for some input."""

__all__ = [
    "FORMATTERS",
    "METRICS",
    "REVISION",
    "SUFFIXES",
    "Formatter",
    "Metrics",
    "Source",
    "ToolError",
    "api_used",
    "count",
    "excluded",
    "gather",
    "simplicity",
]
