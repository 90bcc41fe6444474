"""Docker, Podman and Buildah: which of them works here, and building, unpacking and pushing an image with it."""

import fcntl
import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from ldb import UserError, cache
from ldb.sandbox.image import LACKS, NEEDED, Recipe
from ldb.tree import Tree

PROBES = {"docker": ("version",), "podman": ("info",), "buildah": ("containers",)}
BUILDS = {"docker": ("build",), "podman": ("build",), "buildah": ("bud", "--layers", "--isolation=chroot")}
INSTALL = "Install Docker, Podman or Buildah (`sudo apt-get install buildah` needs no daemon)."
_NO_ROOM = "Check that the disk has room for the image; LDB_CACHE names another folder for ldb's copy."


class NoBuilder(UserError):
    pass


def ask(*command: str) -> tuple[bool, str]:
    """Whether a tool answers a question, and its answer or the last line of its complaint."""
    if not shutil.which(command[0]):
        return False, f"{command[0]} is not installed"
    try:
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=60)
    except subprocess.TimeoutExpired:
        return False, f"{command[0]} does not answer"
    if done.returncode:
        complaint = done.stderr.strip().rpartition("\n")[2].rstrip(".")
        return False, f"`{' '.join(command[:2])}` fails ({complaint[:300]})"
    return True, done.stdout.strip()


@functools.cache
def builder() -> str:
    complaints = []
    for tool, probe in PROBES.items():
        works, said = ask(tool, *probe)
        if works:
            return tool
        complaints.append(said)
    raise NoBuilder(f"No tool here can build an image: {'; '.join(complaints)}. {INSTALL}")


def build(tool: str, recipe: Recipe) -> str:
    """The image's name. It is built unless the tool has it already."""
    if recipe.adds:  # On the very image that the other conditions use.
        base = _build(tool, replace(recipe, addition="", library=None, script=""))
        recipe = replace(recipe, dockerfile=f"FROM {base}", files=Tree())
    return _build(tool, recipe)


def _build(tool: str, recipe: Recipe) -> str:
    name, context = f"localhost/ldb:{recipe.digest}", recipe.context()
    with context.with_suffix(".building").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not ask(tool, "inspect", "--type=image", name)[0]:
            title = recipe.origin + recipe.addition
            print(f"Building an image with {tool}, once: {title}", file=sys.stderr, flush=True)
            remedy = f"This is the image of {title}. To see all of the output, run `{tool} build {context}`."
            try:
                cache.host(tool, *BUILDS[tool], "--force-rm", "--tag", name, context, remedy=remedy)
            except UserError as error:
                if lacking := re.search(rf"{LACKS} (\w+)", str(error)):
                    raise UserError(
                        f"{recipe.origin}: the image has no `{lacking[1]}` on its PATH. "
                        f"Every sandbox needs {', '.join(NEEDED)}: install it there."
                    ) from None
                raise
    return name


def variables(tool: str, name: str) -> dict[str, str]:
    """The image's ENV."""
    described = json.loads(cache.host(tool, "inspect", "--type=image", name, remedy="Run again."))
    config = described["OCIv1"]["config"] if tool == "buildah" else described[0]["Config"]
    return dict(setting.split("=", 1) for setting in config.get("Env") or ())


def unpack(tool: str, name: str, folder: Path, *only: str) -> None:
    """Writes the image's files, or those under some of its top folders, as the user's own and without set-id bits."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        archive = Path(scratch, "image.tar")
        if tool == "buildah":
            create, remove = ["from", "--pull-never", name], ["rm"]
        else:
            create, remove = ["create", "--network=none", name, "true"], ["rm", "--volumes"]
        container = cache.host(tool, *create, remedy=_NO_ROOM)
        try:
            cache.host(*_export(tool, container, archive), remedy=_NO_ROOM)
        finally:
            cache.host(tool, *remove, container, remedy="Run again.")
        options = ("--no-same-owner", "--no-same-permissions", *([] if only else ["--anchored", "--exclude=dev/*"]))
        cache.host("tar", "-xf", archive, "-C", folder, *options, *only, remedy=_NO_ROOM)
    cache.host("chmod", "-R", "u+rwX,go+rX", folder, remedy=_NO_ROOM)


def _export(tool: str, container: str, archive: Path) -> list[object]:
    if tool != "buildah":
        return [tool, "export", "--output", archive, container]
    # Its own `bud --output` leaves the image mounted.
    pack = 'root=$(buildah mount "$1") && tar -cf "$2" -C "$root" --exclude="./dev/*" .'
    return [*([tool, "unshare", "--"] if os.geteuid() else []), "sh", "-c", pack, "export", container, archive]


def push(recipe: Recipe, registry: str) -> str:
    """The image's name in the registry."""
    tool, there = builder(), f"{registry}:{recipe.digest}"
    remedy = f"sandbox.registry must be a repository that you can push to; `{tool} login` signs you in."
    cache.host(tool, "tag", build(tool, recipe), there, remedy=remedy)
    cache.download(tool, "push", there, remedy=remedy)
    return there
