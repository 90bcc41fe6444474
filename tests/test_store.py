"""Store keys, and stores and run directories written by earlier releases."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import miniature
from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai.log import read_eval_log
from runner import clean_env

from ldb.store import Store, stage_key
from ldb.tree import Tree

SEEDED = settings(derandomize=True, database=None, deadline=None)
FORMAT_1 = Path(__file__).parent / "data" / "format-1"
INPUTS = st.dictionaries(st.text("xyz", min_size=1), st.none() | st.integers() | st.text() | st.lists(st.text()))
FILES = st.dictionaries(st.text("ab\né", min_size=1, max_size=3), st.binary(max_size=3), max_size=3)


@SEEDED
@given(INPUTS, INPUTS)
def test_keys_are_equal_exactly_when_inputs_are(first, second):
    assert (stage_key("solve", 1, **first) == stage_key("solve", 1, **second)) == (first == second)
    assert stage_key("solve", 1, **first) == stage_key("solve", 1, **dict(reversed(first.items())))
    assert len({stage_key("solve", 1, **first), stage_key("solve", 2, **first), stage_key("test", 1, **first)}) == 3


@SEEDED
@given(FILES, FILES)
def test_a_trees_digest_is_its_names_bytes_and_modes(first, second):
    assert (Tree(first).digest == Tree(second).digest) == (first == second)
    executable = Tree(first, frozenset(first))
    assert Tree.unpack(executable.pack()) == executable and (executable.digest != Tree(first).digest) == bool(first)


def test_a_format_1_store_opens_whole_and_its_paid_work_is_reused(ldb, tmp_path):
    """If this fails after a change to what goes into a key, users would pay again: migrate their entries."""
    old = shutil.copytree(FORMAT_1, tmp_path / "old")
    store = Store(old / "store")
    assert all(store.get(key) for key in json.loads((old / "run/stages.json").read_text()))
    overrides = json.loads((old / "run/manifest.json").read_text())["overrides"]
    again = ldb(*overrides, "output_dir=again", cwd=old)
    rows = [json.loads(line) for line in (old / "run/trials.jsonl").read_text().splitlines()]
    assert [(row["score"], row["cost"], True) for row in rows] == [
        (row["score"], row["cost"], row["reused"]) for row in again.rows
    ]


def test_a_format_1_run_directory_opens(ldb, tmp_path):
    run = shutil.copytree(FORMAT_1 / "run", tmp_path / "run")
    assert f"{miniature.PLAIN_SIMPLICITY:.3f}" in ldb("report", run).stdout
    assert [len(read_eval_log(path).samples) for path in run.glob("logs/*.eval")] == [1] * 4


def test_a_store_from_a_later_release_is_refused(ldb, tmp_path):
    miniature.put(tmp_path, {"store/format": "2\n"})
    assert "upgrade ldb" in ldb("store=store", code=2).stderr


def test_a_full_disk_is_a_clear_error_and_the_run_carries_on_once_there_is_room(ldb, tmp_path):
    tasks = miniature.task(tmp_path, problems="abc")
    ldb(tasks, "attempts=1", "store=warm", "taskset.problems=a")
    run = f"{sys.executable} -m ldb {tasks} store=small attempts=2"
    script = f"mkdir small; mount -t tmpfs -o size=200k none small; {run}; echo status $?"
    saved = "stat -c '%n %y' small/entries/*/entry.json"
    script += f"; {saved} > before; mount -o remount,size=50m small; {run} && {saved} > after"
    unshare = ["unshare", "--mount", *(["--map-current-user", "--keep-caps"] if os.geteuid() else [])]
    done = subprocess.run([*unshare, "sh", "-c", script], cwd=tmp_path, env=clean_env(), capture_output=True, text=True)
    assert "status 2" in done.stdout and os.strerror(errno.ENOSPC) in done.stderr and "Traceback" not in done.stderr
    assert done.returncode == 0
    before, after = (set((tmp_path / name).read_text().splitlines()) for name in ("before", "after"))
    assert before and before < after
