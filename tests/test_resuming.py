"""No finished stage runs twice, and nothing stale is reused."""

import json
import os
import random
import shutil
import signal
import threading
import time
from collections import Counter
from pathlib import Path

import miniature
import psutil
import pytest
from inspect_ai.log import read_eval_log
from miniature import honest, put, role
from runner import Started
from scripted import Hang, Raw, Reply, work

QUICK = ("implementers=same", "retries.wait=0.01")
RESULT = ("id", "status", "score", "passed", "total", "metrics", "flags", "tokens", "reason")


def started(server):
    """How many agents of each kind have begun since the last time."""
    calls, server.calls = server.calls, []
    return Counter(role(call) for call in calls if not call.outputs)


def stages(store):
    return Counter(path.name.split("-")[0] for path in Path(store, "entries").iterdir())


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_each_change_redoes_only_what_it_determines(ldb, server, tmp_path):
    server.script = honest
    store = tmp_path / "store"
    same = (miniature.task(tmp_path), *server.local(), *QUICK, f"store={store}", "attempts=1")
    everything = {"design": 1, "authored": 1, "production": 1, "none": 1}
    ldb(*same)
    assert started(server) == everything

    moved = shutil.copytree(tmp_path / "tasks", tmp_path / "elsewhere/tasks")
    before = stages(store)
    again = ldb(
        *same,
        f"taskset.root={moved}",
        "concurrency=1",
        "+model.price.input=1",
        "+model.price.output=1",
        cwd=moved.parent,
    )
    assert all(row["reused"] for row in again.rows) and stages(store) == before

    ldb(*same, "scorer=radon")
    assert stages(store) - before == {"measure": 3}
    before = stages(store)
    put(tmp_path, {"tasks/sums/evaluation/add/tests/cases.yaml": miniature.CASES + "  - {name: x, stdout: '1'}\n"})
    assert {row["total"] for row in ldb(*same).where(phase="use")} == {5}
    assert stages(store) - before == {"test": 3} and not started(server)

    put(tmp_path, {"shorter.j2": "{{ instruction }}"})
    ldb(*same, "prompts.no_library=shorter.j2")
    assert started(server) == {"none": 1}

    rows = ldb(*same, "attempts=3").rows  # The libraries are byte-identical, and still share nothing.
    assert started(server) == {name: 2 for name in everything} and len({row["key"] for row in rows}) == 12

    other_server = f"model.base_url={server.url}/other/v1"
    for change in (
        "model.name=other",
        other_server,
        "model.settings.temperature=0.5",
        "harness=react",
        "limits.use.steps=9",
    ):
        ldb(*same, "conditions=none", change)
        assert started(server) == {"none": 1}, change


def test_designers_share_the_baselines_of_fixed_implementers(ldb, server, tmp_path):
    def script(call):
        if role(call) == "design":
            return work(call, miniature.write(miniature.LIBRARY | {"README.md": call.model}))
        return honest(call)

    server.script = script
    fixed = (miniature.task(tmp_path), *server.local("implementers.local.model"), "attempts=1")
    ldb(*fixed, *server.local(name="first"))
    started(server)
    ldb(*fixed, *server.local(name="second"))
    assert started(server) == {"design": 1, "authored": 1}


def test_one_trial_in_an_outage_is_the_only_one_redone(ldb, server, tmp_path):
    server.script = lambda call: Raw(504) if "sums/c:" in call.prompt else honest(call)
    same = (miniature.task(tmp_path, problems="abcde"), *server.local(), *QUICK, "conditions=production", "attempts=1")
    result = ldb(*same, code=1)
    [failed] = result.where(status="error")
    [summary] = result.summary["results"]
    assert (
        failed["problem"] == "c"
        and "504" in failed["reason"]
        and read_eval_log(result.directory / failed["transcript"])
    )
    assert (summary["score"], summary["scored"], summary["planned"], summary["worst"], summary["best"]) == (
        1,
        4,
        5,
        0.8,
        1,
    )
    assert not result.summary["complete"] and "incomplete" in result.stdout
    server.script, server.calls = honest, []
    assert [row["problem"] for row in ldb(*same).where(reused=False)] == ["c"] and started(server) == {"production": 1}


def test_sandboxes_that_fail_to_start_are_errors_and_grading_is_redone_without_the_agent(ldb, server, tmp_path):
    """A bubblewrap that refuses while a marker exists, which the server drops as the last two agents finish."""
    broken = tmp_path / "broken"
    wrapper = put(
        tmp_path / "bin", {"bwrap": f'#!/bin/sh\n[ -e {broken} ] && exit 1\nexec {shutil.which("bwrap")} "$@"\n'}
    )
    (wrapper / "bwrap").chmod(0o755)
    env = {"PATH": f"{wrapper}:{os.environ['PATH']}"}
    both_working = threading.Barrier(2)

    def script(call):
        late = "sums/c:" in call.prompt or "sums/d:" in call.prompt
        if late and call.outputs:
            both_working.wait(60)
            broken.touch()
        return work(call, miniature.write({"main.py": f"{miniature.PRODUCTION}# {late}"}))

    server.script = script
    same = (miniature.task(tmp_path, problems="abcd"), *server.local(), *QUICK, "conditions=production", "attempts=1")
    ldb(*same, "taskset.problems=[a,b]", env=env)
    result = ldb(*same, env=env, code=1)
    [summary] = result.summary["results"]
    assert (summary["score"], summary["scored"], summary["worst"], summary["best"]) == (1, 2, 0.5, 1)
    assert [row["problem"] for row in result.where(status="error")] == ["c", "d"] and started(server) == {
        "production": 4
    }
    broken.unlink()
    assert ldb(*same, env=env).scores == {"production": 1} and not started(server)


