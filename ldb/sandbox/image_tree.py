"""An image as a bubblewrap sandbox: its files, unpacked once, as mounts."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from ldb import cache
from ldb.sandbox import image_tools, native
from ldb.sandbox.box import Box, Mount, hand_over
from ldb.sandbox.image import INTERPRETER, Recipe

FRESH = ("/dev", "/proc", "/sys", "/run", "/library", "/.dockerenv")
"""The sandbox has its own."""
WRITTEN = ("/workspace", "/workspaces", "/root", "/home", "/logs", "/tmp", "/var/tmp")
NAMES_A_WRITTEN_FOLDER = re.compile(r".*CACHE.*|HOME|CARGO_HOME|CARGO_TARGET_DIR|CABAL_DIR|VIRTUAL_ENV", re.IGNORECASE)
DEFAULTS = {"PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root"}
"""As Docker's."""


def box(recipe: Recipe) -> Box:
    def export(folder: Path) -> None:
        tool = image_tools.builder()
        name = image_tools.build(tool, recipe)
        (folder / "variables.json").write_text(json.dumps(image_tools.variables(tool, name)))
        (root := folder / "root").mkdir()
        image_tools.unpack(tool, name, root)
        if _is_folder(root, "/etc"):
            (root / "etc/hosts").unlink(missing_ok=True)
            (root / "etc/hosts").write_bytes(native.ETC["hosts"])
            (root / "etc/hosts").chmod(0o644)
        hand_over(root)

    folder = cache.cached("images", [recipe.digest, os.geteuid()], export).resolve()
    root, variables = folder / "root", DEFAULTS | json.loads((folder / "variables.json").read_text())
    python = (root / INTERPRETER[1:]).read_text().strip()
    named = [os.path.normpath(value) for name, value in variables.items() if NAMES_A_WRITTEN_FOLDER.fullmatch(name)]
    written = sorted({path for path in (*WRITTEN, *named) if _is_folder(root, path)})
    library = str(root / "library") if _is_folder(root, "/library") else None
    mounts = tuple(_mounts(root, "", written, str(Path(python).parent.parent)))
    return Box(mounts=mounts, variables=tuple(variables.items()), python=python, library=library)


def _is_folder(root: Path, path: str) -> bool:
    """False for a path through one of the image's symlinks, which the host would follow into its own files."""
    inside = root / path.lstrip("/")
    return path.startswith("/") and inside != root and os.path.realpath(inside) == str(inside) and inside.is_dir()


def _within(path: str, *folders: str) -> bool:
    return any(f"{path}/".startswith(f"{folder}/") for folder in folders)


def _mounts(root: Path, parent: str, written: list[str], python: str) -> Iterator[Mount]:
    """One mount for each entry of a folder, which itself takes new entries.

    Without overlays it is Python that fills the private folders, so its own folder is never inside one of them.
    """
    for entry in sorted(Path(f"{root}{parent}").iterdir()):
        path = f"{parent}/{entry.name}"
        private = entry.is_dir() and _within(path, *written) and path != python
        if path in FRESH:
            continue
        if entry.is_symlink():
            yield Mount(source=os.readlink(entry), target=path, mode="link")
        elif path == "/opt" or (private and _within(python, path)):
            yield from _mounts(root, path, written, python)
        elif private:
            yield Mount(source=str(entry), target=path, mode="private")
        else:
            yield Mount(source=str(entry), target=path)
            below = [each for each in written if _within(each, path) and not _within(python, each)]
            for each in below:
                if not _within(os.path.dirname(each), *below):
                    yield Mount(source=f"{root}{each}", target=each, mode="private")
