"""Haskell: cabal, offline, with the task's packages already built. An authored library joins the cabal.project."""

import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from ldb import UserError
from ldb.inputs import read_text
from ldb.library.languages import IMPORTS, _building, _ghc, python
from ldb.sandbox.box import Box
from ldb.tree import Tree

if TYPE_CHECKING:
    from ldb.library.tasks import Production, Task

RUNTIME = "haskell (cabal offline)"
BUILT_IN = _ghc.ANNOUNCED
HOME = "/root/.cabal"
FREEZE = f"{HOME}/ldb.freeze"

_FIELD = r"(?im)^([ \t]*){}[ \t]*:(.*(?:\n(?:\1[ \t]+.*|[ \t]*$))*)"
_NAME = re.compile(r"(?:any\.)?([A-Za-z0-9][\w-]*)")
_MODULES = f"""
    modules() {{
        for database in $(ghc --print-libdir)/package.conf.d {HOME}/store/ghc-*/package.db dist-newstyle/packagedb/*; do
            ghc-pkg field --package-db "$database" --simple-output "$1" exposed-modules 2>/dev/null || true
        done | tr , '\\n' | sed 's/ from .*//' | tr -s ' ' '\\n' | sort -u
    }}
"""


def _listed(path: Path, field: str) -> list[str]:
    """The items of every such field of a Cabal file."""
    text = re.sub(r"--.*", "", read_text(path))
    values = (value for _, value in re.findall(_FIELD.format(field), text))
    items = (item for value in values for item in re.findall(r"(?:[^,{]|\{[^}]*\})+", value))
    return [" ".join(item.split()) for item in items if _NAME.match(item.strip())]


def _name(requirement: str) -> str:
    found = _NAME.match(requirement)
    return found[1] if found else requirement


def _package_file(environment: Path) -> Path:
    return next(iter(sorted(environment.glob("*.cabal"))), environment / "ldb-environment.cabal")


def _requirements(environment: Path) -> list[str]:
    """Boot packages lose their bounds: their versions are the compiler's."""
    path = _package_file(environment)
    items = (item for item in _listed(path, "build-depends") if _name(item) != path.stem)
    return list(dict.fromkeys(_name(item) if _name(item) in _ghc.BOOT else item for item in items))


def _frozen(environment: Path) -> list[str]:
    items = (item for path in sorted(environment.glob("*.freeze")) for item in _listed(path, "constraints"))
    return [item for item in items if _name(item) not in _ghc.BOOT]


def dependencies(task: "Task") -> list[str]:
    environment = task.folder / "environment"
    requirements = _requirements(environment)
    for item in () if any(environment.glob("*.freeze")) else requirements:
        if item not in _ghc.BOOT and not re.fullmatch(r"\S+? ?== ?[\d.]+", item):
            raise UserError(
                f"{_package_file(environment)}: `{item[:80]}` is not an exact pin; "
                "write it as name ==version, or add a cabal.project.freeze"
            )
    return list(dict.fromkeys([*map(_name, requirements), *_ghc.ANNOUNCED]))


def package_name(library: Tree) -> str | None:
    texts = (data for name, data in sorted(library.files.items()) if re.fullmatch(r"[^/]+\.cabal", name))
    found = re.search(rb"(?im)^name\s*:\s*([\w-]+)", b"\n".join(texts))
    return found[1].decode() if found else None


def _wanted(production: "Production") -> list[str]:
    """The library, its dependents and its companions. A version may come with or without the name and the `==`."""
    config = production.config
    specs = {production.name: config.source or ""} | dict.fromkeys(config.dependent_libraries, "")
    return [
        spec if spec[:1].isalpha() else f"{name} {'==' * spec[:1].isdigit()}{spec}".strip()
        for name, spec in (specs | config.related_dependencies).items()
    ]


def _visible(task: "Task", production: "Production | None") -> list[str]:
    wanted = [*_requirements(task.folder / "environment"), *(_wanted(production) if production else [])]
    others = (library for library in task.libraries.values() if library is not production)
    barred = {name for library in others for name in library.config.isolation_identifiers}
    return _ghc.visible({*map(_name, wanted)}, barred)


def toolchain(task: "Task") -> str:
    """What the host has built is part of it."""
    ids = {key for production in (None, *task.libraries.values()) for key in _visible(task, production)}
    extra = sorted(key for key in ids if re.split(r"-\d", key)[0] not in _ghc.BOOT)
    return ", ".join([_ghc.versions(), *(re.sub(r"(-\d[\d.]*)-.*", r"\1", key) for key in extra)])


