"""Sweeps through the command line: in turn, and on each of Hydra's launchers."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path

import miniature
import pytest
from miniature import honest, put, role
from runner import Result, Started, clean_env
from scripted import Hang, Raw, Server, work, write

SECRET = "dummy-password-1234"
PRICE = "model.price={input:1000,output:0}"  # $0.10 a call, and a trial makes two
LOCAL = ("hydra/launcher=joblib", "hydra/launcher=submitit_local")


def designers(server, names):
    implementer = server.local("implementers.local.model", "fixed")
    return ["-m", *server.local(name=names), *implementer, "retries.calls=0", "retries.trials=0"]


def runs(folder):
    return {path.parent.name: Result(0, "", "", path.parent) for path in sorted(Path(folder).glob("*/trials.jsonl"))}


def rows(folder):
    """Each run's rows, without what tells one execution from another."""
    varying = dict.fromkeys(["date", "seconds", "reused"])
    return {name: [row | varying for row in run.rows] for name, run in runs(folder).items()}


def started(server):
    return Counter((call.model, role(call)) for call in server.calls if not call.outputs)


def test_a_better_designer_is_told_apart_and_two_equal_ones_are_not(ldb, server, tmp_path):
    noise, lock = {name: random.Random(name) for name in ("good", "twin", "poor")}, threading.Lock()

    def script(call):
        """The implementer needs a number of extra lines that the designer's library draws at random."""
        if role(call) == "design" and not call.outputs:
            with lock:
                extra = noise[call.model].randint(1, 4) + 10 * (call.model == "poor")
            return work(call, write(miniature.LIBRARY | {"extra": "print(end='')\n" * extra + f"# {call.model}"}))
        if role(call) == "authored":
            return work(call, write({"main.py": miniature.AUTHORED}) + "\ncat /library/extra >> main.py")
        return honest(call)

    server.script = script
    command = [miniature.task(tmp_path), *designers(server, "good,twin,poor"), "attempts=5", "output_dir=sweep"]
    result = ldb(*command)
    assert "Of 60 trials, 20 repeat another run's" in result.stdout
    assert "5 x implementer fixed (mini-swe, none)" in result.stdout
    assert "15 x implementer fixed (mini-swe, authored)" in result.stdout
    assert started(server)["fixed", "none"] == started(server)["fixed", "production"] == 5
    assert result.stdout.splitlines()[-1] == f"Output: {tmp_path / 'sweep'}"
    scores = {name: run.scores["authored"] for name, run in runs(result.directory).items()}
    assert list(scores) == ["model.name-good", "model.name-poor", "model.name-twin"]
    assert min(scores, key=scores.get) == "model.name-poor"
    report = (result.directory / "report.md").read_text()
    pairs = {
        frozenset(match[:2]): (float(match[2]), float(match[3]), match[4])
        for match in re.findall(
            r"\| (\w+) \(mini-swe\) \| (\w+) \(mini-swe\) \| \S+ \[(\S+), (\S+)\].*\| (.+) \|", report
        )
    }
    for better in "good", "twin":
        low, _, verdict = pairs[frozenset([better, "poor"])]
        assert low > 0 and verdict == "better"
    low, high, verdict = pairs[frozenset(["good", "twin"])]
    assert low < 0 < high and verdict == "cannot be told apart"

    server.calls.clear()
    before = rows(result.directory)
    again = ldb(*command)
    assert not server.calls and rows(again.directory) == before
    assert all(row["reused"] for run in runs(again.directory).values() for row in run.rows)


def test_failed_runs_are_all_named_and_cost_the_other_nothing(ldb, server, tmp_path):
    server.script = lambda call: {"a": Raw(401), "c": Raw(504)}.get(call.model) or honest(call)
    command = [miniature.task(tmp_path), *designers(server, "a,b,c"), "attempts=1", "design_only=true"]
    result = ldb(*command, code=1)
    assert "model.name=a: failed" in result.stderr and "model.name=c: incomplete" in result.stderr
    assert "model.name=b" not in result.stderr and (result.directory / "report.html").exists()
    assert [run.summary["complete"] for run in runs(result.directory).values()] == [False, True, False]
    server.script, server.calls[:] = honest, []
    ldb(*command)
    assert started(server) == {("a", "design"): 1, ("c", "design"): 1}


