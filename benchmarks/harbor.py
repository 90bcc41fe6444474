"""ldb and Harbor on the same trials, four at a time. Harbor neither formats nor measures; ldb does both."""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import miniature
from docker_engine import BASE, engine

from benchmarks.timing import Timing, ldb, timed
from ldb import cache
from ldb.sandbox import native

HARBOR = "harbor==0.26.0"
AT_ONCE = 4

# Each solution differs, so that ldb's store cannot answer one trial's grading from another's.
SOLVE = """#!/bin/bash
printf 'import sys\\n\\nprint(sum(map(int, sys.stdin)))  # %s\\n' "$SRANDOM$RANDOM" > /workspace/main.py
"""
CASE = 'command: python3 main.py\ncases: [{name: adds, stdin: "1\\n2\\n", stdout: "3"}]\n'
CHECK = (
    "#!/bin/bash\n[[ $(printf '1\\n2\\n' | python3 /workspace/main.py) == 3 ]] && echo 1 > /logs/verifier/reward.txt\n"
)
SUITE = """import subprocess
import pytest

@pytest.mark.parametrize("count", range(10))
def test_sum(count):
    done = subprocess.run(["python3", "/workspace/main.py"], input="2\\n" * count, capture_output=True, text=True)
    assert done.stdout == f"{2 * count}\\n"
"""
BEHAVIOR = """#!/bin/bash
passed=$(uvx --with pytest==8.4.1 pytest -rA /tests/test_solution.py | grep -c ^PASSED)
echo "{\\"reward\\": $((passed / 10)), \\"passed\\": $passed, \\"total\\": 10}" > /logs/verifier/reward.json
"""
COMPOSE = "services:\n  main:\n    network_mode: none\n    pull_policy: never\n    init: true\n"
DOCKERFILE = f"""FROM {BASE}
COPY uv uvx /usr/local/bin/
COPY uv-cache /opt/uv-cache
ENV UV_CACHE_DIR=/opt/uv-cache UV_OFFLINE=1
RUN uvx --with pytest==8.4.1 pytest --version && python3 -m compileall -qq /opt/uv-cache; mkdir -p /workspace
WORKDIR /workspace
"""


def trivial(folder: Path) -> Iterator[str]:
    ours, theirs = _both(folder, {"cases.yaml": CASE}, {"test.sh": CHECK}, 20, 100)
    yield from _marginal(ours, theirs, 80)
    ratio = theirs[1].wall / ours[1].wall
    yield f"100 trials, start-up included: ldb {ours[1]}; Harbor {theirs[1]}; {ratio:.1f} times faster"


def published_style(folder: Path) -> Iterator[str]:
    suite = {"test_solution.py": SUITE}
    yield from _marginal(*_both(folder, suite | {"behavior.sh": BEHAVIOR}, suite | {"test.sh": BEHAVIOR}, 4, 24), 20)


def _marginal(ours: list[Timing], theirs: list[Timing], more: int) -> Iterator[str]:
    for kind in ("wall", "cpu"):
        our, their = ((getattr(large, kind) - getattr(small, kind)) / more for small, large in (ours, theirs))
        yield f"one more trial, {kind}: ldb {our:.3f} s; Harbor {their:.3f} s; ratio {their / our:.1f}"


def _both(folder: Path, our_tests: dict[str, str], their_tests: dict[str, str], *sizes: int) -> list[list[Timing]]:
    extra = {f"evaluation/add/tests/{name}": text for name, text in our_tests.items()}
    extra |= {f"evaluation/add/solution/{arm}/solve.sh": SOLVE for arm in ("no-library", "six")}
    tasks = miniature.task(folder, extra=extra)
    if "cases.yaml" not in our_tests:
        (folder / "tasks/sums/evaluation/add/tests/cases.yaml").unlink()
    files = {f"tests/{name}": text for name, text in their_tests.items()}
    files |= {"instruction.md": "Add.", "solution/solve.sh": SOLVE, "environment/docker-compose.yaml": COMPOSE}
    task = miniature.put(folder / "harbor", files | {"task.toml": '[environment]\ndocker_image = "ldb-benchmark"\n'})

    def ours(trials: int) -> Timing:
        places = (f"store=store{trials}", f"output_dir=run{trials}")
        timing = ldb(folder, tasks, "conditions=none", f"attempts={trials}", f"concurrency={AT_ONCE}", *places)
        rows = [json.loads(line) for line in (folder / f"run{trials}/trials.jsonl").read_text().splitlines()]
        assert [row["pass_rate"] for row in rows] == [1] * trials
        assert len(list(folder.glob(f"store{trials}/entries/test-*"))) > trials
        return timing

    with engine() as docker:
        _build_image(folder, docker)

        def theirs(trials: int) -> Timing:
            command = [_harbor(), "run", "-p", task, "-a", "oracle", "-k", trials, "-n", AT_ONCE, "-o", f"jobs{trials}"]
            timing = timed(command, folder, docker | {"HARBOR_TELEMETRY": "0"})
            results = [json.loads(path.read_text()) for path in folder.glob(f"jobs{trials}/*/*/result.json")]
            assert [each["verifier_result"]["rewards"]["reward"] for each in results] == [1] * trials
            return timing

        return [[run(trials) for trials in (1, *sizes)][1:] for run in (ours, theirs)]  # The first warms the caches.


def _harbor() -> Path:
    def install(folder: Path) -> None:
        cache.host(native.uv(), "venv", "--python", native.interpreter("3.12"), folder / "venv", remedy="")
        cache.host(native.uv(), "pip", "install", "--compile-bytecode", "--python", folder / "venv", HARBOR, remedy="")

    return cache.cached("harbor", HARBOR, install) / "venv/bin/harbor"


def _build_image(folder: Path, docker: dict[str, str]) -> None:
    context = miniature.put(folder / "image", {"Dockerfile": DOCKERFILE})
    for name in ("uv", "uvx"):
        shutil.copy(native.uv().with_name(name), context)
    warm = {"UV_CACHE_DIR": str(context / "uv-cache"), "UV_PYTHON": sys.executable}
    timed([context / "uvx", "--with", "pytest==8.4.1", "pytest", "--version"], folder, warm)
    shutil.rmtree(next(context.glob("uv-cache/environments-*")))
    timed(["docker", "build", "--network", "none", "--tag", "ldb-benchmark", context], folder, docker)
