"""The part of a native environment that every language shares: the host's system, with what it has installed hidden."""

import functools
import glob
import os
import sys
from pathlib import Path

from ldb import DATA, UserError, cache
from ldb.sandbox.box import Box, Mount, on_disk
from ldb.tree import Tree

PATH = "/usr/local/bin:/usr/bin:/bin"
SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64 /etc/alternatives /etc/ld.so.cache /etc/fonts"
INSTALLED = (
    "/usr/local /usr/src /usr/lib*/python3*/*-packages /usr/lib/node_modules /usr/share/nodejs /usr/share/cargo "
    "/usr/lib/haskell-packages /usr/share/doc /usr/share/python-wheels"
)
ETC = {
    "hosts": b"127.0.0.1 localhost sandbox\n::1 localhost\n",
    "passwd": b"root:x:0:0:root:/root:/bin/bash\n",
    "group": b"root:x:0:\n",
}


def shown(*paths: str | Path) -> list[Mount]:
    """Those of the host's paths that exist, read-only and in the same place."""
    return [
        Mount(target=str(path), source=os.readlink(path), mode="link")
        if os.path.islink(path)
        else Mount(target=str(path), source=str(path))
        for path in paths
        if os.path.exists(path)
    ]


def hidden(*patterns: str) -> list[Mount]:
    found = {os.path.realpath(path) for pattern in patterns for path in glob.glob(pattern)}
    return [Mount(target=path, mode="hide") for path in sorted(found) if os.path.isdir(path)]


def installed(version: str | None) -> Path:
    """The host's CPython of that minor version, by default the running one."""
    if version in (None, "{}.{}".format(*sys.version_info)):
        return Path(sys.base_prefix, "bin", "python{}.{}".format(*sys.version_info)).resolve()
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser().glob(f"versions/{version}.*/bin")
    search = {"PATH": os.pathsep.join([*map(str, pyenv), os.environ.get("PATH", "")])}
    find = ("python", "find", "--system", "--no-project", "--no-config", version)
    remedy = f"Put Python {version} on PATH, or install it with `uv python install {version}`."
    return Path(cache.host(uv(), *find, remedy=remedy, env=search)).resolve()


@functools.cache
def interpreter(version: str | None) -> Path:
    """The same, fetched by uv if the host lacks it."""
    try:
        return installed(version)
    except UserError:
        cache.host(uv(), "python", "install", "--no-bin", version, remedy=f"This task needs Python {version} on PATH.")
        return installed(version)


def uv() -> Path:
    from uv import find_uv_bin

    return Path(find_uv_bin())


@functools.cache
def system(version: str | None = None) -> Box:
    """The host's /usr and one bare Python, which is also `python` and `python3` in /usr/local/bin."""
    python = interpreter(version)
    prefix = python.parent.parent
    etc = on_disk(Tree(ETC))
    mounts = [Mount(source=str(etc / name), target=f"/etc/{name}") for name in ETC]
    mounts += shown(*SYSTEM.split()) + hidden(*INSTALLED.split())
    if prefix != Path("/usr"):
        mounts += shown(python, prefix / "lib", prefix / "include")
        mounts += hidden(
            *(f"{glob.escape(str(prefix))}/lib/{name}" for name in ("python3*/*-packages", "node_modules"))
        )
    mounts += [
        Mount(source=str(python), target=f"/usr/local/bin/{name}", mode="link") for name in ("python", "python3")
    ]
    box = Box(python=str(python)).plus(*mounts, PATH=PATH, HOME="/root", LANG="C.UTF-8", TZ="UTC")
    return without(box, DATA)


def without(box: Box, *folders: Path) -> Box:
    """Hides folders of the user's, such as a task set, that happen to lie inside something the box shows."""
    for folder in map(Path.resolve, folders):
        covering = [mount for mount in box.mounts if folder.is_relative_to(mount.target)]
        if covering and covering[-1].mode == "read" and covering[-1].source == covering[-1].target and folder.is_dir():
            box = box.plus(Mount(target=str(folder), mode="hide"))
    return box
