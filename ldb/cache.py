"""Things that are fetched or built once for each user: environments, repositories, harness programs."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

import platformdirs
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from ldb import UserError
from ldb.secrets import scrub
from ldb.store import digest


def root() -> Path:
    return Path(os.environ.get("LDB_CACHE") or platformdirs.user_cache_path("ldb")).absolute()


def cached(kind: str, identity: object, build: Callable[[Path], object]) -> Path:
    """The folder that `build` filled for this identity. One process builds it, in place; again if cut short."""
    folder = root() / kind / digest(identity)
    done = folder.with_suffix(".done")
    if not (done.exists() and folder.exists()):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_suffix(".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (done.exists() and folder.exists()):
                done.unlink(missing_ok=True)
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                build(folder)
                done.touch()
    return folder


def host(*command: object, remedy: str, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Runs a trusted tool on the host, and returns what it printed."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            umask=0o022,
        )
    except FileNotFoundError:
        raise UserError(f"`{words[0]}` is not installed. {remedy}") from None
    if done.returncode:
        said = (done.stderr or done.stdout).strip()[-2000:]
        raise UserError(scrub(f"`{' '.join([Path(words[0]).name, *words[1:4]])} ...` failed:\n{said}\n{remedy}"))
    return done.stdout.strip()


download = retry(
    retry=retry_if_exception_type(UserError), stop=stop_after_attempt(2), wait=wait_exponential(), reraise=True
)(host)
"""`host`, for a command that needs the network."""


def checkout(url: str, revision: str) -> Path:
    """A repository's files at one revision, without its history."""

    def fetch(folder: Path) -> None:
        remedy = f"Check that git can reach {url}, and that it has the revision {revision}."
        quiet = {"GIT_TERMINAL_PROMPT": "0"}
        source = str(Path(url).absolute()) if Path(url).exists() else url
        git = ("git", "-C", folder, "-c", "core.autocrlf=false")
        host(*git, "init", "--quiet", remedy="Install git.")
        try:
            host(*git, "fetch", "--quiet", "--depth=1", "--", source, revision, remedy=remedy, env=quiet)
            wanted = "FETCH_HEAD"
        except UserError:  # An abbreviated commit can only be found in the whole history.
            everything = "+refs/heads/*:refs/remotes/origin/*"
            download(*git, "fetch", "--quiet", "--tags", "--", source, everything, remedy=remedy, env=quiet)
            wanted = host(*git, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}", remedy=remedy)
        host(*git, "checkout", "--quiet", wanted, remedy=remedy)
        shutil.rmtree(folder / ".git")

    return cached("repositories", [url, revision], fetch)
