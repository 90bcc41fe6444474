"""Carries out a sweep's runs: in turn, or through one of Hydra's launchers.

A launcher is told only each run's number, because it logs and saves whatever overrides it is given. Its job starts the
run in a process of its own, so that a crash is that run's alone. Jobs and the sweep then share just a folder:

    alive     locked by the sweep; a run stops when it is not
    N.lock    locked while run N is under way
    N.txt     how run N ended
"""

import contextlib
import fcntl
import functools
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hydra._internal.callbacks import Callbacks
from hydra.core.global_hydra import GlobalHydra
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.plugins.launcher import Launcher
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from ldb import UserError, rundir
from ldb.cli import compose, explained
from ldb.cli.job import Job
from ldb.secrets import scrub
from ldb.spend import Ledger

COMPLETE, NOT_STARTED, INTERRUPTED = "", "not started", "interrupted"
GRACE_SECONDS = 20
POLL_SECONDS = 0.5
SIGNALS = (signal.SIGINT, signal.SIGTERM)
EXTRAS = {"joblib": "joblib", "submitit": "slurm", "ray": "ray"}

stopping = threading.Event()
"""Set once the sweep has been interrupted."""


@dataclass(frozen=True)
class Order:
    """What another process needs to carry out one run."""

    config: DictConfig
    overrides: Sequence[str]
    directory: Path
    sweep: str
    """The identity of the ledger that the runs share."""
    label: str

    def job(self) -> Job:
        job = Job(compose.typed(self.config, self.overrides))
        job.ledger = Ledger(job.store.root, self.sweep)
        job.check()
        return job


def _ending(order: Order, job: Job | None = None) -> str:
    """Runs it, and says why it did not finish."""
    try:
        print(f"Running {order.label}", flush=True)
        job = job or order.job()
        job.run(order.directory)
    except KeyboardInterrupt:
        stopping.set()
        return INTERRUPTED
    except (UserError, OSError) as error:
        return f"failed: {explained(error)}"
    except Exception as error:
        return f"failed: {type(error).__name__}: {error}"
    reasons = "; ".join(f"{count} unfinished: {reason}" for reason, count in job.unfinished().most_common(3))
    return COMPLETE if job.complete else f"incomplete: {reasons}"


def in_turn(orders: Sequence[Order], jobs: Sequence[Job]) -> list[str]:
    endings = []
    for order, job in zip(orders, jobs, strict=True):
        endings.append(NOT_STARTED if stopping.is_set() else _ending(order, job))
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # A run's event loop takes the handler with it.
    return endings


def is_basic(hydra: DictConfig) -> bool:
    return str(hydra.launcher.get("_target_")).endswith(".BasicLauncher")


def prepared(hydra: DictConfig, orders: Sequence[Order]) -> Callable[[], list[str]] | None:
    """Checks the chosen launcher, and returns the function that runs the orders on it. None stands for `in_turn`."""
    if is_basic(hydra):
        return None
    target, root = str(hydra.launcher.get("_target_")), orders[0].directory.parent
    for order in orders if "submitit" in target else ():
        if scrub(text := f"{order.overrides} {order.config}") != text:
            raise UserError(
                "hydra/launcher: submitit saves each job's config to disk, and this one holds a credential; "
                "put that value in an environment variable, and write ${oc.env:NAME} in its place"
            )
    shared = root / f".jobs-{uuid.uuid4().hex[:8]}"
    loader = GlobalHydra.instance().config_loader()
    task = functools.partial(_start, orders, shared, Path.cwd())
    try:
        launcher = Plugins.instance().instantiate_launcher(
            HydraContext(loader, Callbacks()), task, _launchers_config(hydra, root)
        )
    except (RuntimeError, ImportError):
        extra = next((f"'ldb[{extra}]'" for name, extra in EXTRAS.items() if name in target), "its plugin")
        raise UserError(f"hydra/launcher: {target} is not installed; pip install {extra}") from None
    except (HydraException, OmegaConfBaseException) as error:
        raise UserError(f"hydra.launcher: {error}") from None
    return functools.partial(_launch, launcher, len(orders), shared)


