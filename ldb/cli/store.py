"""`ldb store`: how large the store is, and removing what no run refers to."""

import argparse
import json
import shutil
from collections import Counter
from pathlib import Path

from ldb import UserError
from ldb.store import Store


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="ldb store", description="Shows the store's size, and what no run refers to.")
    parser.add_argument("store", nargs="?", default="outputs/store", help="the store (default: %(default)s)")
    parser.add_argument("--prune", action="store_true", help="remove what no run refers to and was free to make")
    parser.add_argument("--paid", action="store_true", help="with --prune, also remove what a model wrote")
    parser.add_argument(
        "--keep", type=Path, action="append", default=[], metavar="DIR", help="runs that have been moved"
    )
    arguments = parser.parse_args(argv)
    store = Store(Path(arguments.store.removeprefix("store=")).absolute())
    if not (store.root / "format").exists():
        raise UserError(f"{store.root} is not a store; give the folder that runs were given as store=")
    try:
        if arguments.prune and not store.lock(None):
            raise UserError(f"a run is using {store.root}; prune when it has ended")
        _survey(store, _referred(store, arguments.keep), arguments.prune, arguments.paid)
    finally:
        store.close()
    return 0


def _referred(store: Store, moved: list[Path]) -> set[str]:
    lists = [Path(note.read_text(), "stages.json") for note in (store.root / "runs").iterdir()]
    for folder in moved:
        if not (found := list(folder.rglob("stages.json"))):
            raise UserError(f"--keep: no run in {folder}; give a run's or a sweep's folder")
        lists += found
    return {key for path in lists if path.exists() for key in json.loads(path.read_text())}


def _survey(store: Store, referred: set[str], prune: bool, paid_too: bool) -> None:
    entries: Counter[tuple[str, str]] = Counter()
    sizes: Counter[tuple[str, str]] = Counter()
    for folder in sorted((store.root / "entries").iterdir()):
        entry = store.get(folder.name)
        paid = bool(entry and entry.result["reported_model"])
        state = "in use" if folder.name in referred else "unused, paid for" if paid else "unused"
        size = sum(path.stat().st_size for path in folder.iterdir())
        if prune and state != "in use" and (paid_too or not paid):
            shutil.rmtree(folder)
            state = "removed"
        entries[folder.name.split("-")[0], state] += 1
        sizes[folder.name.split("-")[0], state] += size
    if prune:
        shutil.rmtree(store.root / "drafts", ignore_errors=True)
    print(f"{'stage':10}{'state':18}{'entries':>9}{'MB':>10}")
    for (stage, state), count in sorted(entries.items()):
        print(f"{stage:10}{state:18}{count:9}{sizes[stage, state] / 1e6:10.2f}")
    print(f"{store.root}: {sum(size for (_, state), size in sizes.items() if state != 'removed') / 1e6:.2f} MB")
    if any(state.startswith("unused") for _, state in entries):
        print("--prune removes what is unused; with --paid, also what a model wrote.")
