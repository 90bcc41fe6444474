"""Turns a Box into a bubblewrap command line, and finds out whether this machine can run one."""

import functools
import os
import platform
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath
from typing import Any

from ldb.sandbox.box import Box, Mount, on_disk
from ldb.tree import Tree

PROCESSES = 1024
FOLDERS = ("/workspace", "/workspaces", "/library", "/logs/verifier", "/opt", "/root", "/tmp", "/var/tmp")
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
ISOLATION = ("--unshare-all", "--unshare-user", "--new-session", "--hostname", "sandbox", "--cap-drop", "ALL")


@functools.cache
def program() -> str | None:
    """The set-up script puts bubblewrap beside the interpreter when it has no right to install packages."""
    return shutil.which("bwrap") or shutil.which("bwrap", path=str(Path(sys.executable).parent))


@functools.cache
def obstacle() -> str | None:
    """Why bubblewrap cannot run here and how to mend that, or None."""
    if sys.platform != "linux":
        return "bubblewrap runs only on Linux."
    if not program():
        return "bubblewrap is not installed: run `sudo apt-get install bubblewrap` (or `dnf install bubblewrap`)."
    if refusal := _try():
        return (
            f"bubblewrap cannot make a sandbox here ({refusal}). It needs user namespaces. On Ubuntu 24.04 and later, "
            "allow them with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`; on older Debian, with "
            "`sudo sysctl kernel.unprivileged_userns_clone=1`; in Docker, start the container with `--privileged`."
        )
    return None


@functools.cache
def has_overlay() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        return not _try("--overlay-src", folder, "--tmp-overlay", folder)


def _try(*options: str) -> str | None:
    command = [str(program()), *ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", *options, "true"]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    return (done.stderr.strip() or f"exit status {done.returncode}") if done.returncode else None


@functools.cache
def _server() -> Path:
    return on_disk(Tree({"server.py": (Path(__file__).parent / "server.py").read_bytes()})) / "server.py"


@functools.lru_cache(maxsize=256)
def layout(box: Box) -> tuple[list[str], dict[str, Any]]:
    """Bubblewrap's options, and the settings for the server inside."""
    mounts = [*box.mounts, Mount(source=str(_server()), target="/run/ldb/server.py")]
    if box.library:
        mounts.append(Mount(source=box.library, target="/library"))
    parents = [str(parent) for mount in mounts for parent in reversed(PurePosixPath(mount.target).parents)]
    owned = [*dict.fromkeys(parents), "/dev", "/dev/shm"]
    options, disks = ["--proc", "/proc", "--dev", "/dev"], ["/", "/dev"]
    mirrors: list[Any] = []
    overlays = []
    for mount in mounts:
        options += ["--dir", os.path.dirname(mount.target)]  # Those that it makes by itself are closed to other users.
        if mount.mode == "read":
            options += ["--ro-bind", mount.source, mount.target]
        elif mount.mode == "link":
            options += ["--symlink", mount.source, mount.target]
        elif mount.mode == "private" and has_overlay():
            options += ["--overlay-src", mount.source, "--tmp-overlay", mount.target]
            overlays.append(mount.target)
        else:
            options += ["--tmpfs", mount.target]
            disks.append(mount.target)
            if mount.mode == "private":
                mirrors.append((f"/run/ldb/{len(mirrors)}", mount.target))
                options += ["--ro-bind", mount.source, mirrors[-1][0]]
        if mount.mode == "private":
            owned.append(mount.target)
    for mount in mounts:
        if mount.mode == "hide":
            options += ["--remount-ro", mount.target]
            disks.remove(mount.target)
    storage = min(box.storage_mb, box.memory_mb) * 2**20  # Files live in memory, and go with the sandbox.
    rlimits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: storage}
    if tuple(map(int, re.findall(r"\d+", platform.release())[:2])) >= (5, 14):  # Before, it counted all of a user's.
        rlimits[resource.RLIMIT_NPROC] = PROCESSES
    return options, {
        "owned": owned if os.geteuid() == 0 else [],
        "mirrors": mirrors,
        "folders": FOLDERS,
        "rlimits": rlimits,
        "memory": box.memory_mb * 2**20,
        "storage": storage,
        "processes": PROCESSES // 2,
        "disks": disks + overlays[:1],  # All overlays write to one file system.
    }
