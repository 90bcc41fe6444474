"""Rust: cargo, offline, with the pinned crates in its home. A library is reached through the application's manifest."""

import functools
import json
import os
import re
import shlex
import tomllib
from pathlib import Path
from typing import TYPE_CHECKING

from ldb import UserError, cache
from ldb.inputs import read_with
from ldb.library.languages import IMPORTS, _building, python
from ldb.sandbox.box import Box, Mount
from ldb.secrets import public_url
from ldb.tree import Tree

if TYPE_CHECKING:
    from ldb.library.tasks import Production, Task

RUNTIME = "rust (cargo offline)"
BUILT_IN = ()
ENVIRONMENT = "/opt/ldb-environment"
HOME = "/usr/local/cargo"
VARIABLES = {"CARGO_HOME": HOME, "CARGO_NET_OFFLINE": "true", "CARGO_TERM_COLOR": "never", "RUST_BACKTRACE": "1"}

_REMEDY = "Install Rust with rustup, and rustfmt with `rustup component add rustfmt`."
_PROGRAMS = ("cargo", "rustc", "rustdoc", "rustfmt", "cargo-fmt", "cargo-clippy", "clippy-driver")
_EDIT = f'edit() {{ python3 -I -c {shlex.quote(Path(__file__).with_name("_cargo.py").read_text())} "$@"; }}'
_FETCH = f"""
    for manifest in $(find {ENVIRONMENT} -maxdepth 2 -name Cargo.toml); do
        folder=${{manifest%/*}}
        mkdir -p $folder/src && touch $folder/src/lib.rs
        CARGO_NET_OFFLINE=false cargo fetch --manifest-path $manifest $([[ -f $folder/Cargo.lock ]] && echo --locked)
    done
"""


def dependencies(task: "Task") -> list[str]:
    for problem in task.problems:
        if (problem.folder / "workspace").is_dir():
            _check_starter(problem.folder / "workspace")
    path = task.folder / "environment" / "Cargo.toml"
    table = read_with(path, tomllib.loads).get("dependencies", {})
    if not isinstance(table, dict):
        raise UserError(f"{path}: dependencies: should be a table; write [dependencies]")
    specs = {name: spec if isinstance(spec, dict) else {"version": spec} for name, spec in table.items()}
    for name, spec in () if path.with_suffix(".lock").exists() else specs.items():
        if not (str(spec.get("version")).lstrip().startswith("=") or {"path", "rev"} & spec.keys()):
            raise UserError(f'{path}: `{name}` is not an exact pin; write it as "=version", or add a Cargo.lock')
    return [str(spec.get("package", name)) for name, spec in specs.items()]


def _check_starter(folder: Path) -> None:
    package = read_with(folder / "Cargo.toml", tomllib.loads).get("package")
    for key in ("name", "version", "edition"):
        if not (isinstance(package, dict) and key in package):
            raise UserError(f"{folder}/Cargo.toml: package.{key}: is missing; add it")
    if not (folder / "src" / "main.rs").is_file():
        raise UserError(f"{folder}/src/main.rs: no such file; create it, with an empty `main`")


def package_name(library: Tree) -> str | None:
    try:
        return str(tomllib.loads(library.files["Cargo.toml"].decode("utf-8-sig"))["package"]["name"])
    except (KeyError, TypeError, ValueError):
        return None


@functools.cache
def _sysroot() -> Path:
    return Path(cache.host("rustc", "--print", "sysroot", remedy=_REMEDY, cwd=Path("/"))).resolve()


@functools.cache
def _versions() -> str:
    _building.program("cc", "Rust links with it: run `sudo apt-get install build-essential`.")
    programs = (_sysroot() / "bin" / name for name in ("rustc", "cargo", "rustfmt"))
    return ", ".join(cache.host(program, "--version", remedy=_REMEDY) for program in programs)


def toolchain(task: "Task") -> str:
    return _versions()


def _tools() -> list[Mount]:
    """The toolchain's own files, without rustup or whatever else shares its prefix."""
    root = _sysroot()
    if root == Path("/usr"):
        return []
    programs = [name for name in _PROGRAMS if (root / "bin" / name).exists()]
    libraries = [
        path for name in ("rustlib", "librustc*", "libLLVM*", "libstd-*") for path in sorted(root.glob(f"lib/{name}"))
    ]
    paths = [*(root / "bin" / name for name in programs), *libraries]
    mounts = [Mount(source=str(path), target=f"/opt/rust/{path.relative_to(root)}") for path in paths]
    return mounts + _building.linked("/opt/rust/bin", *programs)


