"""Times a command. CPU is the whole machine's, so that daemons, containers and the kernel all count."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
from runner import clean_env


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float
    megabytes: float
    """The largest resident set of any one process."""

    def __str__(self) -> str:
        return f"{self.wall:.2f} s wall, {self.cpu:.2f} s CPU"


def _busy() -> float:
    spent = psutil.cpu_times()
    return spent.user + spent.nice + spent.system + spent.irq + spent.softirq


def timed(command: list[object], folder: Path, env: dict[str, str] | None = None, status: int = 0) -> Timing:
    with tempfile.TemporaryFile("w+") as output:
        wall, cpu = time.perf_counter(), _busy()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env=clean_env(env),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
        _, code, usage = os.wait4(process.pid, 0)
        timing = Timing(time.perf_counter() - wall, _busy() - cpu, usage.ru_maxrss / 1024)
        if os.waitstatus_to_exitcode(code) != status:
            output.seek(0)
            raise SystemExit(f"{command} failed:\n{output.read()[-3000:]}")
    return timing


def ldb(folder: Path, *arguments: object, env: dict[str, str] | None = None, status: int = 0) -> Timing:
    return timed([sys.executable, "-m", "ldb", *arguments], folder, env, status)
