"""`ldb doctor`: what this machine can run, and how to get the rest."""

import argparse
import os
import shutil
from collections import defaultdict
from collections.abc import Iterator

from dotenv import find_dotenv, load_dotenv

from ldb import DATA, UserError, cache
from ldb.inputs import read_yaml
from ldb.library import tasks
from ldb.library.config import TaskSet
from ldb.sandbox import native, providers

Finding = tuple[str, bool, str]


def main(argv: list[str]) -> int:
    description = "Shows what this machine can run, and how to get the rest. Exits 1 if no sandbox can start."
    argparse.ArgumentParser(prog="ldb doctor", description=description).parse_args(argv)
    load_dotenv(find_dotenv(usecwd=True))
    for title, findings in ("Sandboxes", providers.diagnosis()), ("Toolchains", _toolchains()), ("Keys", _keys()):
        print(title)
        for name, works, detail in findings:
            print(f"  {'ok' if works else 'missing':9}{name:20}{' '.join(detail.split())}")
    print(f"Environments are cached in {cache.root()}; LDB_CACHE moves them.")
    return 0 if not providers.obstacle("bwrap") or not providers.obstacle("docker") else 1


def _toolchains() -> Iterator[Finding]:
    bundled = tasks.load(TaskSet(root=DATA / "tasks"))
    for language, task in {task.config.language: task for task in bundled}.items():
        try:
            yield language, True, task.language.toolchain(task)
        except UserError as missing:
            yield language, False, f"{missing} Only {language} tasks in a native environment need it."
    try:
        yield "python 3.12", True, str(native.installed("3.12"))
    except UserError as missing:
        yield "python 3.12", False, f"{missing} Only published tasks in a native environment need it."
    for program, use in ("git", "taskset=published and ldb review"), ("npm", "harness=claude-code"):
        found = shutil.which(program)
        yield program, bool(found), found or f"Install it for {use}."


def _keys() -> Iterator[Finding]:
    models = defaultdict(list)
    for path in sorted(DATA.glob("conf/model/*.yaml")):
        if (model := read_yaml(path)).get("key") and not model.get("key_optional"):
            models[model["key"]].append(path.stem)
    for key, names in sorted(models.items()):
        yield key, bool(os.environ.get(key)), f"for {', '.join(names)}"
