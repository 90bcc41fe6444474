"""Runs ldb's command line in a process of its own, with a clean environment.

The process is forked from one that has already imported Inspect and the providers' clients, which saves seconds a test.
"""

import json
import multiprocessing
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

KEPT = ("PATH", "HOME", "LANG", "TMPDIR", "LDB_", "SSL_", "UV_", "PIP_", "NPM_", "NODE_", "CARGO_", "RUSTUP_", "PYENV_")
KEPT += ("XDG_", "GIT_SSL", "CURL_CA", "REQUESTS_CA", "DOCKER_", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY")

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["preload"])


def clean_env(extra=None):
    return {name: value for name, value in os.environ.items() if name.startswith(KEPT)} | (extra or {})


@dataclass
class Result:
    code: int
    stdout: str
    stderr: str
    directory: Path | None

    @property
    def output(self):
        return self.stdout + self.stderr

    @property
    def rows(self):
        return [json.loads(line) for line in (self.directory / "trials.jsonl").read_text().splitlines()]

    def where(self, **fields):
        return [row for row in self.rows if all(row[name] == value for name, value in fields.items())]

    @property
    def summary(self):
        return json.loads((self.directory / "summary.json").read_text())

    @property
    def manifest(self):
        return json.loads((self.directory / "manifest.json").read_text())

    @property
    def scores(self):
        return {result["condition"]: result["score"] for result in self.summary["results"]}


class Started:
    def __init__(self, arguments, cwd, env=None):
        self._folder = tempfile.TemporaryDirectory()
        arguments = [str(argument) for argument in arguments]
        self._cwd = cwd
        self.process = _FORKS.Process(target=_main, args=(arguments, cwd, clean_env(env), self._folder.name))
        self.process.start()

    def wait(self, timeout=600):
        self.process.join(timeout)
        hung = self.process.is_alive()
        if hung:
            self.process.kill()
        with self._folder as folder:
            out, err = (Path(folder, name) for name in "12")
            stdout, stderr = (path.read_text() if path.exists() else "" for path in (out, err))
        assert not hung and "Traceback (most recent call last)" not in stderr.replace(": Traceback", ""), (
            stdout + stderr
        )
        written = [line.removeprefix("Output: ") for line in stdout.splitlines() if line.startswith("Output: ")]
        return Result(self.process.exitcode, stdout, stderr, Path(self._cwd, written[-1]) if written else None)


def _main(arguments, cwd, env, folder):
    from ldb.cli import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    for number in (1, 2):
        os.dup2(os.open(f"{folder}/{number}", os.O_WRONLY | os.O_CREAT), number)
    sys.exit(main(arguments))