@pytest.mark.parametrize(
    ("overrides", "said"),
    [
        (["-m", "attempts=1,0,-1"], ["attempts=0; attempts=-1: config: attempts"]),
        (["-m", "model=reference,opsu"], ["model=opsu: ", "opus"]),
        (["-m", "model=reference,opus"], ["ANTHROPIC_API_KEY is not set"]),
        (["-m", "taskset.tasks=[sums],[other]"], ["taskset.tasks=[other]: "]),
        (["-m", "budget=1,2"], ["budget: a sweep has only one"]),
        (["-m", "attempts=1,2", "budget=${attempts}"], ["budget: differs"]),
        (["-m", "attempts=range(1,1000000000)"], ["at most 1,000 runs"]),
        (["-m", "attempts=interval(1,2)"], ["needs a list of values"]),
        (["-m", "model=glob(zz*)"], ["no value at all"]),
        (["-m", "hydra.sweep.dir=there"], ["output_dir="]),
        (["-m", "hydra/launcher=jolib"], ["joblib"]),
        (["-m", "hydra/launcher=joblib", "hydra.launcher._target_=hydra_plugins.ray.Gone"], ["ldb[ray]"]),
        (["-m", LOCAL[1], f"model.name=http://me:{SECRET}@127.0.0.1"], ["holds a credential"]),
        (["hydra/launcher=joblib"], ["add -m"]),
        (["attempts=1,2"], ["add -m"]),
    ],
)
def test_a_fault_in_any_run_stops_the_sweep_before_anything_is_written(ldb, tmp_path, overrides, said):
    result = ldb(miniature.task(tmp_path), *overrides, code=2)
    assert all(text in result.stderr for text in said), result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["tasks"]


def test_folders_are_safe_and_no_file_holds_a_credential(ldb, server, tmp_path):
    server.script = honest
    url = server.url.replace("//", f"//me:{SECRET}@")
    names = r"model.name='../../Up',A,a,a,'\${HOME} <b>'"
    result = ldb(
        *("-m", miniature.task(tmp_path), "model=local", names, f"model.base_url='{url}/v1'", "implementers=same"),
        *("design_only=true", "attempts=1", "output_dir=it's [here]"),
    )
    found = runs(tmp_path / "it's [here]")
    assert len(found) == 4 and all(re.fullmatch(r"model\.name-[a-z0-9._-]+", name) for name in found)
    assert {call.model for call in server.calls} == {"../../Up", "A", "a", "${HOME} <b>"}
    assert SECRET not in result.output
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and SECRET.encode() in path.read_bytes()]


def test_an_experiment_declares_its_sweep_and_the_command_line_wins(ldb, tmp_path):
    grid = "hydra:\n  mode: MULTIRUN\n  sweeper:\n    params:\n      attempts: 1,2\n      scorer: guarded,radon\n"
    put(tmp_path, {"mine/experiment/grid.yaml": f"# @package _global_\n{grid}"})
    command = ["--cfg", "--config-dir", "mine", "experiment=grid"]
    assert re.findall(r"^attempts: (\d)", ldb(*command).stdout, re.MULTILINE) == list("1122")
    assert re.findall(r"^attempts: (\d)", ldb(*command, "attempts=5").stdout, re.MULTILINE) == list("55")
    assert "name: '1.10'" in ldb("-m", "model.name=1.10,1.1", "--cfg").stdout


def test_a_sweep_over_scorers_plans_and_pays_for_each_agent_once(ldb, server, tmp_path):
    server.script = honest
    result = ldb(miniature.task(tmp_path), *designers(server, "one"), "scorer=guarded,radon", "attempts=1")
    assert re.findall(r"(\d+) x ", result.stdout) == ["1"] * 4 and list(started(server).values()) == [1] * 4


def test_runs_share_one_budget_across_invocations(ldb, server, tmp_path):
    server.script = honest
    command = [miniature.task(tmp_path), *designers(server, "a,b,c"), PRICE, "design_only=true", "attempts=1"]
    first = ldb(*command, "budget=0.4", code=1)
    assert set(started(server)) == {("a", "design"), ("b", "design")} and "model.name=c: incomplete" in first.stderr
    assert "$0.40 is spent" in ldb(*command, "budget=0.4", code=1).stdout and len(server.calls) == 4
    assert "$0.40 is spent" in ldb(*command, "budget=1").stdout and len(server.calls) == 6


