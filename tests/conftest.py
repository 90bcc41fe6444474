import os
from pathlib import Path

import pytest
from runner import Started
from scripted import Server

os.environ["PYTHONPATH"] = str(Path(__file__).parent)  # For the fork server, which preloads `runner`.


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
