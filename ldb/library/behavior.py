"""Tests as the published `tests/behavior.sh`, which runs in the sandbox and writes its own counts."""

import json
import re
from typing import Any

from ldb import cache
from ldb.library.languages import python
from ldb.library.tasks import Problem, Task
from ldb.sandbox import shell
from ldb.sandbox.box import Box, Mount

RESULT = "/logs/verifier/reward.json"
TEST_CACHE = "/opt/ldb-test-cache"
DEFAULT_SECONDS = 900


def with_test_tools(box: Box, task: Task) -> Box:
    """Adds to a native environment what the task's scripts ask of `uvx`. Agents' sandboxes never get it."""
    scripts = [path.read_text() for path in sorted(task.folder.glob("evaluation/*/tests/behavior.sh"))]
    wanted = sorted({tuple(re.findall(r"--with[ =]['\"]?([^\s'\"]+)", script)) for script in scripts})
    version = python.version(task)

    def warm(folder: Any) -> None:
        for requirements in wanted:
            withs = [word for requirement in requirements for word in ("--with", requirement)]
            python.uv(folder, version, "tool", "run", *withs, "pytest", "--version")
        python.hand_over(folder)

    folder = cache.cached("test-tools", [wanted, python.host_identity(version)], warm)
    return box.plus(Mount(source=str(folder / "uv-cache"), target=TEST_CACHE, mode="private"))


async def run_behavior(problem: Problem, env: dict[str, str]) -> dict[str, Any]:
    script = f"""
        mkdir -p /logs/verifier && rm -rf /logs/verifier/*
        [[ -d {TEST_CACHE} ]] && export UV_CACHE_DIR={TEST_CACHE}
        bash /tests/behavior.sh
    """
    await shell.put(problem.tests().under("tests"))
    ran = await shell.run(script, timeout=round(problem.settings.verifier.timeout_sec or DEFAULT_SECONDS), env=env)
    try:
        counts = json.loads(await shell.read(RESULT))
        passed, total = counts["passed"], counts["total"]
        if not (type(passed) is type(total) is int and 0 <= passed <= total):
            raise ValueError
    except (OSError, ValueError, KeyError, TypeError):
        return {"passed": 0, "total": 0, "failed": [{"name": "behavior.sh", "detail": ran.said}]}
    failures = re.findall(r"^(?:FAILED|ERROR) (\S+)(?: - (.*))?", ran.stdout, re.MULTILINE)
    return {"passed": passed, "total": total, "failed": [{"name": name, "detail": why} for name, why in failures[:200]]}
