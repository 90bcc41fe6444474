"""The programs of harnesses that run inside the sandbox. This module does not import Inspect."""

from ldb.config import Harness
from ldb.sandbox.box import Mount


def mounts(harness: Harness) -> tuple[Mount, ...]:
    """What an agent's sandbox needs for this harness, fetched once. Called before the run, and for each trial."""
    return ()
