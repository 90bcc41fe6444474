"""Python: one virtual environment at /workspace/.venv, and uv with a warm cache."""

import os
import re
import shlex
import shutil
import sys
import tomllib
from pathlib import Path
from typing import TYPE_CHECKING

from ldb import UserError, cache
from ldb.inputs import read_text
from ldb.library.languages import BUILT, IMPORTS, _building
from ldb.sandbox import native as host
from ldb.sandbox.box import Box, Mount, hand_over
from ldb.secrets import public_url
from ldb.tree import Tree

if TYPE_CHECKING:
    from ldb.library.tasks import Production, Task

RUNTIME = "python (offline)"
BUILT_IN = ()
PUBLISHED_VERSION = "3.12"
VENV = "/workspace/.venv"

_PIN = re.compile(r"([A-Za-z0-9][\w.-]*)\s*(\[[^\]]*\])?\s*(===?\s*[\w.!+-]+|@\s*\S+)\s*(;.*)?")
_DOWNLOAD_REMEDY = "Check the pins, and that the package index can be reached (UV_DEFAULT_INDEX names a mirror)."


def _pins(task: "Task") -> list[str]:
    path = task.folder / "environment" / "requirements.txt"
    lines = [re.sub(r"(^|\s)(#|--|\\$).*", "", line).strip() for line in read_text(path).split("\n")]
    for number, line in enumerate(lines, 1):
        if line and not _PIN.fullmatch(line):
            raise UserError(f"{path}, line {number}: `{line[:80]}` is not an exact pin; write it as name==version")
    return list(filter(None, lines))


def dependencies(task: "Task") -> list[str]:
    return [re.split(r"[^\w.-]", pin)[0] for pin in _pins(task)]


def package_name(library: Tree) -> str | None:
    try:
        return str(tomllib.loads(library.files["pyproject.toml"].decode("utf-8-sig"))["project"]["name"])
    except (KeyError, TypeError, ValueError):
        return None


def version(task: "Task") -> str:
    """A task with a Dockerfile is in the published layout, whose images have one version. Others take the host's."""
    return PUBLISHED_VERSION if task.dockerfile else "{}.{}".format(*sys.version_info)


def toolchain(task: "Task") -> str:
    return f"python {version(task)}"


