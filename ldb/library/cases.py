"""Tests as a list of cases. Only their inputs enter the sandbox: the outputs are compared outside it."""

import json
import math
import posixpath
from pathlib import Path
from typing import Any, Self

from pydantic import Field, PositiveFloat, field_validator, model_validator

from ldb.inputs import Strict, read_yaml, validate
from ldb.sandbox import shell
from ldb.tree import Tree

TOLERANCE = 1e-6
BUILD_SECONDS = 900

# Installed packages are left in place: they can be large, and some are mounts.
_OWN_FILES = "shopt -s dotglob nullglob; GLOBIGNORE=.venv:node_modules; files=(*); unset GLOBIGNORE"
KEEP_COPY = f'{_OWN_FILES}; {shell.OWN_TOOLS} cp -a -t /tmp/ldb-fresh -- "${{files[@]}}" 2>/dev/null; true'
RESTORE_COPY = f"""(export {shell.OWN_TOOLS}; {_OWN_FILES}
rm -rf -- "${{files[@]}}"; exec cp -a /tmp/ldb-fresh/. /workspace) </dev/null &>/dev/null"""


class Case(Strict):
    name: str
    args: list[str] = Field(default_factory=list)
    stdin: str = ""
    files: dict[str, str] = Field(default_factory=dict)
    stdout: str | None = None
    expected: Any = Field(None, alias="json")
    exit_code: int = Field(0, ge=0, le=255)
    timeout: PositiveFloat | None = None

    @field_validator("files")
    @classmethod
    def _inside(cls, files: dict[str, str]) -> dict[str, str]:
        if any(posixpath.normpath(name).split("/")[0] in ("", ".", "..") for name in files):
            raise ValueError("each name should be a relative path inside the workspace")
        return files

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if self.stdout is None and not {"expected", "exit_code"} & self.model_fields_set:
            raise ValueError('expects nothing; give `stdout` ("" for no output), `json` or `exit_code`')
        return self


class Cases(Strict):
    command: str = Field(min_length=1)
    build: str | None = None
    timeout: PositiveFloat = 10
    cases: list[Case] = Field(min_length=1, max_length=10_000)


def read_cases(path: Path) -> Cases:
    return validate(Cases, read_yaml(path, json_key="json"), path)


async def run_cases(cases: Cases, env: dict[str, str]) -> dict[str, Any]:
    failed = []
    if cases.build and (built := await shell.run(cases.build, timeout=BUILD_SECONDS, env=env)).code:
        failed = [{"name": case.name, "detail": f"the build failed: {built.said}"} for case in cases.cases]
    else:
        await shell.run(f"mkdir /tmp/ldb-fresh; {KEEP_COPY}", timeout=BUILD_SECONDS)
        hangs = False
        for case in cases.cases:
            ran = await _run(cases, case, env)
            if ran.cut == "time" and not hangs:  # The machine may have been busy. If not, later cases get one try.
                ran = await _run(cases, case, env)
                hangs = ran.cut == "time"
            if detail := _difference(case, ran):
                failed.append({"name": case.name, "detail": detail})
    return {"passed": len(cases.cases) - len(failed), "total": len(cases.cases), "failed": failed, "flags": []}


async def _run(cases: Cases, case: Case, env: dict[str, str]) -> shell.Ran:
    before = RESTORE_COPY
    if case.files:
        await shell.run(before, timeout=BUILD_SECONDS)
        files = Tree({posixpath.normpath(name): text.encode() for name, text in case.files.items()})
        await shell.run(shell.UNPACK, stdin=files.under("workspace").pack(), timeout=BUILD_SECONDS)
        before = ""
    script = f'{before}\n{cases.command.strip()} "$@"'
    return await shell.run(
        script, *case.args, stdin=case.stdin, timeout=math.ceil(case.timeout or cases.timeout), env=env
    )


def _difference(case: Case, ran: shell.Ran) -> str | None:
    if ran.cut:
        return ran.stderr
    if ran.code != case.exit_code:
        return f"exit status {ran.code}, expected {case.exit_code}: {ran.stderr.strip()[-300:]}".rstrip(": ")
    if case.stdout is not None and _trimmed(ran.stdout) != _trimmed(case.stdout):
        return f"printed {ran.stdout[:300]!r}, expected {case.stdout[:300]!r}"
    if "expected" in case.model_fields_set:
        try:
            if not _same(json.loads(ran.stdout), case.expected):
                return f"printed {ran.stdout[:300]!r}, expected the JSON {json.dumps(case.expected)[:300]}"
        except (ValueError, RecursionError, OverflowError):
            return f"printed {ran.stdout[:300]!r}, which is not JSON"
    return None


def _trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]


def _same(actual: Any, expected: Any) -> bool:
    if isinstance(expected, dict):
        keys_agree = isinstance(actual, dict) and actual.keys() == expected.keys()
        return keys_agree and all(_same(actual[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return isinstance(actual, list) and len(actual) == len(expected) and all(map(_same, actual, expected))
    if {type(actual), type(expected)} <= {int, float} and float in (type(actual), type(expected)):
        return math.isclose(actual, expected, rel_tol=1e-9, abs_tol=TOLERANCE)
    return type(actual) is type(expected) and actual == expected
