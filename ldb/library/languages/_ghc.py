"""The host's GHC as a native sandbox sees it: the boot packages and those that a task asks for, and no others."""

import functools
import glob
import re
import shutil
from collections.abc import Collection
from pathlib import Path

from ldb import cache
from ldb.library.languages import _building
from ldb.sandbox import native as host
from ldb.sandbox.box import Mount

REMEDY = "Install GHC and cabal, with ghcup or `sudo apt-get install ghc cabal-install ormolu`."
ANNOUNCED = (  # noqa: SIM905
    "array base binary bytestring containers deepseq directory exceptions filepath mtl pretty process stm "
    "template-haskell text time transformers unix"
).split()
"""The boot packages that prompts name."""
BOOT = {
    *ANNOUNCED,
    *("Cabal", "Cabal-syntax", "ghc", "ghc-bignum", "ghc-boot", "ghc-boot-th", "ghc-compact", "ghc-heap", "ghc-prim"),
    *("ghc-internal", "ghci", "haskeline", "hpc", "integer-gmp", "parsec", "rts", "system-cxx-std-lib", "terminfo"),
    "xhtml",
}
_PROGRAMS = ("ghc", "ghc-pkg", "ghci", "runghc", "runhaskell", "haddock", "hsc2hs", "hpc")

Package = dict[str, list[str]]
"""An entry of the package database: the words of each field."""


def _standalone() -> dict[str, Path]:
    formatter = "fourmolu" if shutil.which("fourmolu") else "ormolu"
    return {name: _building.program(name, REMEDY) for name in ("cabal", formatter)}


@functools.cache
def _info() -> dict[str, str]:
    return dict(re.findall(r'\("([^"]*)","([^"]*)"\)', cache.host("ghc", "--info", remedy=REMEDY)))


@functools.cache
def versions() -> str:
    ghc = f"ghc {_info()['Project version']}"
    said = (cache.host(path, "--version", remedy=REMEDY).split("\n")[0] for path in _standalone().values())
    return ", ".join([ghc, *(" ".join(line.replace(" version", "").split()[:2]) for line in said)])


@functools.cache
def _database() -> dict[str, Package]:
    """By id."""
    folder, packages = Path(_info()["Global Package DB"]), {}
    for path in sorted(folder.glob("*.conf")):
        text = path.read_text(encoding="utf-8").replace("${pkgroot}", str(folder.parent))
        fields = {key: words.split() for key, words in re.findall(r"(?ms)^([\w-]+):(.*?)(?=^\S|\Z)", text)}
        packages[fields["id"][0]] = fields | {"entry": [str(path)]}
    return packages


def visible(wanted: Collection[str], barred: Collection[str]) -> list[str]:
    """The ids of the boot and wanted packages, with all that they depend on. None needs a barred one."""
    database = _database()

    @functools.cache
    def closure(key: str) -> frozenset[str]:
        needs = (each for each in database[key].get("depends", []) if each in database)
        return frozenset([key]).union(*map(closure, needs))

    chosen: set[str] = set()
    for key, package in database.items():
        name = package["name"][0]
        if name in wanted or (name in BOOT and all(database[each]["name"][0] not in barred for each in closure(key))):
            chosen |= closure(key)
    return sorted(chosen)


def _files(package: Package) -> list[str]:
    folders = [path for key in ("import-dirs", "library-dirs", "data-dir") for path in package.get(key, [])]
    shared = [
        f"{folder}/lib{name}-ghc{_info()['Project version']}.so"
        for folder in package.get("dynamic-library-dirs", [])
        for name in package.get("hs-libraries", [])
    ]
    return list(dict.fromkeys(folders + shared))


def mounts(ids: list[str]) -> list[Mount]:
    database = _database()
    entries = [Path(database[key]["entry"][0]) for key in ids]

    def register(folder: Path) -> None:
        for entry in entries:
            (folder / entry.name).write_bytes(entry.read_bytes())
        cache.host("ghc-pkg", "recache", "--package-db", folder, remedy=REMEDY)

    registered = cache.cached("ghc-packages", [versions(), [entry.read_text() for entry in entries]], register)
    programs = _building.program("ghc", REMEDY).parent
    compiler = []
    if not programs.is_relative_to("/usr") or programs.is_relative_to("/usr/local"):
        # Its programs are scripts that name the folders they were installed in.
        names = [name for name in _PROGRAMS if (programs / name).exists()]
        own = [Mount(source=str(programs / name), target=f"/usr/local/bin/{name}") for name in names]
        library = Path(_info()["LibDir"]).resolve()
        compiler = [*host.shown(library.parent if library.name == "lib" else library), *own]
    extra = {key: package for key, package in database.items() if package["name"][0] not in BOOT}
    unwanted = [path for key in extra.keys() - {*ids} for path in extra[key].get("import-dirs", [])]
    return [
        *compiler,
        *(Mount(source=str(path), target=f"/usr/local/bin/{name}") for name, path in _standalone().items()),
        *host.hidden("/usr/lib/ghc-doc", *(glob.escape(path) for path in unwanted if "/haskell-packages/" not in path)),
        *host.shown(*(path for key in ids if key in extra for path in _files(extra[key]))),
        Mount(source=str(registered), target=str(Path(_info()["Global Package DB"]).resolve())),
    ]
