"""The bubblewrap provider against Inspect's own conformance checks."""

import asyncio
import subprocess
import sys
import time

import psutil
import pytest
from inspect_ai.util._sandbox import self_check

from ldb.sandbox.bwrap import Bubblewrap

NEED_A_SECOND_USER = {"test_exec_as_user", "test_read_file_as_user", "test_write_file_as_user"}


async def _check(name):
    sandboxes = await Bubblewrap.sample_init("check", None, {})
    try:
        await getattr(self_check, name)(sandboxes["default"])
    finally:
        await Bubblewrap.sample_cleanup("check", None, sandboxes, False)


def test_passes_inspects_checks():
    names = sorted(set(self_check.__all__) - NEED_A_SECOND_USER)

    async def check_all():
        return await asyncio.gather(*map(_check, names), return_exceptions=True)

    assert len(names) > 40
    assert {name: error for name, error in zip(names, asyncio.run(check_all()), strict=True) if error} == {}


@pytest.mark.parametrize("name", sorted(NEED_A_SECOND_USER))
def test_a_second_user_is_refused_rather_than_faked(name):
    with pytest.raises(AssertionError, match="Failed to add user"):
        asyncio.run(_check(name))


DIES_WHILE_STARTING = """
import asyncio, os, subprocess
from ldb.sandbox import bwrap, launch, native

box, start = native.system(), subprocess.Popen
launch.layout(box)
late = ["sh", "-c", 'sleep 1; exec "$@"', "sh"]
subprocess.Popen = lambda command, **named: start(late + command, **named) and os._exit(0)
asyncio.run(bwrap.Bubblewrap(box)._start())
"""


def test_a_sandbox_that_was_starting_when_ldb_died_ends_too(tmp_path):
    subprocess.run([sys.executable, "-c", DIES_WHILE_STARTING], cwd=tmp_path, check=True)
    for _ in range(150):
        if not (left := [each for each in psutil.process_iter(["cwd"]) if each.info["cwd"] == str(tmp_path)]):
            break
        time.sleep(0.1)
    for each in left:
        each.kill()
    assert not left
