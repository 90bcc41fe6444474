"""Edits Cargo manifests. It runs inside sandboxes, as `python3 -c`, so it uses the standard library alone."""

import contextlib
import json
import re
import sys
import tomllib
from pathlib import Path
from typing import Any

LIBRARY = Path("/library")
STUB = '[package]\nname = "ldb-application"\nversion = "0.0.0"\nedition = "2021"\n'


def _read(manifest: Path) -> dict[str, Any]:
    return tomllib.loads(manifest.read_text(encoding="utf-8-sig"))


def _with(text: str, table: str, values: dict[str, str]) -> str:
    """The manifest with these entries in that table, in place of any of the same name."""
    for name in map(re.escape, values):
        text = re.sub(rf"(?ms)^\[{re.escape(table)}\.{name}\].*?(?=^\[|\Z)", "", text)
    found = re.search(rf"(?ms)^\[{re.escape(table)}\][^\n]*\n(.*?)(?=^\[|\Z)", text)
    if not found:
        return _with(f"{text}\n[{table}]\n", table, values) if values else text
    kept = [line for line in found[1].splitlines(keepends=True) if re.split(r"[\s.=]", line.strip())[0] not in values]
    added = [f"{name} = {value}\n" for name, value in values.items()]
    return text[: found.start(1)] + "".join(added + kept) + text[found.end(1) :]


def _patches() -> dict[str, str]:
    patches: dict[str, str] = {}
    for manifest in sorted(path for depth in range(3) for path in LIBRARY.glob("*/" * depth + "Cargo.toml")):
        with contextlib.suppress(KeyError, OSError, TypeError, ValueError):  # A workspace's root, or a template.
            if re.fullmatch(r"[\w-]+", name := _read(manifest)["package"]["name"], re.ASCII):
                patches.setdefault(name, f"{{ path = {json.dumps(str(manifest.parent), ensure_ascii=False)} }}")
    return patches


def connect(folder: str, dependencies: str, patch: str = "") -> None:
    """Adds dependencies, and perhaps the library's patch table, to a package. A missing package is created."""
    manifest = Path(folder, "Cargo.toml")
    if not manifest.exists():
        Path(folder, "src").mkdir(parents=True, exist_ok=True)
        Path(folder, "src/main.rs").write_text("fn main() {}\n")
        manifest.write_text(STUB)
    text = _with(manifest.read_text(encoding="utf-8-sig").rstrip() + "\n", "dependencies", json.loads(dependencies))
    manifest.write_text(_with(text, "patch.crates-io", _patches() if patch else {}))


def crates(name: str) -> None:
    """Prints the names by which programs use the library's crates. Fails unless its package has that name."""
    for file in ("Cargo.toml", "Cargo.lock"):
        if not (LIBRARY / file).is_file():
            sys.exit(f"the library has no {file}")
    manifest = _read(LIBRARY / "Cargo.toml")
    if manifest.get("package", {}).get("name") != name:
        sys.exit(f"the library's Cargo.toml does not name its package {name}")
    print(manifest.get("lib", {}).get("name", name), *_patches())


def locate(name: str) -> None:
    """Prints a package's folder, given `cargo metadata` on standard input."""
    package = next(each for each in json.load(sys.stdin)["packages"] if each["name"] == name)
    print(Path(package["manifest_path"]).parent)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
