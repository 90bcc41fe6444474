"""From formatted files to the four metrics, and from those to simplicity."""

import pkgutil
import platform
from collections.abc import Mapping

from ldb.metrics import walk

METRICS = ("sloc", "cyc_complex", "cog_complex", "halstead_volume")
Metrics = dict[str, float]


class ToolError(Exception):
    """The measuring tool failed on code that the formatter accepted: our fault, not the solution's."""


def count(files: Mapping[str, bytes], tool: str) -> Metrics:
    """`tool` is `tree-sitter`, `radon`, or the user's own `module:function`."""
    if ":" in tool:
        return dict(pkgutil.resolve_name(tool)(files))
    if tool == "tree-sitter":
        return dict(zip(METRICS, walk.measure(files), strict=True))
    from ldb.metrics import second_opinion

    try:
        return dict(zip(METRICS, second_opinion.measure(files), strict=True))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise ToolError(
            f"radon cannot read the code on Python {platform.python_version()}: {error}. "
            "Run ldb on a newer Python, or use scorer=guarded."
        ) from error


def simplicity(metrics: Metrics, reference: Metrics) -> float:
    """Each ratio is capped by itself, so that beating the reference on one metric makes up for no other."""
    return sum(min(1.0, max(reference[name], 1) / max(metrics[name], 1)) for name in reference) / len(reference)
