"""The published rules for which files count: excludes, suffixes and foreign source."""

import posixpath
from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase

SUFFIXES = {"python": (".py",), "rust": (".rs",), "typescript": (".ts", ".tsx"), "haskell": (".hs",)}
JAVASCRIPT = (".js", ".jsx", ".mjs", ".cjs")
LANGUAGE_OF = {each: language for language, own in {**SUFFIXES, "javascript": JAVASCRIPT}.items() for each in own}
# Add further languages to SUFFIXES below this line: the published foreign-source rule knows only those above.
GLUE = (".sh", ".bash", ".cabal", ".project", ".toml", ".json", ".yaml", ".yml")
TOOL_FOLDERS = frozenset(
    {".git", ".venv", "venv", ".tox", "node_modules", "site-packages", "target", "dist", "build", "dist-newstyle"}
    | {".stack-work", ".stack", ".cabal", ".ghcup", ".cargo", "__pycache__", ".mypy_cache", ".pytest_cache"}
    | {".ruff_cache"}
)
FOREIGN_LINES = 20


def suffix(path: str) -> str:
    return posixpath.splitext(path)[1].lower()


def excluded(path: str, patterns: Sequence[str]) -> bool:
    """Whether a pattern matches this relative path, or a folder above it."""
    parts = path.split("/")
    for end, name in enumerate(parts, 1):
        relative = "/".join(parts[:end])
        for pattern in patterns:
            if fnmatchcase(relative, pattern) or fnmatchcase(f"./{relative}", pattern):
                return True
            if "/" not in pattern and fnmatchcase(name, pattern):
                return True
    return False


def in_tool_folder(path: str) -> bool:
    return not TOOL_FOLDERS.isdisjoint(path.split("/"))


def lines(code: bytes) -> int:
    return sum(1 for line in code.splitlines() if line.strip())


def foreign(files: Mapping[str, bytes], language: str) -> list[str]:
    """Another language's files that the solution names, and their neighbours."""
    files = {name: code for name, code in files.items() if not in_tool_folder(name)}
    others = {name: LANGUAGE_OF[suffix(name)] for name in files if LANGUAGE_OF.get(suffix(name), language) != language}
    if not others:
        return []
    naming = b"\0".join(code for name, code in files.items() if suffix(name) in SUFFIXES[language] + GLUE)
    reached = [name for name in others if posixpath.basename(name).encode(errors="surrogateescape") in naming]
    return with_neighbours(reached, others)


def with_neighbours(reached: Collection[str], language_of: Mapping[str, str]) -> list[str]:
    languages, folders = {language_of[name] for name in reached}, set(map(posixpath.dirname, reached))
    return [name for name, each in language_of.items() if each in languages and posixpath.dirname(name) in folders]
