"""Tests as the published `tests/behavior.sh`, which shares a sandbox with the solution and writes its own counts."""

import json
import re
from pathlib import Path
from typing import Any

from ldb import cache
from ldb.inputs import read_text
from ldb.library import confine
from ldb.library.cases import KEEP_COPY, RESTORE_COPY
from ldb.library.languages import python
from ldb.library.tasks import Problem, Task
from ldb.plan import Fault
from ldb.sandbox import native, shell
from ldb.sandbox.box import Box, Mount, hand_over
from ldb.tree import Tree

RESULT = "/logs/verifier/reward.json"
TEST_CACHE = "/opt/ldb-test-cache"
DEFAULT_SECONDS = 900
PUBLISHED_TEST_SET = (
    "pytest==8.4.1", "pytest-json-ctrf==0.5.0", "pytest-timeout==2.4.0", "deepdiff==8.6.1", "hypothesis==6.160.0",
    "tomli==2.0.1", "tomlkit==0.13.3",
)  # fmt: skip

_PREPARE = f"""
export LDB_SOLUTION_PATH=$PATH PATH=/usr/local/bin:/usr/bin:/bin
mkdir /tmp/ldb-fresh; {KEEP_COPY}
python3 -IS {confine.HOME}/confine.py prepare < {confine.HOME}/library-files
"""
_RUN = f"""
{shell.OWN_TOOLS} rm -rf /logs/verifier; {shell.OWN_TOOLS} mkdir -p /logs/verifier
[[ -d {TEST_CACHE} ]] && export UV_CACHE_DIR={TEST_CACHE} UV_LINK_MODE=symlink UV_PYTHON=/usr/local/bin/python3
[[ $1 ]] && export LDB_SOLUTION_PATH=$PATH LDB_TESTS_PATH=$1 PATH=$1 PYTHONSAFEPATH=1 PYTHONNOUSERSITE=1 UV_NO_CONFIG=1
bash /tests/behavior.sh &> /logs/output
{shell.OWN_TOOLS} tail -c 1000000 /logs/output
"""


def with_test_tools(box: Box, task: Task) -> Box:
    """Adds to a native environment what the task's scripts ask of `uvx`. Agents' sandboxes never get it."""
    scripts = [read_text(path) for path in task.folder.glob("evaluation/*/tests/behavior.sh")]
    wanted = sorted(
        {_requirements(script) for script in scripts if "uvx" in script or "uv " in script or "/opt/" in script}
    )
    version = python.version(task)

    def warm(folder: Path) -> None:
        (folder / "uv-cache").mkdir()
        for requirements in wanted:
            python.uv(
                folder, version, "tool", "run", *(f"--with={each}" for each in requirements), "pytest", "--version"
            )
        if wanted:  # Compiled once here, pytest starts several times faster in each sandbox.
            compiling = (
                "-m",
                "compileall",
                "-qq",
                "-j0",
                "--invalidation-mode=unchecked-hash",
                *folder.glob("*/archive-*"),
            )
            cache.host("sh", "-c", '"$@" || true', "sh", native.interpreter(version), *compiling, remedy="")
        hand_over(folder)

    folder = cache.cached("test-tools", [wanted, python.host_identity(version)], warm)
    return box.plus(Mount(source=str(folder / "uv-cache"), target=TEST_CACHE, mode="private"))


def _requirements(script: str) -> tuple[str, ...]:
    """The packages on the script's `uvx` line; the published images' test set where it does not spell them out."""
    named = re.findall(r"--(?:with|from)[ =]+['\"]?([^\s'\"]+)", script)
    named += [f"pytest=={version}" for version in re.findall(r"\bpytest@([\d.]+)", script)]
    spelled_out = "uvx" in script and not any("$" in each for each in named)
    return tuple(sorted({part for each in named for part in each.split(",")})) if spelled_out else PUBLISHED_TEST_SET


async def run_behavior(problem: Problem, env: dict[str, str], library: Tree) -> dict[str, Any]:
    """`library` is what an authored library added to the sandbox."""
    own = {"confine.py": Path(confine.__file__).read_bytes()}
    own["library-files"] = "\0".join(f"/{name}" for name in library.files).encode(errors="surrogateescape")
    prepared = await shell.put(problem.tests().under("tests") | Tree(own).under(confine.HOME[1:]), _PREPARE)
    if prepared.code not in (0, 3):
        raise Fault(f"the tests could not be set up: {prepared.said}")
    flags = ["tests_unprotected"] if prepared.code else []  # This kernel has no Landlock.
    seconds = round(problem.settings.verifier.timeout_sec or DEFAULT_SECONDS)
    ran = await shell.run(_RUN, prepared.stdout.strip(), timeout=seconds, env=env)
    if ran.cut:  # The machine may have been busy.
        ran = await shell.run(f"{RESTORE_COPY}\n{_RUN}", prepared.stdout.strip(), timeout=seconds, env=env)
    try:
        counts = {} if ran.cut else json.loads(await shell.read(RESULT))
        passed, total = counts["passed"], counts["total"]
        if not (type(passed) is type(total) is int and 0 <= passed <= total):
            raise ValueError
    except (OSError, ValueError, KeyError, TypeError):
        detail = f"left no `passed` and `total` in {RESULT}: {ran.said}"
        return {"passed": 0, "total": 0, "failed": [{"name": "behavior.sh", "detail": detail}], "flags": flags}
    failures = re.findall(r"^(?:FAILED|ERROR) (\S+)(?: - (.*))?", ran.stdout, re.MULTILINE)
    failed = [{"name": name[:300], "detail": why[:300]} for name, why in failures[:200]]
    if passed < total and not failed:
        failed = [{"name": "behavior.sh", "detail": f"reported {passed} of {total} passed: {ran.said}"}]
    return {"passed": passed, "total": total, "failed": failed, "flags": flags}
