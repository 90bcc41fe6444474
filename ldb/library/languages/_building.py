"""Builds an environment from a language's scripts: natively, in a sandbox that has the network, or as a Dockerfile."""

import json
import os
import shlex
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ldb import UserError, cache
from ldb.sandbox import launch
from ldb.sandbox.box import Box, Mount, hand_over
from ldb.tree import Tree

if TYPE_CHECKING:
    from ldb.library.tasks import Production

Folders = Mapping[str, Literal["read", "private"]]

_NETWORK_FILES = (
    "/etc/hosts /etc/resolv.conf /etc/nsswitch.conf /etc/protocols /etc/services /etc/ssl /etc/pki /etc/ca-certificates"
)
_CERTIFICATES = ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "NODE_EXTRA_CA_CERTS", "CARGO_HTTP_CAINFO")
_PROXIES = ("http_proxy", "https_proxy", "all_proxy", "no_proxy")
_REMEDY = "Check the task's pins and setup.sh, and that the package registry can be reached."


def program(name: str, remedy: str) -> Path:
    if not (found := shutil.which(name)):
        raise UserError(f"`{name}` is not installed. {remedy}")
    return Path(found).resolve()


def linked(folder: str | Path, *names: str) -> list[Mount]:
    """Puts programs on the sandbox's PATH."""
    return [Mount(source=f"{folder}/{name}", target=f"/usr/local/bin/{name}", mode="link") for name in names]


def own_setup(production: "Production") -> str:
    """A library's setup.sh, as a step of a longer script."""
    return f"bash -ec {shlex.quote(production.setup)} setup /workspace /library" if production.setup else ""


def online(box: Box, script: str, writable: Mapping[str, Path]) -> None:
    """Runs a script in the box with the network up. Of the host, it can change only the `writable` folders."""
    options, _ = launch.layout(box.plus(*(Mount(source=str(path), target=name) for name, path in writable.items())))
    options = [*options, *(word for folder in launch.FOLDERS for word in ("--dir", folder))]
    for name, path in writable.items():
        options += ["--bind", str(path), name]
    for file in {*_NETWORK_FILES.split(), *filter(None, map(os.environ.get, _CERTIFICATES))}:
        options += ["--ro-bind-try", file, file]
    for name in os.environ:
        options += [] if name in _CERTIFICATES or name.lower() in _PROXIES else ["--unsetenv", name]
    options += [word for name, value in box.variables for word in ("--setenv", name, value)]
    isolation = (*launch.ISOLATION, "--share-net", "--die-with-parent", "--chdir", "/workspace")
    cache.download(launch.program(), *isolation, *options, "bash", "-ec", script, remedy=_REMEDY)


def built(
    box: Box,
    toolchain: str,
    files: Tree,
    script: str,
    kept: Folders,
    production: "Production | None",
    lent: Sequence[Mount] = (),
) -> Box:
    """The box, with the `kept` folders and /library as the script leaves them. It starts from `files`, laid over /.

    `lent` is there only while the script runs.
    """
    config = production.config if production else None
    targets = [*kept, "/library"]

    def build(folder: Path) -> None:
        files.write(folder)
        if config and config.clone:
            shutil.copytree(cache.checkout(config.clone, str(config.ref)), folder / "library", symlinks=True)
        for target in targets:
            Path(f"{folder}{target}").mkdir(parents=True, exist_ok=True)
        online(box.plus(*lent), script, {target: Path(f"{folder}{target}") for target in targets})
        hand_over(folder)

    identity = [toolchain, files.digest, script, targets, production and production.digest, os.geteuid()]
    folder = cache.cached("environments", identity, build)
    box = box.plus(*(Mount(source=f"{folder}{target}", target=target, mode=mode) for target, mode in kept.items()))
    return box.model_copy(update={"library": str(folder / "library")}) if production else box


def dockerfile(base: str, packages: str, folder: str, variables: Mapping[str, str], script: str) -> str:
    """A Debian image with these packages, Python and uv, and the task's environment folder at `folder`."""
    system = f"""
        command -v pip3 || {{
            apt-get update && apt-get install -y --no-install-recommends ca-certificates python3-pip {packages}
        }}
        pip3 install --no-cache-dir --break-system-packages uv==0.9.5
    """
    return f"""
FROM {base}
RUN {json.dumps(["bash", "-ec", system])}
ENV {" ".join(f"{name}={value}" for name, value in variables.items())}
COPY . {folder}
WORKDIR /workspace
RUN {json.dumps(["bash", "-ec", script])}
"""
