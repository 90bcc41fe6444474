"""`ldb review`: what this checkout's changes do to each experiment."""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from ldb import DATA, UserError, cache
from ldb.cli import changes
from ldb.cli.snapshot import PLANNED, Subject
from ldb.secrets import scrub

PARTS = ("conf", "templates", "tasks", "puzzles")
SNAPSHOT = """
import ldb, pathlib, sys
ldb.DATA = pathlib.Path(sys.argv[1])
from ldb.cli import snapshot
snapshot.main(*sys.argv[2:])
"""


@dataclass(frozen=True)
class Side:
    root: Path
    """The repository's files."""
    cwd: Path
    folders: list[Path]
    """As for --config-dir."""

    @property
    def bundles(self) -> bool:
        """Whether the repository is a checkout of ldb, whose files then take the installed ones' place."""
        return (self.root / "conf" / "config.yaml").is_file()

    def part(self, name: str) -> Path:
        return self.root / name if self.bundles and (self.root / name).exists() else DATA / name

    def options(self, *, own: bool = False) -> dict[str, bytes]:
        """Each option's file, by its override. The installed files are not the repository's `own`."""
        found = {}
        for folder in [self.part("conf")] * (self.bundles or not own) + self.folders:
            for path in (*folder.glob("*/*.y*ml"), *folder.glob("hydra/launcher/*.y*ml")):
                found[f"{path.parent.relative_to(folder)}={path.stem}"] = path.read_bytes()
        return found


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="ldb review",
        description="Compares this checkout's configs, templates, tasks and puzzles with a git ref, and prints what "
        "changes for each experiment, as Markdown. Calls no model. Exits 1 if a config is broken.",
    )
    parser.add_argument("ref", metavar="GIT_REF", help="a branch, tag or commit, such as origin/main")
    parser.add_argument(
        "--config-dir", "-cd", type=Path, action="append", default=[], metavar="DIR", help="your own configs"
    )
    arguments = parser.parse_args(argv)
    root = Path(_git("rev-parse", "--show-toplevel", remedy="Run ldb review inside a git repository."))
    here = Side(root, Path.cwd(), _folders(root, arguments.config_dir))
    with tempfile.TemporaryDirectory(prefix="ldb-review-") as name:
        scratch = Path(name).resolve()
        there = _exported(here, arguments.ref, scratch)
        old, new = there.options(), here.options()
        changed = {option for option in old | new if old.get(option) != new.get(option)}
        own = there.options(own=True) | here.options(own=True)
        wanted = {option for option in old | new if option in own or option.startswith(("benchmark=", "experiment="))}
        earlier = {option for option in wanted & old.keys() if option in changed or option.split("=")[0] in PLANNED}
        with ThreadPoolExecutor() as pool:
            before = pool.submit(_snapshot, there, earlier, changed, scratch / "before")
            after = _snapshot(here, wanted & new.keys(), changed, scratch / "after")
    print(scrub(changes.markdown(arguments.ref, before.result(), after, changed)))
    return 1 if any(subject.broken for subject in after.values()) else 0


def _git(*arguments: object, remedy: str, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    return cache.host("git", *arguments, remedy=remedy, cwd=cwd, env=env)


def _folders(root: Path, given: list[Path]) -> list[Path]:
    for folder in given:
        if not folder.is_dir():
            raise UserError(f"--config-dir: {folder} is not a folder; give one that is laid out like conf/")
    if given or (root / "conf" / "config.yaml").is_file():
        return [folder.resolve() for folder in given]
    if not (root / "conf").is_dir():
        raise UserError(f"{root} has no conf/; name the folder of your configs with --config-dir")
    return [root / "conf"]


def _exported(here: Side, ref: str, scratch: Path) -> Side:
    """The same places at the ref. Neither the work tree nor its index is touched."""
    remedy = f"GIT_REF: {ref} should be a branch, tag or commit of this repository; a shallow clone may lack it."
    commit = _git("rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}", remedy=remedy)
    root, index = scratch / "files" / here.root.name, {"GIT_INDEX_FILE": str(scratch / "index")}
    _git("read-tree", commit, remedy=remedy, cwd=here.root, env=index)
    _git("checkout-index", "--all", f"--prefix={root}/", remedy=remedy, cwd=here.root, env=index)

    def moved(folder: Path) -> Path:
        if folder.is_relative_to(here.root):
            folder = root / folder.relative_to(here.root)
            folder.mkdir(parents=True, exist_ok=True)
        return folder

    return Side(root, moved(here.cwd), [moved(folder) for folder in here.folders])


def _snapshot(side: Side, options: set[str], changed: set[str], scratch: Path) -> dict[str, Subject]:
    data, request, answer = scratch / "data", scratch / "request.json", scratch / "answer.json"
    data.mkdir(parents=True)
    for name in PARTS:
        (data / name).symlink_to(side.part(name))
    asked = {
        "options": sorted(options),
        "changed": sorted(changed),
        "folders": side.folders,
        "store": scratch / "store",
    }
    request.write_text(json.dumps(asked, default=str))
    command = [sys.executable, "-P", "-c", SNAPSHOT, str(data), str(request), str(answer)]
    done = subprocess.run(command, cwd=side.cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        return {"conf/": Subject(broken=done.stderr.strip().rpartition("\n")[2] or "cannot be read")}
    text = answer.read_text()
    for folder in data, side.root:
        text = text.replace(json.dumps(f"{folder}/")[1:-1], "")
    return {name: Subject(**fields) for name, fields in json.loads(text).items()}