def test_a_damaged_entry_is_redone_and_the_rest_are_kept(ldb, server, tmp_path):
    server.script = honest
    same = (miniature.task(tmp_path, problems="abcd"), *server.local(), *QUICK, "conditions=none", "attempts=1")
    first = ldb(*same)
    started(server)
    for row, name in zip(first.rows, ("entry.json", "workspace.tar", "transcript.eval"), strict=False):
        os.truncate(tmp_path / "outputs/store/entries" / row["key"] / name, 20)
    second = ldb(*same)
    assert second.scores == first.scores and [row["reused"] for row in second.rows] == [False, False, False, True]
    assert started(server) == {"none": 3}


def test_two_runs_at_once_share_the_work_and_not_a_directory(server, tmp_path):
    server.script = honest
    same = (miniature.task(tmp_path, problems="abc"), *server.local(), *QUICK, "attempts=1")
    first, second = (each.wait() for each in [Started(same, tmp_path), Started(same, tmp_path)])
    assert (first.code, second.code) == (0, 0) and first.directory != second.directory and first.scores == second.scores
    assert started(server) == {"design": 1, "authored": 3, "production": 3, "none": 3}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_ends_every_sandbox_and_loses_only_the_work_under_way(ldb, server, tmp_path, number):
    stuck = "sleep 987 & setsid sleep 987 & wait"
    server.script = lambda call: work(call, stuck, prompt_tokens=290) if "sums/b:" in call.prompt else honest(call)
    same = (
        miniature.task(tmp_path, problems="ab"),
        *server.local(),
        *QUICK,
        "conditions=none",
        "attempts=1",
        "concurrency=1",
    )
    run = Started([*same, "output_dir=run"], tmp_path)
    family = psutil.Process(run.process.pid)

    def sleepers():
        try:
            return [child for child in family.children(recursive=True) if child.name() == "sleep"]
        except psutil.NoSuchProcess:
            return []

    until(lambda: len(sleepers()) == 2)
    inside = sleepers()
    os.kill(run.process.pid, number)
    assert run.wait().code == (-9 if number == signal.SIGKILL else 130)
    until(lambda: not any(each.is_running() for each in inside))
    assert json.loads((tmp_path / "run/trials.jsonl").read_text().splitlines()[1])["status"] == "pending"
    server.script, server.calls = lambda call: honest(call, prompt_tokens=40), []
    result = ldb(*same, "output_dir=run")
    assert [row["reused"] for row in result.rows] == [True, False] and started(server) == {"none": 1}
    assert result.rows[1]["tokens"] == 100 and result.manifest["spend"]["implementer"]["tokens"] == 220 + 300 + 100


def test_chaos(ldb, server, tmp_path):
    """SIGKILL at seeded moments, amid 429s, 500s and hangs. LDB_CHAOS=full makes it 20 kills of 205 trials."""
    problems, attempts, kills = (20, 5, 20) if os.environ.get("LDB_CHAOS") == "full" else (3, 2, 4)
    tasks = miniature.task(tmp_path, problems=[f"p{number}" for number in range(problems)])
    same = (tasks, *server.local(), *QUICK, f"attempts={attempts}", "conditions=[authored,none]", "retries.timeout=3")
    server.script = honest
    calm = ldb(*same, "store=calm")
    needed, server.calls = len(server.calls), []
    dice, moments, store = random.Random(1), random.Random(2), tmp_path / "store"

    def stormy(call):
        roll = dice.random()
        return Raw(429) if roll < 0.1 else Raw(500) if roll < 0.15 else Hang(5) if roll < 0.17 else honest(call)

    def finished():
        """By prompt, how many agents' stages the store has."""
        keys = {path.parent.name for path in store.glob("entries/*/entry.json")}
        return Counter((row["problem"], row["condition"] or "design") for row in calm.rows if row["key"] in keys)

    def watched(call):
        reply = stormy(call)
        if isinstance(reply, Reply) and not call.outputs:
            problem = None if role(call) == "design" else call.prompt.split("sums/")[1].split(":")[0]
            begun[problem, role(call)] += 1
        return reply

    server.script = watched
    for kill in range(kills + 1):
        done, begun, seen = finished(), Counter(), len(server.calls)
        run = Started([*same, "store=store", "retries.trials=0"], tmp_path)
        if kill < kills:
            calls = seen + moments.randint(0, needed // kills)
            until(lambda: len(server.calls) >= calls or not run.process.is_alive())  # noqa: B023
            time.sleep(moments.random() * 0.3)
            run.process.kill()
        result = run.wait()
        time.sleep(0.2)  # For requests that were on their way.
        assert all(count + done[cell] <= attempts for cell, count in begun.items()), "a finished stage ran again"
    assert [[row[field] for field in RESULT] for row in result.rows] == [
        [row[field] for field in RESULT] for row in calm.rows
    ]
    assert all(read_eval_log(result.directory / row["transcript"]).samples for row in result.rows)


def test_pruning_keeps_what_runs_refer_to_and_what_was_paid_for(ldb, server, tmp_path):
    server.script = honest
    same = (miniature.task(tmp_path), *server.local(), *QUICK, "attempts=1")
    ldb(*same, "conditions=none")
    shutil.rmtree(ldb(*same, "conditions=authored").directory)
    store = tmp_path / "outputs/store"
    before = stages(store)
    assert "unused, paid for" in ldb("store").stdout and stages(store) == before
    ldb("store", "--prune")
    assert before - stages(store) == {"install": 1, "measure": 1, "test": 1}
    ldb("store", "--prune", "--paid")
    assert before - stages(store) == {"install": 1, "measure": 1, "test": 1, "design": 1, "solve": 1}
    assert "Estimated cost: $0.00" in ldb("plan", *same, "conditions=none").stdout
