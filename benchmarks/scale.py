"""Scripted runs, through the providers' real clients and the real harnesses."""

import itertools
import os
import statistics
import time
import uuid
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import miniature
from scripted import Call, Reply, Server, work, write

from benchmarks.timing import ldb

PROBLEMS = (21, 14, 16, 11, 13, 11, 22, 13, 20, 20, 14, 22, 15, 20, 10)  # The published tasks' sizes.


def _agent(call: Call, steps: int) -> Reply:
    """Reads a kilobyte at each step, then writes something that no other trial has written."""
    files = miniature.LIBRARY if miniature.role(call) == "design" else {"main.py": miniature.AUTHORED}
    files = {name: f"{text}# {uuid.uuid4()}\n" for name, text in files.items()}
    return work(call, *["seq 280"] * (steps - 2), write(files))


def _megabytes(folder: Path) -> float:
    return sum({status.st_ino: status.st_size for status in map(os.stat, folder.rglob("*"))}.values()) / 1e6


def paper(folder: Path) -> Iterator[str]:
    """One designer at the paper's size, after a fifth of it, to show how the costs grow."""
    with Server(lambda call: _agent(call, 30)) as server:
        server.calls = deque(maxlen=0)
        panel = "".join(
            f"{name}:\n  harness: ${{harness}}\n"
            f"  model: {{provider: openai-api/local, name: {name}, base_url: '{server.url}/v1', key_optional: true}}\n"
            for name in "abc"
        )
        miniature.put(folder, {"conf/implementers/three.yaml": panel})
        for sizes in PROBLEMS[:3], PROBLEMS:
            place = folder / str(len(sizes))
            for number, size in enumerate(sizes):
                tasks = miniature.task(place, f"task{number}", [f"p{each}" for each in range(size)])
            run = ("-cd", folder / "conf", tasks, *server.local(), "implementers=three", "conditions=authored")
            timing, trials = ldb(place, *run), 9 * sum(sizes)
            written = _megabytes(place / "outputs")
            yield (
                f"{3 * len(sizes)} designs and {trials} trials of 30 steps: {timing}, "
                f"{timing.megabytes:.0f} MB resident, {written:.0f} MB written; "
                f"a trial: {timing.wall / trials:.3f} s, {1000 * written / trials:.0f} kB"
            )
        yield f"the same run again: {ldb(place, *run)}"
        yield f"its plan: {ldb(place, 'plan', *run)}"


def agents(folder: Path) -> Iterator[str]:
    steps, delay, times = 30, 5, []

    def slow(call: Call) -> Reply:
        times.append(call.time)
        time.sleep(delay)
        return _agent(call, steps)

    with Server(slow) as server:
        server.calls = deque(maxlen=0)
        run = (*server.local("implementers.local.model"), "conditions=authored", "attempts=1", "concurrency=200")
        timing = ldb(folder, miniature.task(folder, problems=[f"p{number}" for number in range(200)]), *run)
    ideal, span = steps * delay, max(times) + delay - min(times)
    yield (
        f"200 agents at once, {steps} calls of {delay} s each: {timing}, {timing.megabytes:.0f} MB resident; "
        f"{timing.wall / ideal - 1:.0%} over the ideal {ideal} s, start-up, checks and grading included; "
        f"{span / ideal - 1:.0%} over it from the first call to the last reply"
    )


def harnesses(folder: Path) -> Iterator[str]:
    """The gap between two calls to a server that answers at once. It includes the program's own step and command."""
    steps = [*["true"] * 30, write({"main.py": miniature.PRODUCTION})]
    one_trial = (miniature.task(folder), "implementers=same", "conditions=production", "attempts=1")
    for model, harness in ("luna", "codex"), ("opus", "claude-code"), ("opus", "mini-swe"):
        with Server(lambda call: work(call, *steps)) as server:
            ldb(folder, *one_trial, f"model={model}", f"harness={harness}", env=server.env)
        gaps = [later.time - earlier.time for earlier, later in itertools.pairwise(server.calls)]
        yield f"{harness}, from one call to the next: median {statistics.median(gaps):.3f} s, most {max(gaps):.3f} s"
