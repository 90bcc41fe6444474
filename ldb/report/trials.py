"""The data behind the page's view of single trials: one compressed part for each run, and one of source files."""

import base64
import gzip
import itertools
import json
import os
import shlex
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ldb.report.boards import Benchmark
from ldb.report.runs import Run
from ldb.stats import Row

FACTS = ("id", "reason", "limit", "model", "reported_model", "harness", "tokens", "cost", "seconds", "date", "reused")
FILE_BYTES = 48_000
FOLDER_BYTES = 160_000
FOLDER_FILES = 24
FOLDER_ENTRIES = 400
"""How many of a folder's entries are looked at."""
TOTAL_BYTES = 40_000_000
FOLDER_CHARGE = 1_000
"""Counted against the total for each folder read, which bounds the time as well as the size."""
CODE = (".py", ".rs", ".ts", ".tsx", ".js", ".hs")
"""Files that are shown before the others."""


def pack(data: Any) -> str:
    """Base64 has no character that could end the element that holds it."""
    text = json.dumps(data, separators=(",", ":"), check_circular=False)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=2, mtime=0)).decode()


def parts(shown: Mapping[Run, list[Row]], benchmarks: Mapping[str, Benchmark], into: Path) -> dict[str, str]:
    """Packed data, by the id of the element that holds it."""
    packed = {}
    wanted: dict[object, list[tuple[Run, str]]] = defaultdict(list)
    for run, rows in shown.items():
        benchmark = benchmarks[run.manifest.benchmark]
        rows = sorted(rows, key=lambda row: row["score"] or 0)  # Failures are listed, and get their sources, first.
        fields = (*benchmark.FILTERS, *benchmark.NUMBERS, *FACTS)
        panes = [benchmark.panes(run, row) for row in rows]
        place = os.path.relpath(run.directory, into.resolve())
        packed[f"run-{run.number}"] = pack({
            "filters": benchmark.FILTERS,
            "numbers": benchmark.NUMBERS,
            "fields": fields,
            "base": f"./{quote(os.fsencode(place))}/",
            "alone": place == ".",
            "viewer": shlex.join(["inspect", "view", "--log-dir", f"./{Path(place, 'logs')}"]),
            "trials": [
                [list(map(row.get, fields)), row.get("transcript"), own]
                for row, own in zip(rows, panes, strict=True)
            ],
        })  # fmt: skip
        for row, own in zip(rows, panes, strict=True):
            folders = [(run, pane.content) for pane in own if pane.kind == "folder" and pane.content]
            wanted[run, row.get("condition")] += folders
    in_turn = dict.fromkeys(folder for turn in itertools.zip_longest(*wanted.values()) for folder in turn if folder)
    return packed | {"sources": pack(_sources(list(in_turn)))}


def _sources(wanted: Sequence[tuple[Run, str]]) -> dict[str, Any]:
    """Reads folders until the budget is spent. Each distinct text is kept once."""
    texts: dict[str, int] = {}
    folders, spent = {}, 0
    for run, name in wanted:
        if spent > TOTAL_BYTES:
            break
        spent += FOLDER_CHARGE
        files, left_out = _read(str(run.directory), name)
        for text in files.values():
            if text not in texts:
                texts[text] = len(texts)
                spent += len(text)
        folders[f"{run.number}/{name}"] = [[[path, texts[text]] for path, text in files.items()], left_out]
    return {"texts": list(texts), "folders": folders}


def _read(directory: str, name: str) -> tuple[dict[str, str], int]:
    """The text files of a folder inside the run directory, code first, and how many files are left out."""
    folder = directory
    for step in name.split("/"):
        folder = os.path.join(folder, step)
        if step == ".." or os.path.islink(folder):
            return {}, 0
    paths = sorted(_files(folder), key=lambda path: (not path.endswith(CODE), path.count("/"), path))
    files, room = {}, FOLDER_BYTES
    for path in paths[:FOLDER_FILES]:
        try:
            with open(os.path.join(folder, path), "rb") as file:
                data = file.read(FILE_BYTES + 1)
        except OSError:
            continue
        if b"\0" not in data and len(data) <= room:
            room -= len(data)
            files[path] = data[:FILE_BYTES].decode(errors="replace") + "\n… (cut here)" * (len(data) > FILE_BYTES)
    return files, len(paths) - len(files)


def _files(root: str) -> Iterator[str]:
    """Regular files, breadth first, without hidden ones and never through a link."""
    queue, budget = [""], FOLDER_ENTRIES
    for prefix in queue:
        try:
            with os.scandir(os.path.join(root, prefix)) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)[:budget]
        except OSError:
            continue
        budget -= len(entries)
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                queue.append(f"{prefix}{entry.name}/")
            elif entry.is_file(follow_symlinks=False):
                yield prefix + entry.name
