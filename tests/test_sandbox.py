"""The bubblewrap provider against Inspect's own conformance checks."""

import asyncio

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
