"""TypeScript: the pinned packages in /opt/neutral, and links to them and to the library in the workspace."""

import functools
import json
import os
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from ldb import UserError, cache
from ldb.inputs import read_with, validate
from ldb.library.languages import IMPORTS, _building, python
from ldb.sandbox import native as host
from ldb.sandbox.box import Box, Mount
from ldb.tree import Tree

if TYPE_CHECKING:
    from ldb.library.tasks import Production, Task

RUNTIME = "typescript (npm offline)"
BUILT_IN = ()
NEUTRAL = "/opt/neutral"
PRETTIER = "prettier@3.9.6"
NPM = "npm@10.9.2"
"""The one that comes with the published images' Node. The host's may be spread over folders that are hidden."""
VARIABLES = {
    "NODE_PATH": f"{NEUTRAL}/node_modules",
    "PYTHONPATH": NEUTRAL,
    "NPM_CONFIG_OFFLINE": "true",
    "NPM_CONFIG_AUDIT": "false",
    "NPM_CONFIG_FUND": "false",
    "NPM_CONFIG_UPDATE_NOTIFIER": "false",
}

_REMEDY = "Install Node.js 20 or later, with npm."
_DEBIAN_BUILTINS = ("acorn", "acorn-walk", "cjs-module-lexer", "minimatch", "undici")
_ONLINE = "--ignore-scripts --no-offline --no-audit --no-fund --loglevel=error"
_NAME = """name=$(node -p 'require("/library/package.json").name' 2>/dev/null) || name="""
_LINK = """
    shopt -s nullglob
    link() { mkdir -p "$1"; (cd "$1"; shift; (( $# )) || exit 0; rm -rf -- "${@##*/}"; ln -s -t . -- "$@"); }
    link_all() {
        link /workspace/node_modules "$1"/[!@]*
        for group in "$1"/@* "$1"/.bi[n]; do link "/workspace/node_modules/${group##*/}" "$group"/*; done
    }
"""
_INSTALL = f"""
    {_LINK}
    cd {NEUTRAL}
    npm $([[ -f package-lock.json ]] && echo ci || echo install) {_ONLINE}
    cp package.json /workspace
    link_all {NEUTRAL}/node_modules
"""


class _Package(BaseModel):
    dependencies: dict[str, str] = Field(default_factory=dict)


def dependencies(task: "Task") -> list[str]:
    path = task.folder / "environment" / "package.json"
    pins = validate(_Package, read_with(path, json.loads), path).dependencies
    for name, version in () if path.with_name("package-lock.json").exists() else pins.items():
        if not re.fullmatch(r"(npm:.+@)?[=v]?\d+\.\d+\.\d+([-+][\w.+-]+)?|file:.+", version):
            raise UserError(f"{path}: `{name}` is not an exact pin; write its version alone, such as 1.2.3")
    return list(pins)


def package_name(library: Tree) -> str | None:
    try:
        return str(json.loads(library.files["package.json"])["name"])
    except (KeyError, TypeError, ValueError):
        return None


@functools.cache
def _node() -> tuple[str, str]:
    """The version, and the program itself: what is on PATH may be a version manager's shim."""
    said = cache.host("node", "-p", "process.version + ' ' + process.execPath", remedy=_REMEDY)
    version, _, path = said.partition(" ")
    if int(version[1:].split(".")[0]) < 20:
        raise UserError(f"Node.js {version} is too old. {_REMEDY}")
    _building.program("npm", _REMEDY)
    return version, path


def toolchain(task: "Task") -> str:
    return f"node {_node()[0]}, {PRETTIER}"


def _tools() -> list[Mount]:
    def fetch(folder: Path) -> None:
        remedy = "Check that npm can reach its registry."
        cache.download("npm", "install", "--prefix", folder, *_ONLINE.split(), NPM, PRETTIER, remedy=remedy)

    modules = cache.cached("node-tools", [NPM, PRETTIER], fetch) / "node_modules"
    return [
        Mount(source=_node()[1], target="/usr/local/bin/node"),
        *host.shown(*(f"/usr/share/nodejs/{name}" for name in _DEBIAN_BUILTINS if _node()[1] == "/usr/bin/node")),
        Mount(source=str(modules), target="/usr/local/lib/node_modules"),
        *_building.linked("/usr/local/lib/node_modules/.bin", "npm", "npx", "prettier"),
        *_building.linked(f"{NEUTRAL}/node_modules/.bin", "tsc", "tsx"),
    ]


def native(task: "Task", production: "Production | None") -> Box:
    files = Tree.read(task.folder / "environment", skip="node_modules".__eq__).under(NEUTRAL[1:])
    script = _INSTALL + (image_setup(production) if production else "")
    box = python.base(task).plus(*_tools(), **VARIABLES)
    settings = Path(os.environ.get("NPM_CONFIG_USERCONFIG", "~/.npmrc")).expanduser()
    lent = [Mount(source=str(settings), target="/root/.npmrc")] if settings.is_file() else []
    kept: _building.Folders = {NEUTRAL: "read", "/workspace": "private"}
    return _building.built(box, toolchain(task), files, script, kept, production, lent)


def dockerfile(task: "Task", base: str | None) -> str:
    variables = VARIABLES | {"PATH": f"{NEUTRAL}/node_modules/.bin:$PATH"}
    script = f"npm install --global {_ONLINE} {PRETTIER}\n{_INSTALL}"
    return _building.dockerfile(base or "node:22.14.0-bookworm-slim", "", NEUTRAL, variables, script)


def image_setup(production: "Production") -> str:
    """Companions are installed apart and then moved in, so that npm leaves the checkout's development tools alone."""
    config = production.config
    specs = [
        spec if spec.startswith(f"{name}@") else f"{name}@{spec}" for name, spec in config.related_dependencies.items()
    ]
    own_files = ""
    if config.source and not config.clone:
        specs.append(config.source)
        package = shlex.quote(re.sub(r"(?<=.)@.*", "", config.source))
        own_files = f"cp -r node_modules/{package}/. /library && rm -r node_modules/{package}"
    if not specs:
        return ""
    return f"""
        seed=$(mktemp -d) && cd "$seed"
        npm install --prefix . {_ONLINE} -- {shlex.join(specs)}
        {own_files}
        cp -a node_modules /library/
        cd / && rm -rf "$seed"
    """


def leak_probe(identifiers: list[str]) -> str:
    return f"""
        for name in {shlex.join(identifiers)}; do
            if [[ -e {NEUTRAL}/node_modules/$name ]]; then echo "$name"; exit 1; fi
        done
    """


def _named(*names: str) -> str:
    return f"""
        {_NAME}
        case $name in
            {"|".join(map(shlex.quote, names))}) echo "$name" > {IMPORTS} ;;
            *) echo "the library needs a package.json that names it" {shlex.quote(names[0])}; exit 1 ;;
        esac
    """


def ready(production: "Production") -> str:
    return _named(production.name, *production.config.isolation_identifiers)


def install(name: str) -> str:
    return _named(name)


def setup(authored: str | None, production: "Production | None") -> str:
    if not (authored or production):
        return ""
    return f"""
        {_LINK}
        link_all {NEUTRAL}/node_modules
        link_all /library/node_modules
        {f"name={shlex.quote(authored)}" if authored else _NAME}
        target=/workspace/node_modules/${{name:?the library has no package.json}}
        mkdir -p "${{target%/*}}" && rm -rf "$target" && ln -s /library "$target"
        {_building.own_setup(production) if production else ""}
    """
