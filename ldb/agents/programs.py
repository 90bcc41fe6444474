"""The programs of harnesses that run inside the sandbox. Importing this does not import Inspect."""

import asyncio
import functools
import importlib.util
import platform
import tarfile
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from ldb import UserError, cache
from ldb.config import Harness
from ldb.plan import Fault
from ldb.sandbox import native, shell
from ldb.sandbox.box import Mount

PROGRAM = "/run/ldb/program"
PROXY = "/run/ldb/proxy"
"""Inspect's server, which the program takes for its provider."""

CHUNK = 2**24

_ARM = {"x86_64": False, "amd64": False, "aarch64": True, "arm64": True}


def _codex(version: str, arm: bool, folder: Path) -> None:
    """OpenAI's wheel holds the same binaries as its npm package, and needs no Node."""
    cache.download(
        *(native.uv(), "pip", "install", "--no-deps", "--only-binary=:all:", "--python", native.interpreter(None)),
        *("--python-platform", f"{'aarch64' if arm else 'x86_64'}-manylinux_2_28", "--target", folder),
        f"openai-codex-cli-bin=={version}",
        remedy=f"Check the network, and that Codex {version} (harness.version) exists.",
    )


def _claude_code(version: str, arm: bool, folder: Path) -> None:
    package = f"@anthropic-ai/claude-code-linux-{'arm64' if arm else 'x64'}@{version}"
    remedy = f"Claude Code {version} (harness.version) comes through npm, part of Node.js, and needs the network once."
    archive = folder / cache.download("npm", "pack", "--loglevel=error", package, remedy=remedy, cwd=folder)
    _unpack(archive, folder)
    archive.unlink()


def _proxy(version: str, arm: bool, folder: Path) -> None:
    inspect = importlib.util.find_spec("inspect_ai")
    assert inspect and inspect.origin
    [archive] = Path(inspect.origin).parent.glob(f"binaries/inspect-sandbox-tools-{'arm64' if arm else 'amd64'}-v*")
    _unpack(archive, folder)


def _unpack(archive: Path, folder: Path) -> None:
    cache.host("tar", "--no-same-owner", "-xzf", archive, "-C", folder, remedy="Free some space, or set LDB_CACHE.")


FETCH = {"ldb.agents.codex:harness": _codex, "ldb.agents.claude_code:harness": _claude_code}


def mounts(harness: Harness, machine: str = platform.machine()) -> tuple[Mount, ...]:
    """What an agent's sandbox needs for this harness, fetched once. Called before the run, and for each trial."""
    if harness.factory not in FETCH:
        return ()
    if (arm := _ARM.get(machine.lower())) is None:
        raise UserError(f"harness {harness.name} runs on x86-64 and ARM64, not on {machine}. Use harness=mini-swe.")
    return (
        Mount(target=PROGRAM, source=str(_fetched(FETCH[harness.factory], harness.version, arm))),
        Mount(target=PROXY, source=str(_fetched(_proxy, metadata.version("inspect-ai"), arm))),
    )


def _fetched(fetch: Callable[[str, bool, Path], None], version: str, arm: bool) -> Path:
    def build(folder: Path) -> None:
        fetch(version, arm, folder)
        cache.host("chmod", "-R", "a+rX", folder, remedy="Set LDB_CACHE to a folder on a local disk.")

    return cache.cached("programs", [fetch.__name__, version, arm], build)


async def install(harness: Harness) -> None:
    """Copies into the current sandbox what it could not mount, built for its own processor."""
    from inspect_ai.util import sandbox

    if harness.factory not in FETCH:
        return
    if not (machine := (await shell.run(f"[[ -d {PROGRAM} ]] || uname -m", timeout=60)).stdout.strip()):
        return
    for mount in await asyncio.to_thread(mounts, harness, machine):
        with (await asyncio.to_thread(_packed, mount)).open("rb") as archive:
            for number, chunk in enumerate(iter(functools.partial(archive.read, CHUNK), b"")):
                await sandbox().write_file(f"/run/ldb/parts/{number:04}", chunk)
        script = f"{shell.OWN_TOOLS}; cat /run/ldb/parts/* | tar -xzf - -C / --no-same-owner && rm -r /run/ldb/parts"
        if (ran := await shell.run(script, timeout=600)).code:
            raise Fault(f"could not copy {harness.name} into the sandbox: {ran.said}")


def _packed(mount: Mount) -> Path:
    def pack(folder: Path) -> None:
        with tarfile.open(folder / "files.tgz", "w:gz", compresslevel=1) as archive:
            archive.add(mount.source, mount.target)

    return cache.cached("programs", [Path(mount.source).name, mount.target], pack) / "files.tgz"
