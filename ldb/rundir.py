"""Writes a run's directory, which holds all that its report needs."""

import contextlib
import fcntl
import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ldb import UserError
from ldb.plan import Row, Trial
from ldb.secrets import scrub
from ldb.store import WORKSPACE
from ldb.tree import Tree

FORMAT = 1
COPIED = ("logs", "workspaces", "references")


@contextlib.contextmanager
def claim(directory: Path) -> Iterator[None]:
    """Makes the folder, and holds it against other runs."""
    if not (directory / "manifest.json").exists():
        for name in COPIED:
            if (directory / name).exists():
                raise UserError(f"output_dir: {directory} has a `{name}` that is not ldb's; choose another folder")
    directory.mkdir(parents=True, exist_ok=True)
    with (directory / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"output_dir: another run is writing to {directory}; wait, or choose another") from None
        yield


def write_text(path: Path, text: str) -> None:
    """Whole or not at all, and without keys."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_text(scrub(text), encoding="utf-8")
    draft.replace(path)


def write_data(directory: Path, manifest: dict[str, Any], trials: list[Trial], results: list[dict[str, Any]]) -> None:
    write_text(directory / "manifest.json", json.dumps({"format": FORMAT} | manifest, indent=2) + "\n")
    write_text(directory / "trials.jsonl", "".join(_line(trial.row) for trial in trials))
    summary = {
        "complete": all(trial.scored for trial in trials),
        "reference": manifest["reference"],
        "results": results,
    }
    write_text(directory / "summary.json", json.dumps(summary, indent=2) + "\n")


def _line(row: Row) -> str:
    """Without lone surrogates, from an odd file name or half an emoji, which strict JSON readers refuse."""
    line = json.dumps(row)
    if "\\ud" in line:
        line = json.dumps(json.loads(json.dumps(row, ensure_ascii=False).encode(errors="replace")))
    return f"{line}\n"


def copy_files(directory: Path, trials: list[Trial]) -> None:
    """Workspaces are copies, which people may edit. Logs are hard links where the file system allows."""
    for name in COPIED:
        shutil.rmtree(directory / name, ignore_errors=True)
    (directory / "logs").mkdir()
    for name, source in {name: source for trial in trials for name, source in trial.files.items()}.items():
        if source.name == WORKSPACE:
            Tree.unpack(source.read_bytes()).write(directory / name)
        else:
            try:
                os.link(source, directory / name)
            except OSError:
                shutil.copyfile(source, directory / name)
