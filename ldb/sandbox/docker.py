"""Inspect's Docker provider, for a run that sets its own concurrency and leaves no container behind."""

import atexit
import functools
import secrets
import subprocess

from inspect_ai.util import sandboxenv
from inspect_ai.util._sandbox.docker.docker import DockerSandboxEnvironment

NAME = "ldb-docker"

# Without a last word, ldb was killed, and a container that it had asked for may be yet to appear.
_WATCH = """
sweep() { for container in $(docker ps -aq --filter "name=^$1-"); do docker rm -fv "$container"; done; }
read -r last_word; sweep "$1"
[ "$last_word" ] || { sleep 10; sweep "$1"; }
"""


@sandboxenv(name=NAME)
class Docker(DockerSandboxEnvironment):
    @classmethod
    def default_concurrency(cls) -> None:
        """Inspect's own limit would cap `concurrency=` at twice the cores, and delay each sandbox by up to a second."""


@functools.cache
def project() -> str:
    """What this process's containers' names start with. A watcher removes them when it ends, however that happens."""
    name = f"ldb-{secrets.token_hex(6)}"
    watcher = subprocess.Popen(
        ["/bin/sh", "-c", _WATCH, "ldb-watcher", name],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    atexit.register(watcher.communicate, b"done\n")
    return name