def _launchers_config(hydra: DictConfig, root: Path) -> DictConfig:
    """Hydra's own settings without the user's overrides, and with its logs and saved configs off."""
    folder = str(root).replace("${", "\\${")
    config = OmegaConf.create({"hydra": OmegaConf.to_container(hydra)})
    config.hydra.sweep.dir, config.hydra.hydra_logging, config.hydra.sweeper = folder, {"root": None}, None
    config.hydra.job.config_name, config.hydra.job.override_dirname = None, ""
    quiet = ["hydra.output_subdir=null", "hydra/job_logging=none", "hydra.sweep.subdir=."]
    config.hydra.overrides = {"task": [], "hydra": [*quiet, "hydra.sweep.dir='" + folder.replace("'", "\\'") + "'"]}
    return config


def _launch(launcher: Launcher, count: int, shared: Path) -> list[str]:
    shared.mkdir()
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    os.environ.setdefault("RAY_DEDUP_LOGS", "0")  # Ray would hold similar lines back until after the report.
    with (shared / "alive").open("w") as alive:
        fcntl.flock(alive, fcntl.LOCK_EX)
        try:
            with _stopping_gently(shared):
                try:
                    launcher.launch([[f"+run={number}"] for number in range(count)], initial_job_idx=0)
                except SystemExit:  # Ray's answer to SIGTERM.
                    signal.raise_signal(signal.SIGINT)
                except Exception as error:  # Launchers give up at the first job that they lose. The others go on.
                    if not stopping.is_set():
                        print(scrub(f"ldb: the launcher failed: {error}"), file=sys.stderr)
                while any(map(_held, shared.glob("*.lock"))):
                    time.sleep(POLL_SECONDS)
        except KeyboardInterrupt:
            stopping.set()
    if loky := sys.modules.get("joblib.externals.loky"):  # Its idle workers would stay for minutes.
        loky.get_reusable_executor(reuse=True).shutdown(kill_workers=True)
    files = [shared / f"{number}.txt" for number in range(count)]
    endings = [file.read_text(encoding="utf-8") if file.exists() else NOT_STARTED for file in files]
    shutil.rmtree(shared, ignore_errors=True)
    return endings


@contextlib.contextmanager
def _stopping_gently(shared: Path) -> Iterator[None]:
    """The first signal asks the runs to stop, and gives them time to write their rows. A second ends the wait."""

    def stop(*_: object) -> None:
        if stopping.is_set():
            raise KeyboardInterrupt
        stopping.set()
        (shared / "alive").unlink(missing_ok=True)
        signal.alarm(GRACE_SECONDS)

    before = {number: signal.signal(number, stop) for number in (*SIGNALS, signal.SIGALRM)}
    try:
        yield
    finally:
        signal.alarm(0)
        for number, handler in before.items():
            signal.signal(number, handler)


def _held(path: Path) -> bool:
    try:
        with path.open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def _start(orders: Sequence[Order], shared: Path, cwd: Path, config: DictConfig) -> None:
    """The launcher's job."""
    if threading.current_thread() is threading.main_thread():
        signal.signal(
            signal.SIGINT, lambda *_: None
        )  # Ctrl-C reaches local workers too, but it is the sweep's to handle.
    if not _held(shared / "alive"):
        if not shared.parent.joinpath(".lock").exists() or (shared / "alive").exists():
            raise RuntimeError(f"{shared.parent} must be on a file system that all nodes share, with working locks")
        return
    ending = shared / f"{config.run}.txt"
    rundir.write_text(ending, "failed: its job was ended from outside, as by a time limit")
    given = pickle.dumps((orders[config.run], ending))
    command = [sys.executable, "-P", "-m", __name__]
    code = subprocess.run(command, input=given, cwd=cwd, process_group=0).returncode
    if code and shared.exists():
        how = f"signal {-code}" if code < 0 else f"status {code}"
        rundir.write_text(ending, f"failed: its process ended with {how}")


def _work(order: Order, ending: Path) -> None:
    """One run's own process. It stops when the sweep or its job has gone."""
    from dotenv import find_dotenv, load_dotenv

    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent and _held(ending.with_name("alive")):
            time.sleep(POLL_SECONDS)
        os.kill(os.getpid(), signal.SIGTERM)

    load_dotenv(find_dotenv(usecwd=True))
    with ending.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        threading.Thread(target=watch, daemon=True).start()
        said = _ending(order)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        if ending.parent.exists():
            rundir.write_text(ending, said)


if __name__ == "__main__":
    _work(*pickle.load(sys.stdin.buffer))
