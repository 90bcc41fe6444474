"""Finished stages, each saved atomically under a hash of what determines it."""

import fcntl
import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from ldb import UserError
from ldb.tree import Tree

FORMAT = 1
WORKSPACE = "workspace.tar"
TRANSCRIPT = "transcript.eval"


def digest(value: Any) -> str:
    """A hash of any JSON value that is the same on every machine, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


def stage_key(kind: str, revision: int, **inputs: Any) -> str:
    return f"{kind}-{digest([revision, inputs])}"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Entry:
    key: str
    folder: Path
    date: str
    result: dict[str, Any]

    def workspace(self) -> Tree:
        return Tree.unpack((self.folder / WORKSPACE).read_bytes())


class Store:
    """Nothing is written until a lock is taken, so that looking is free of side effects."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.made: set[str] = set()
        """The keys that this process saved; every other entry was reused."""
        self._found: dict[str, Entry] = {}
        if root.exists() and not root.is_dir():
            raise UserError(f"store: {root} is a file; give a folder")
        marker = root / "format"
        if marker.exists() and marker.read_text().strip() not in ("", str(FORMAT)):
            raise UserError(f"{marker}: this store is from a newer ldb; upgrade ldb, or choose another with store=")

    def get(self, key: str) -> Entry | None:
        """A damaged entry counts as missing, and is replaced when its stage has been redone."""
        if key not in self._found:
            folder = self.root / "entries" / key
            try:
                saved = json.loads((folder / "entry.json").read_bytes())
                if any(os.stat(f"{folder}/{name}").st_size != size for name, size in saved["sizes"].items()):
                    return None
                self._found[key] = Entry(key, folder, saved["date"], saved["result"])
            except (FileNotFoundError, ValueError, KeyError, TypeError):
                return None
        return self._found[key]

    def draft(self) -> Path:
        """A folder in which to gather an entry's files for `put`."""
        folder = self.root / "drafts" / uuid.uuid4().hex
        folder.mkdir(parents=True)
        return folder

    def put(self, key: str, result: Mapping[str, Any], draft: Path) -> Entry:
        """Saves an entry. The caller holds the key's lock."""
        sizes = {path.name: path.stat().st_size for path in draft.iterdir()}
        (draft / "entry.json").write_text(json.dumps({"date": now(), "sizes": sizes, "result": result}))
        folder = self.root / "entries" / key
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
        self.made.add(key)
        entry = self.get(key)
        assert entry
        return entry

    def lock(self, key: str | None) -> bool:
        """Takes a key, or with None the whole store, unless another process has it. A crash releases it."""
        try:
            fcntl.lockf(self._locks, fcntl.LOCK_EX | fcntl.LOCK_NB, *_span(key))
        except (BlockingIOError, PermissionError):
            return False
        return True

    def unlock(self, key: str | None) -> None:
        fcntl.lockf(self._locks, fcntl.LOCK_UN, *_span(key))

    def enrol(self, run: Path) -> None:
        """Notes a run that uses this store. The store cannot be pruned until `close`."""
        fcntl.lockf(self._locks, fcntl.LOCK_SH, 1, 0)
        (self.root / "runs" / digest(str(run))).write_text(str(run))

    def close(self) -> None:
        if "_locks" in self.__dict__:
            os.close(self.__dict__.pop("_locks"))

    @cached_property
    def _locks(self) -> int:
        """One file, in which each key locks one byte."""
        for name in ("entries", "runs", "spend"):
            (self.root / name).mkdir(parents=True, exist_ok=True)
        if not (self.root / "format").exists():
            (self.root / "format").write_text(f"{FORMAT}\n")
        return os.open(self.root / "locks", os.O_RDWR | os.O_CREAT, 0o666)


def _span(key: str | None) -> tuple[int, int]:
    return (0, 0) if key is None else (1, 1 + int(key[-12:], 16))
