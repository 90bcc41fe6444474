"""ldb: declarative evaluations of library design and physical reasoning."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""Holds conf/, templates/, tasks/ and puzzles/: inside the package in a wheel, beside it in a checkout."""


class UserError(Exception):
    """Something that the user can mend. The message names cause and remedy, and is shown without a traceback."""
