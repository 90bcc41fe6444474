import os
from pathlib import Path

import pytest
from runner import Started
from scripted import Server

# For the fork server, which preloads `runner`.
os.environ["PYTHONPATH"] = os.pathsep.join(map(str, Path(__file__).parents[:2]))


@pytest.fixture
def ldb(tmp_path):
    """`ldb(*arguments)` runs the command line in a scratch folder, and checks its exit status."""

    def run(*arguments, code=0, env=None, cwd=tmp_path):
        result = Started(arguments, cwd, env).wait()
        assert code is None or result.code == code, result.output
        return result

    return run


@pytest.fixture
def server():
    with Server() as running:
        yield running