def _mirrors() -> bytes:
    """The registry mirrors in the user's cargo config, and nothing else of it. cargo files its cache under them."""
    path = Path(os.environ.get("CARGO_HOME", "~/.cargo"), "config.toml").expanduser()
    config = read_with(path, tomllib.loads) if path.is_file() else {}
    return "".join(
        f"{table}.{json.dumps(name)}.{key} = {json.dumps(public_url(value))}\n"
        for table in ("source", "registries")
        for name, entry in config.get(table, {}).items()
        for key, value in entry.items()
        if key in ("replace-with", "registry", "index")
    ).encode()


def native(task: "Task", production: "Production | None") -> Box:
    files = Tree.read(task.folder / "environment").under(ENVIRONMENT[1:])
    files |= Tree({f"{HOME[1:]}/config.toml": _mirrors()})
    script = _FETCH + (image_setup(production) if production else "")
    box = python.base(task).plus(*_tools(), **VARIABLES)
    return _building.built(box, toolchain(task), files, script, {HOME: "private", ENVIRONMENT: "read"}, production)


def dockerfile(task: "Task", base: str | None) -> str:
    script = f"rustfmt --version || rustup component add rustfmt clippy\n{_FETCH}"
    return _building.dockerfile(base or "rust:1.91-bookworm", "", ENVIRONMENT, VARIABLES, script)


def _value(text: str) -> str:
    """A dependency in a library's config.yaml, as TOML."""
    text = text.strip()
    if text.startswith(("{", '"')):
        return text
    is_git = text.startswith(("http://", "https://", "ssh://", "git@"))
    return f"{{ git = {json.dumps(text)} }}" if is_git else json.dumps(text)


def _connect(folder: str, values: dict[str, str], *, patch: bool = False) -> str:
    written = json.dumps({name: _value(text) for name, text in values.items()})
    return shlex.join(["edit", "connect", folder, written, *["patch"] * patch])


def image_setup(production: "Production") -> str:
    config = production.config
    pinned = ({production.name: config.source} if config.source else {}) | config.related_dependencies
    name = shlex.quote(production.name)
    locate = f"cargo metadata --format-version 1 --manifest-path pinned/Cargo.toml | edit locate {name}"
    own_files = f'crate=$({locate}); cp -r "$crate/." /library; rm -f /library/.cargo-ok'
    # The library's setup.sh may keep the patch table or delete it, so fetch for both. One may not resolve.
    return f"""
        {_EDIT}
        fetch() {{ cargo fetch --manifest-path "$1/Cargo.toml"; }}
        export CARGO_NET_OFFLINE=false
        seeds=$(mktemp -d) && cd "$seeds"
        {_connect("pinned", pinned)}
        fetch pinned
        {"fetch /library" if config.clone else own_files}
        {_connect("plain", config.workspace_dependencies)}
        {_connect("patched", config.workspace_dependencies, patch=True)}
        if fetch plain; then fetch patched || true; else fetch patched; fi
        cd / && rm -rf "$seeds"
    """


def leak_probe(identifiers: list[str]) -> str:
    names = "|".join(re.sub(r"\\?[-_]", "[-_]", re.escape(name)) for name in identifiers)
    pattern = shlex.quote(f'name = "({names})"')
    return f"if grep -sxE {pattern} {ENVIRONMENT}/Cargo.lock; then exit 1; fi"


def ready(production: "Production") -> str:
    names = shlex.join([*production.config.isolation_identifiers, production.name])
    return f"ls /library/Cargo.toml; echo {names} > {IMPORTS}"


def install(name: str) -> str:
    return f"""
        {_EDIT}
        edit crates {shlex.quote(name)} > {IMPORTS}
        cargo build --quiet --locked --offline --lib --manifest-path /library/Cargo.toml --target-dir /tmp/ldb-target
    """


def setup(authored: str | None, production: "Production | None") -> str:
    if production:
        connect = _connect("/workspace", production.config.workspace_dependencies, patch=True)
        return f"{_EDIT}\n{connect}\n{_building.own_setup(production)}"
    return f"{_EDIT}\n" + _connect("/workspace", {authored: '{ path = "/library" }'}, patch=True) if authored else ""