def _project(requirements: list[str], constraints: list[str]) -> str:
    """Enters a throwaway project."""
    package = "cabal-version: 2.4\nname: ldb-seed\nversion: 0\nlibrary\n  default-language: Haskell2010\n"
    package += f"  build-depends: {', '.join(requirements or ['base'])}\n"
    project = "packages: .\n" + "".join(f"constraints: {item}\n" for item in constraints)
    return f"""
        seed=$(mktemp -d) && cd "$seed"
        printf %s {shlex.quote(package)} > ldb-seed.cabal
        printf %s {shlex.quote(project)} > cabal.project
    """


def _solve(requirements: list[str], constraints: list[str]) -> str:
    """Builds the packages, and holds every later build to their versions. Hackage is asked only for what GHC lacks."""
    return rf"""
        {_project(requirements, constraints)}
        mkdir -p {HOME} && touch {HOME}/config
        awk '/^[^ \t]/ {{ drop = /^constraints?:/ }} !drop' {HOME}/config > config && cp config {HOME}/config
        if ! grep -q ^repository {HOME}/config && ! cabal freeze; then cabal user-config init -f; cabal update; fi
        cabal freeze
        cabal build --only-dependencies
        cp cabal.project.freeze {FREEZE}
        sed -nE '/^constraints:/,/[^,]$/ {{ s/^(constraints:)? +/constraint: /; s/,$//; p }}' {FREEZE} >> {HOME}/config
        cd / && rm -rf "$seed"
    """


def _environment(task: "Task") -> str:
    return _solve(_requirements(task.folder / "environment"), _frozen(task.folder / "environment"))


def native(task: "Task", production: "Production | None") -> Box:
    ids = _visible(task, production)
    box = python.base(task).plus(*_ghc.mounts(ids), CABAL_DIR=HOME)
    script = image_setup(production) if production else _environment(task)
    return _building.built(box, f"{_ghc.versions()} {ids}", Tree(), script, {HOME: "private"}, production)


def dockerfile(task: "Task", base: str | None) -> str:
    packages = "build-essential cabal-install curl ghc ormolu zlib1g-dev"
    variables = {"CABAL_DIR": HOME, "LANG": "C.UTF-8"}
    return _building.dockerfile(
        base or "debian:trixie-slim", packages, "/opt/ldb-environment", variables, _environment(task)
    )


def image_setup(production: "Production") -> str:
    wanted = _wanted(production)
    solve = _solve([*wanted, *_requirements(production.environment)], [])
    if production.config.clone:
        return solve
    # A package that came with the host's GHC has no source, so the compiler lists what each module offers.
    return f"""
        {solve}
        {_MODULES}
        name={shlex.quote(_name(wanted[0]))}
        if grep -q ^repository {HOME}/config; then
            source=$(mktemp -d)
            cabal get --destdir "$source" "$name-$(sed -nE "s/.* any\\.$name ==([0-9.]+).*/\\1/p" {FREEZE})"
            cp -r "$source"/*/. /library && rm -rf "$source"
        else
            for module in $(modules "$name"); do
                ghc -w -package "$name" -e "import $module" -e ":browse $module" > "/library/$module.txt"
            done
        fi
    """


def leak_probe(identifiers: list[str]) -> str:
    return f'for name in {shlex.join(identifiers)}; do if ghc-pkg latest "$name" 2>/dev/null; then exit 1; fi; done'


def ready(production: "Production") -> str:
    config = production.config
    names = [_name(_wanted(production)[0]), *config.dependent_libraries, *config.isolation_identifiers]
    return f"""
        {_project(_wanted(production), [])}
        cabal build -v1 --offline --only-dependencies
        {_MODULES}
        for name in {shlex.join(dict.fromkeys(names))}; do modules "$name"; done > {IMPORTS}
    """


def install(name: str) -> str:
    return f"""
        name={shlex.quote(name)}
        [[ -f /library/cabal.project.freeze ]] || {{ echo "the library has no cabal.project.freeze"; exit 1; }}
        tr -d '\\r' < <(cat /library/*.cabal) | grep -ziP "(^|\\n)name\\s*:\\s*(?-i)\\Q$name\\E\\s" > /dev/null ||
            {{ echo "the library has no top-level .cabal file that names its package $name"; exit 1; }}
        cd "$(mktemp -d)"
        echo 'packages: /library' > cabal.project
        cabal build -v1 --offline all
        {_MODULES}
        modules "$name" > {IMPORTS}
    """


def setup(authored: str | None, production: "Production | None") -> str:
    if production:
        project = f"echo 'packages: .' > cabal.project; cp {FREEZE} cabal.project.freeze"
        return f"{project}\n{_building.own_setup(production)}"
    return "echo 'packages: . /library' > cabal.project" if authored else ""
