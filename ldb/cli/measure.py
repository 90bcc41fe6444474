"""`ldb measure`: the four metrics of a file or folder."""

import argparse
import codecs
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from ruff import find_ruff_bin

from ldb import UserError, metrics

SKIPPED = {".git", ".venv", "node_modules", "target", "dist-newstyle", "__pycache__"}
LARGEST_FILE = 16 * 2**20


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="ldb measure", description="The four metrics of a file or folder.")
    parser.add_argument("path", type=Path, metavar="PATH")
    parser.add_argument("--language", choices=metrics.SUFFIXES, help="default: the one with the most source")
    parser.add_argument("--no-format", action="store_true", help="measure the code as it is, without formatting it")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args(argv)
    try:
        files = read(arguments.path)
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}. Give a file or folder that you can read.") from error
    language = arguments.language or main_language(files)
    source = metrics.gather(files, language, guards=False)
    if not source.to_format:
        known = [each for name, own in metrics.SUFFIXES.items() if arguments.language in (None, name) for each in own]
        raise UserError(f"{arguments.path}: nothing to measure. Give source files that end in {', '.join(known)}.")
    code = source.to_format if arguments.no_format else formatted(source, files, language)
    counted = metrics.count(code | source.verbatim, "tree-sitter")
    if source.unmeasured:
        print(f"As a solution, this would have simplicity 0: {source.unmeasured}.", file=sys.stderr)
    print(json.dumps(counted) if arguments.json else "\n".join(f"{name:<16} {counted[name]}" for name in counted))
    return 0


def fail(error: OSError) -> None:
    raise error


def read(root: Path) -> dict[str, bytes]:
    """Links and special files inside a folder are passed over, as in a saved workspace."""
    if root.is_file():
        paths = {root.name: root}
    else:
        paths = {}
        for folder, folders, names in os.walk(root, onerror=fail):
            folders[:] = set(folders) - SKIPPED
            regular = (path for name in names if not (path := Path(folder, name)).is_symlink() and path.is_file())
            paths |= {path.relative_to(root).as_posix(): path for path in regular}
    for name in [name for name, path in paths.items() if path.stat().st_size > LARGEST_FILE]:
        if any(name.lower().endswith(own) for own in metrics.SUFFIXES.values()):
            raise UserError(f"{paths[name]}: a source file can have {LARGEST_FILE >> 20} MiB at most. Split it.")
        del paths[name]
    return {name: path.read_bytes().removeprefix(codecs.BOM_UTF8) for name, path in paths.items()}


def main_language(files: dict[str, bytes]) -> str:
    sizes = Counter[str]()
    for language, own in metrics.SUFFIXES.items():
        sizes[language] = sum(len(code) + 1 for name, code in files.items() if name.lower().endswith(own))
    return sizes.most_common(1)[0][0]


def formatted(source: metrics.Source, files: dict[str, bytes], language: str) -> dict[str, bytes]:
    """Formats a copy: the user's files stay as they are."""
    formatter = metrics.FORMATTERS[language]
    laid, command = formatter.job(source, files, None)
    path = os.environ.get("PATH", os.defpath)
    if language == "python":
        path = os.path.dirname(find_ruff_bin()) + os.pathsep + path
    with tempfile.TemporaryDirectory(prefix="ldb-measure-") as folder:
        for name, content in laid.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        ran = subprocess.run(["bash", "-c", command], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True)
        if ran.returncode == 127:
            raise UserError(f"The {language} formatter is missing. {formatter.remedy} Or pass --no-format.")
        if ran.returncode:
            said = ran.stderr.decode(errors="replace").replace(f"{folder}/", "").strip()[:2000]
            raise UserError(f"The code cannot be formatted. Mend it, or pass --no-format.\n{said}")
        return {name: Path(folder, name).read_bytes() for name in source.to_format}