def _index() -> dict[str, str]:
    """uv files its cache by index, so a sandbox has to name the one that filled it."""
    url = next(filter(None, map(os.environ.get, ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL"))), None)
    return {"UV_DEFAULT_INDEX": url} if url else {}


def host_identity(python: str) -> list[object]:
    """What, besides its pins, a folder built with `uv` depends on."""
    return [str(host.interpreter(python)), host.uv().stat().st_size, public_url(str(_index())), os.geteuid()]


def uv(folder: Path, python: str, *arguments: object) -> None:
    """Runs uv on the host, with the folder's own cache and virtual environment."""
    own = {"UV_CACHE_DIR": str(folder / "uv-cache"), "VIRTUAL_ENV": str(folder / "venv"), "UV_NO_CACHE": "0"}
    own["UV_PYTHON"] = str(folder / "venv" if (folder / "venv").exists() else host.interpreter(python))
    cache.download(host.uv(), "--no-config", *arguments, cwd=folder, env=_index() | own, remedy=_DOWNLOAD_REMEDY)


def base(task: "Task") -> Box:
    """The host's system with Python and an offline uv, which every language's published tests run on."""
    python = version(task)
    tools = [Mount(source=str(host.uv().with_name(name)), target=f"/usr/local/bin/{name}") for name in ("uv", "uvx")]
    index = {name: public_url(url) for name, url in _index().items()}
    return host.system(python).plus(
        *tools, UV_OFFLINE="1", UV_PYTHON_DOWNLOADS="never", UV_LINK_MODE="copy", PYTHONUNBUFFERED="1", **index
    )


def native(task: "Task", production: "Production | None") -> Box:
    from ruff import find_ruff_bin

    python, pins = version(task), _pins(task)
    config = production.config if production else None
    extra = _packages(production) if production else []
    finish = _building.own_setup(production) if production else ""
    tools = base(task).plus(
        Mount(source=str(find_ruff_bin()), target="/usr/local/bin/ruff"),
        PATH=f"{VENV}/bin:{host.PATH}",
        VIRTUAL_ENV=VENV,
        UV_CACHE_DIR="/opt/uv-cache",
    )
    own = {VENV: "venv", "/opt/uv-cache": "uv-cache"}

    def build(folder: Path) -> None:
        uv(folder, python, "venv", "--relocatable", "venv")
        for requirements in filter(None, (pins, extra)):
            uv(folder, python, "pip", "install", "--compile-bytecode", "--", *requirements)
        if config and not config.clone:
            uv(folder, python, "pip", "install", "--no-deps", "--target", "library", "--", extra[0])
        elif config:
            shutil.copytree(cache.checkout(str(config.clone), str(config.ref)), folder / "library", symlinks=True)
        if finish:
            writable = {target: folder / name for target, name in (own | {"/library": "library"}).items()}
            _building.online(tools.plus(UV_OFFLINE="0", **_index()), finish, writable)
        if not config:  # Locking fetches the metadata that a designer's own `uv lock` will need.
            project = (
                f'[project]\nname = "warm"\nversion = "0"\nrequires-python = "=={python}.*"\ndependencies = {pins}\n'
            )
            (folder / "pyproject.toml").write_text(project)
            uv(folder, python, "lock")
        hand_over(folder)

    folder = cache.cached("environments", [pins, production and production.digest, host_identity(python)], build)
    box = tools.plus(*(Mount(source=str(folder / name), target=target, mode="private") for target, name in own.items()))
    return box.model_copy(update={"library": str(folder / "library")}) if config else box


def dockerfile(task: "Task", base: str | None) -> str:
    return f"""
FROM {base or f"python:{PUBLISHED_VERSION}-slim-bookworm"}
RUN python3 -m pip install --no-cache-dir --break-system-packages uv==0.9.5 ruff==0.16.6
ENV VIRTUAL_ENV={VENV} PATH={VENV}/bin:$PATH UV_CACHE_DIR=/opt/uv-cache UV_PYTHON_DOWNLOADS=never UV_LINK_MODE=copy
RUN uv venv {VENV}{f" && uv pip install --compile-bytecode {shlex.join(_pins(task))}" if _pins(task) else ""}
WORKDIR /workspace
"""


def image_setup(production: "Production") -> str:
    """The library's setup.sh runs here and not in each trial: it installs, which needs the network and /library."""
    packages = _packages(production)
    install = f"uv pip install --python {VENV}/bin/python"
    own_files = "" if production.config.clone else f"{install} --no-deps --target /library {shlex.quote(packages[0])}"
    return f"""
        {install} --force-reinstall --compile-bytecode {shlex.join(packages)}
        {own_files}
        {_building.own_setup(production)}
    """


def _packages(production: "Production") -> list[str]:
    return list(filter(None, [production.config.source, *production.config.related_dependencies.values()]))


def _modules(identifiers: list[str]) -> str:
    return shlex.join(name.replace("-", "_") for name in identifiers)


def leak_probe(identifiers: list[str]) -> str:
    find = "import importlib.util as u, sys; sys.exit(' '.join(filter(u.find_spec, sys.argv[1:])) or 0)"
    return f"{VENV}/bin/python -I -c {shlex.quote(find)} {_modules(identifiers)}"


def ready(production: "Production") -> str:
    modules = _modules(production.config.isolation_identifiers)
    return (
        f"{VENV}/bin/python -I -c 'import sys; [*map(__import__, sys.argv[1:])]' {modules}; echo {modules} > {IMPORTS}"
    )


_IMPORT_ALL = rf"""
import importlib, importlib.metadata as metadata, re, sys
plain = lambda name: re.sub(r"[-_.]+", "-", name).lower()
found = [each for each in metadata.distributions() if plain(each.metadata["Name"]) == plain(sys.argv[1])]
if len(found) != 1:
    sys.exit(f"the library does not install a package named {{sys.argv[1]}}")
code = [path.parts[0].split(".")[0] for path in found[0].files if path.suffix in (".py", ".so")]
modules = (found[0].read_text("top_level.txt") or "").split() or sorted(set(filter(str.isidentifier, code)))
if not modules:
    sys.exit("the library installs no module")
open("{IMPORTS}", "w").write(" ".join(modules))
for module in modules:
    importlib.import_module(module)
"""


def install(name: str) -> str:
    return f"""
        mkdir -p /workspaces {BUILT}
        cp -r /library /workspaces/ldb-library && chmod -R u+w /workspaces/ldb-library
        touch /tmp/ldb-before
        uv pip install --quiet --offline --no-build-isolation --python {VENV}/bin/python /workspaces/ldb-library
        {VENV}/bin/python -IB -c {shlex.quote(_IMPORT_ALL)} {shlex.quote(name)}
        find {VENV} -type f -cnewer /tmp/ldb-before ! -name '*.pyc' -exec cp --parents -t {BUILT} {{}} +
    """


def setup(authored: str | None, production: "Production | None") -> str:
    return ""
