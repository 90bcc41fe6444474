"""A folder's regular files, held in memory: how workspaces and libraries travel between sandboxes and the store."""

import hashlib
import io
import os
import posixpath
import tarfile
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ldb import UserError

MAX_FOLDER_BYTES = 2**30
LITTER = {"__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".DS_Store", ".git", ".venv", "target"}


@dataclass(frozen=True)
class Tree:
    files: dict[str, bytes] = field(default_factory=dict)
    executable: frozenset[str] = frozenset()

    def __or__(self, other: "Tree") -> "Tree":
        return Tree(self.files | other.files, self.executable.difference(other.files) | other.executable)

    def where(self, keep: Callable[[str], bool]) -> "Tree":
        files = {name: data for name, data in self.files.items() if keep(name)}
        return Tree(files, self.executable.intersection(files))

    def under(self, folder: str) -> "Tree":
        files = {f"{folder}/{name}": data for name, data in self.files.items()}
        return Tree(files, frozenset(f"{folder}/{name}" for name in self.executable))

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256()
        for name, data in sorted(self.files.items()):
            digest.update(b"%s\0%d\0%d\0" % (os.fsencode(name), name in self.executable, len(data)))
            digest.update(data)
        return digest.hexdigest()

    @classmethod
    def read(cls, folder: Path, skip: Callable[[str], bool] = lambda name: False) -> "Tree":
        """One of the user's folders, without caches. A folder that does not exist is empty."""
        files, executable, size = {}, set(), 0
        for parent, folders, names in os.walk(folder):
            prefix = f"{parent}/".removeprefix(f"{folder}/")
            folders[:] = [name for name in folders if name not in LITTER and not skip(prefix + name)]
            for name in names:
                path = Path(parent, name)
                if name in LITTER or skip(prefix + name) or not path.is_file():
                    continue
                status = path.stat()
                if (size := size + status.st_size) > MAX_FOLDER_BYTES:
                    raise UserError(f"{folder}: larger than the limit of 1 GB; move out what the task does not need")
                data = path.read_bytes()
                files[prefix + name] = data.replace(b"\r\n", b"\n") if name.endswith(".sh") else data
                if status.st_mode & 0o100:
                    executable.add(prefix + name)
        return cls(files, frozenset(executable))

    def write(self, folder: Path) -> None:
        for parent in {posixpath.dirname(name) for name in self.files} | {""}:
            (folder / parent).mkdir(parents=True, exist_ok=True)
        for name, data in self.files.items():
            (folder / name).write_bytes(data)
        for name in self.executable:
            (folder / name).chmod(0o755)

    def pack(self) -> bytes:
        archive = io.BytesIO()
        with tarfile.open(fileobj=archive, mode="w", format=tarfile.GNU_FORMAT) as tar:
            for name, data in sorted(self.files.items()):
                member = tarfile.TarInfo(name)
                member.size, member.mode = len(data), 0o755 if name in self.executable else 0o644
                tar.addfile(member, io.BytesIO(data))
        return archive.getvalue()

    @classmethod
    def unpack(cls, archive: bytes) -> "Tree":
        """Keeps regular files that lie inside the archive. Links and special files are dropped, never followed."""
        files, executable = {}, set()
        with tarfile.open(fileobj=io.BytesIO(archive), mode="r:") as tar:
            for member in tar:
                name = posixpath.normpath(member.name)
                if member.isreg() and not member.issparse() and name.split("/")[0] not in ("", ".", ".."):
                    files[name] = archive[member.offset_data : member.offset_data + member.size]
                    if member.mode & 0o100:
                        executable.add(name)
        return cls(files, frozenset(executable))