@pytest.mark.parametrize(
    ("launcher", "number"),
    [("hydra/launcher=basic", signal.SIGINT), (LOCAL[0], signal.SIGKILL), (LOCAL[1], signal.SIGTERM)],
)
def test_a_signal_stops_the_whole_sweep_and_the_same_command_resumes(ldb, server, tmp_path, launcher, number):
    asked = threading.Event()
    server.script = lambda call: honest(call) if call.model == "a" else asked.set() or Hang(60)
    names = "a,b,c" if "basic" in launcher else "b"
    command = [miniature.task(tmp_path), *designers(server, names), "design_only=true", "attempts=1", "output_dir=out"]
    sweep = Started([*command, launcher], tmp_path)
    assert asked.wait(300)
    os.kill(sweep.process.pid, number)
    result = sweep.wait()
    stopped = Result(0, "", "", tmp_path / "out/model.name-b" if "," in names else tmp_path / "out/run")
    for _ in range(600):
        if stopped.rows[0]["reason"] == "interrupted" and (stopped.directory / "logs").exists():
            break
        time.sleep(0.1)
    assert stopped.rows[0]["reason"] == "interrupted" and "c" not in {call.model for call in server.calls}
    if number != signal.SIGKILL:
        assert result.code == 130 and ": interrupted" in result.stderr
        assert len(runs(result.directory)) == len(names.split(","))
    server.script = honest
    ldb(*command)
    assert started(server)["a", "design"] == ("a" in names)


@pytest.fixture(scope="module")
def serial(tmp_path_factory):
    """A sweep's command, its server and its rows when run in turn."""
    folder = tmp_path_factory.mktemp("serial")
    with Server(honest) as server:
        command = [miniature.task(folder), *designers(server, "a,b"), "attempts=1"]
        result = Started(command, folder).wait()
        assert result.code == 0, result.output
        yield command, server, rows(result.directory), started(server)


@pytest.mark.parametrize("launcher", LOCAL)
def test_parallel_runs_give_the_serial_rows_and_run_baselines_once(ldb, serial, launcher):
    command, server, expected, calls = serial
    both = threading.Barrier(2)

    def script(call):
        if role(call) == "design" and not call.outputs:
            both.wait(120)  # Passed only by runs that are under way together.
        return honest(call)

    server.script, server.calls[:] = script, []
    result = ldb(*command, launcher, "output_dir=it's [here]")
    assert rows(result.directory) == expected and started(server) == calls and calls["fixed", "none"] == 1
    assert "deprecated" not in result.stderr
    assert not [*result.directory.rglob("hydra.yaml"), *result.directory.rglob("multirun.yaml")]


def test_a_run_whose_process_dies_costs_a_parallel_one_nothing(ldb, server, tmp_path):
    server.script = honest
    put(tmp_path, {"crash.py": "import os\n\n\ndef harness(*_):\n    os._exit(9)\n"})
    command = [*designers(server, "a"), "harness.factory=crash:harness,ldb.agents.mini_swe:harness", LOCAL[0]]
    result = ldb(miniature.task(tmp_path), *command, "design_only=true", "attempts=1", code=1)
    assert "harness.factory=crash:harness: failed: its process ended with status 9" in result.stderr
    assert [run.summary["complete"] for run in runs(result.directory).values()] == [False, True]


def test_ray_gives_the_serial_rows(serial, tmp_path):
    """Ray asks a public address for its own, so it starts only where there is no network but loopback."""
    command, server, expected, calls = serial
    inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    unshare = ["unshare", "-n" if os.geteuid() == 0 else "-rn", *inside]
    if subprocess.run([*unshare, "true"]).returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs `unshare -n` and `ip`")
    done = subprocess.run(
        [*unshare, sys.executable, __file__, str(server.server_port), *command, "hydra/launcher=ray", "output_dir=out"],
        cwd=tmp_path,
        env=clean_env({"RAY_USAGE_STATS_ENABLED": "0"}),
        capture_output=True,
        text=True,
        timeout=500,
        start_new_session=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert rows(tmp_path / "out") == expected
    assert Counter({tuple(key): count for key, count in json.loads((tmp_path / "calls.json").read_text())}) == calls


class _OnPort(Server):
    def server_bind(self):
        self.server_address = ("127.0.0.1", int(sys.argv[1]))
        super().server_bind()


if __name__ == "__main__":  # In Ray's namespace: the serial run's server again, at the same address, and the sweep.
    with _OnPort(honest) as again:
        code = subprocess.run([sys.executable, "-m", "ldb", *sys.argv[2:]]).returncode
        Path("calls.json").write_text(json.dumps(list(started(again).items())))
    sys.exit(code)
