"""What a sandbox is made from."""

import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from ldb import cache
from ldb.tree import Tree

NOBODY = 65534


class Mount(BaseModel, frozen=True):
    target: str
    source: str = ""
    mode: Literal["read", "private", "link", "hide"] = "read"
    """`private` is writable, and no other sandbox sees the changes. `link` makes a symlink. `hide` empties a folder."""


class Box(BaseModel, frozen=True):
    """Bubblewrap builds a sandbox from the mounts, in order. Other providers start the image."""

    mounts: tuple[Mount, ...] = ()
    variables: tuple[tuple[str, str], ...] = ()
    python: str = "python3"
    """The interpreter, inside, that runs the sandbox's first process."""
    image: str | None = None
    library: str | None = None
    """A folder on the host that appears read-only at /library."""
    cpus: int = 2
    memory_mb: int = 4096
    storage_mb: int = 10240

    def plus(self, *mounts: Mount, **variables: str) -> "Box":
        merged = tuple((dict(self.variables) | variables).items())
        return self.model_copy(update={"mounts": self.mounts + mounts, "variables": merged})


def hand_over(folder: Path) -> None:
    """Lets sandboxes change their private view of a folder. Those that root starts run as `nobody`."""
    if os.geteuid() == 0:
        cache.host("chown", "-hR", f"{NOBODY}:{NOBODY}", folder, remedy="Set LDB_CACHE to a folder on a local disk.")


def on_disk(tree: Tree) -> Path:
    """The tree as a folder to mount."""

    def write(folder: Path) -> None:
        tree.write(folder)
        cache.host("chmod", "-R", "a+rX", folder, remedy="Set LDB_CACHE to a folder on a local disk.")

    return cache.cached("trees", tree.digest, write)
