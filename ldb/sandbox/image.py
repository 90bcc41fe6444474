"""What an image is built from: one build context, the same for every builder and provider."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from ldb import cache
from ldb.sandbox.launch import FOLDERS
from ldb.store import digest
from ldb.tree import Tree

NEEDED = ("python3", "bash", "tar")
LACKS = "The image lacks"
INTERPRETER = "/etc/ldb-python"
"""Holds the real path of the image's Python, outside any virtual environment."""
ADDED = "ldb-added"

_WHERE = "import os, sys; print(os.path.realpath(sys._base_executable))"
_FINISH = f"""
USER root
RUN for tool in {" ".join(NEEDED)}; do command -v $tool || {{ echo "{LACKS} $tool"; exit 1; }}; done \\
    && mkdir -p {" ".join(FOLDERS)} && python3 -c '{_WHERE}' > {INTERPRETER}
"""


@dataclass(frozen=True)
class Recipe:
    origin: str
    """What errors call it."""
    dockerfile: str
    files: Tree
    library: Path | None = None
    """A folder in the cache, named for its content, to copy to /library."""
    script: str = ""
    """Bash that runs last, as root and with the network up."""
    addition: str = ""
    """What errors say of the last two, after the origin."""

    @property
    def digest(self) -> str:
        return digest([self.dockerfile, _FINISH, self.files.digest, self.library and self.library.name, self.script])

    @property
    def adds(self) -> bool:
        return bool(self.library or self.script)

    def context(self) -> Path:
        """A folder with a Dockerfile. What ldb adds comes after the task's own instructions."""
        return cache.cached("contexts", self.digest, self._write)

    def _write(self, folder: Path) -> None:
        self.files.write(folder)
        lines = [self.dockerfile, _FINISH]
        if self.library:
            shutil.copytree(self.library, folder / ADDED / "library", symlinks=True)
            lines.append(f"COPY {ADDED}/library /library")
        if self.script:
            Tree({"setup.sh": self.script.encode()}).write(folder / ADDED)
            run = ["bash", "-c", "cd /workspace && bash -e /tmp/ldb-setup.sh && rm /tmp/ldb-setup.sh"]
            lines += [f"COPY {ADDED}/setup.sh /tmp/ldb-setup.sh", f"RUN {json.dumps(run)}"]
        (folder / "Dockerfile").write_text("\n".join(lines) + "\n")
        if ".dockerignore" in self.files.files:
            (folder / ".dockerignore").write_bytes(self.files.files[".dockerignore"] + f"\n!{ADDED}\n".encode())
