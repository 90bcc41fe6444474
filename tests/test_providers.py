"""Providers fail, limits are reached and money runs out; each ends in the right status."""

import json
import random
import zipfile
from collections import Counter

import miniature
import pytest
import zipfile_zstd  # noqa: F401 - lets zipfile read Inspect's logs
from miniature import PLAIN_SIMPLICITY, honest, role
from scripted import Hang, Raw, Reply, work, write

ONE = ("implementers=same", "conditions=none", "attempts=1", "retries.wait=0.01")
PRICED = ("+model.price.input=3", "+model.price.output=0", "+model.price.cache_read=0.3")
HALF = write({"main.py": "import sys\nprint(3 if sys.stdin.read() else 0)"})


def error(message, **more):
    return {"error": {"message": message, "type": "error"} | more}


@pytest.mark.parametrize("harness", ["mini-swe", "react"])
@pytest.mark.parametrize(
    ("limit", "override", "then"),
    [
        ("time", "limits.use.seconds=4", Reply(tool=("bash", {"command": "sleep 99"}))),
        ("steps", "limits.use.steps=3", Reply(tool=("bash", {"command": "true"}))),
        ("tokens", "limits.use.tokens=300", Reply(tool=("bash", {"command": "true"}))),
        ("cost", "limits.use.cost=0.001", Reply(tool=("bash", {"command": "true"}))),
        ("context", "attempts=1", Raw(400, error("the request exceeds the available context size"))),
    ],
)
def test_an_agent_at_a_limit_is_graded_on_what_it_left(ldb, server, tmp_path, harness, limit, override, then):
    server.script = lambda call: then if call.outputs else work(call, HALF)
    [row] = ldb(miniature.task(tmp_path), *server.local(), *ONE, *PRICED, f"harness={harness}", override).rows
    assert (row["status"], row["passed"], row["limit"], row["flags"]) == ("scored", 2, limit, ["limit"])
    assert sum(not call.outputs for call in server.calls) == 1 and limit in row["reason"]


@pytest.mark.parametrize("harness", ["mini-swe", "react"])
def test_refusals_and_idle_talk_score_zero_with_their_reason(ldb, server, tmp_path, harness):
    server.script = lambda call: Reply("No.", refusal="sums/refuses:" in call.prompt)
    rows = ldb(
        miniature.task(tmp_path, problems=["refuses", "talks"]), *server.local(), *ONE, f"harness={harness}"
    ).rows
    assert [(row["status"], row["score"]) for row in rows] == [("scored", 0)] * 2 and len(server.calls) <= 6
    assert "refused" in rows[0]["reason"] and "never called a tool" in rows[1]["reason"]


def test_mini_swe_agents_own_limits_are_off_and_a_stuck_command_is_reported_to_it(ldb, server, tmp_path):
    commands = ("echo begun; sleep 99", "yes", write({"main.py": miniature.PLAIN}))
    server.script = lambda call: work(call, *commands, prompt_tokens=2_000_000)
    [row] = ldb(miniature.task(tmp_path), *server.local(), *ONE, *PRICED, "limits.use.command_seconds=2").rows
    slow, loud, _ = map(json.loads, server.calls[-1].outputs)
    assert row["cost"] == 24 and row["passed"] == 4 and "Please solve this issue" in server.calls[0].prompt
    assert (
        slow["output"] == "begun\n" and "timed out" in slow["exception_info"] and loud["warning"] == "Output too long."
    )


def test_broken_replies_are_retried_and_then_errors(ldb, server, tmp_path):
    empty = {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": []}
    faults = {
        "hang": Hang(9),
        "cut": Raw(200, '{"choices": [{"mess'),
        "empty": Raw(200, empty),
        "odd": Raw(200, error("oops")),
    }
    seen = Counter()

    def script(call):
        name, _, kind = call.prompt.split("sums/")[1].split(":")[0].partition("_")
        seen[name, kind] += 1
        return faults[name] if kind == "always" or seen[name, kind] == 2 else honest(call)

    server.script = script
    tasks = miniature.task(tmp_path, problems=[f"{name}_{kind}" for name in faults for kind in ("once", "always")])
    result = ldb(tasks, *server.local(), *ONE, "retries.timeout=3", "retries.calls=2", code=1)
    assert [(row["status"], row["passed"]) for row in result.rows] == [("scored", 4), ("error", None)] * 4
    assert all(2 <= seen[name, "always"] <= 6 for name in faults)


def test_time_spent_without_a_reply_is_an_error_not_a_zero(ldb, server, tmp_path):
    server.script = lambda call: Hang(9)
    [row] = ldb(
        miniature.task(tmp_path), *server.local(), *ONE, "limits.use.seconds=1", "retries.trials=0", code=1
    ).rows
    assert row["status"] == "error" and "without one reply" in row["reason"]


def test_rate_limits_change_no_score_and_stop_no_clock(ldb, server, tmp_path):
    dice, first = random.Random(0), {}

    def script(call):
        waited = call.time - first.setdefault(call.prompt, call.time)
        return Raw(429) if waited < 9 or dice.random() < 0.5 else honest(call)

    server.script = script
    tasks = miniature.task(tmp_path, problems="abcdef")
    result = ldb(tasks, *server.local(), *ONE, "retries.wait=0.03", "limits.use.seconds=8")
    assert [(row["score"], row["limit"]) for row in result.rows] == [(pytest.approx(PLAIN_SIMPLICITY), None)] * 6


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Raw(401, error("Incorrect API key provided: dummy-secret-key")), "refused the key in LOCAL_API_KEY"),
        (Raw(429, error("Quota gone for dummy-secret-key", code="insufficient_quota")), "LOCAL_API_KEY is spent"),
    ],
)
def test_a_bad_key_or_spent_quota_stops_the_run_by_name(ldb, server, tmp_path, reply, words):
    server.script = lambda call: reply
    tasks = miniature.task(tmp_path, problems="abcdef")
    result = ldb(tasks, *server.local(), *ONE, "concurrency=1", env={"LOCAL_API_KEY": "dummy-secret-key"}, code=2)
    assert words in result.stderr and "dummy-secret-key" not in result.output
    assert len({call.prompt for call in server.calls}) == 1 and len(result.where(status="pending")) == 6


def test_no_key_reaches_any_file(ldb, server, tmp_path):
    secrets = ("dummy-env-secret", "dummy-url-secret")

    def script(call):
        leaky = Raw(500, error(f"while serving {' and '.join(secrets)}"))
        first = len([each for each in server.calls if each.prompt == call.prompt]) <= 3
        return leaky if "sums/b:" in call.prompt or first else work(call, "env; cat /proc/*/environ", HALF)

    server.script = script
    url = server.url.replace("://", f"://me:{secrets[1]}@")
    same = (miniature.task(tmp_path, problems="ab"), *server.local(), *ONE, f"model.base_url={url}/v1")
    result = ldb(*same, env={"LOCAL_API_KEY": secrets[0]}, code=1)
    refused = ldb(*same, "+model.api_key=dummy-typed-secret", code=2)
    assert [row["status"] for row in result.rows] == ["scored", "error"] and "REDACTED" in result.rows[1]["reason"]
    contents = [result.output.encode(), refused.output.encode()]
    for path in filter(lambda path: path.is_file(), (tmp_path / "outputs").rglob("*")):
        contents.append(path.read_bytes())
        if path.suffix == ".eval":
            with zipfile.ZipFile(path) as log:
                contents += map(log.read, log.namelist())
    assert any(b"while serving" in content for content in contents)
    assert not any(secret.encode() in content for content in contents for secret in (*secrets, "dummy-typed-secret"))


def test_cached_tokens_cost_their_own_rate_and_spend_is_split_by_role(ldb, server, tmp_path):
    server.script = lambda call: honest(call, prompt_tokens=1_000_000, cached_tokens=900_000, output_tokens=0)
    result = ldb(miniature.task(tmp_path), *server.local(), *PRICED, "implementers=same", "attempts=1")
    assert [row["cost"] for row in result.rows] == [pytest.approx(2 * 0.57)] * 4
    spend = {role: (each["tokens"], each["cost"]) for role, each in result.manifest["spend"].items()}
    assert spend == {"designer": (2_000_000, pytest.approx(1.14)), "implementer": (6_000_000, pytest.approx(3.42))}


@pytest.mark.parametrize(
    ("model", "each"),
    [("opus", 0.4 + 0.18 + 0.2), ("astra", 2 + 1.8 + 0.75), ("glm", 0.25)],
    ids=["listed", "long prompt", "billed"],
)
def test_bundled_prices_and_billed_costs(ldb, server, tmp_path, model, each):
    usage = {"prompt_tokens": 1_000_000, "cached_tokens": 900_000, "output_tokens": 10_000, "billed": 0.25}
    server.script = lambda call: honest(call, **usage)
    [row] = ldb(miniature.task(tmp_path), f"model={model}", *ONE, "budget=100", env=server.env).rows
    assert row["cost"] == pytest.approx(2 * each)


def test_no_price_is_unknown_and_refuses_a_budget(ldb, server, tmp_path):
    same = (miniature.task(tmp_path), *server.local(), *ONE)
    assert "Estimated cost: unknown" in ldb("plan", *same).stdout
    assert "has no price" in ldb(*same, "budget=5", code=2).stderr and not server.calls


def test_a_budget_stops_the_run_evenly_and_a_higher_one_carries_on(ldb, server, tmp_path):
    server.script = lambda call: honest(call, prompt_tokens=50_000)  # $0.30 a trial
    for name in "xy":
        tasks = miniature.task(tmp_path, name, problems="abcd")
    same = (tasks, *server.local(), *PRICED, "implementers=same", "attempts=1")
    assert "from the published costs" in ldb("plan", *same).stdout
    result = ldb(*same, "budget=4.3", code=1)
    spent = sum(each["cost"] for each in result.manifest["spend"].values())
    assert 3.3 < spent <= 4.3 + 8 * 0.2 and all("budget" in row["reason"] for row in result.where(status="pending"))
    covered = Counter((row["task"], row["condition"]) for row in result.where(phase="use", status="scored"))
    assert len(covered) == 6 and max(covered.values()) - min(covered.values()) <= 2
    assert "from your earlier trials" in ldb("plan", *same).stdout
    ldb(*same, "budget=4.3", code=1)
    assert len(server.calls) * 0.15 <= max(spent, 4.3) + 1e-9
    ldb(*same, "budget=8")
    assert Counter(role(call) for call in server.calls) == {"design": 4, "authored": 16, "production": 16, "none": 16}


def test_a_reference_that_passes_nothing_stops_the_run_before_any_call(ldb, server, tmp_path):
    tasks = miniature.task(tmp_path, extra={"evaluation/add/solution/six/main.py": "import absent\n"})
    said = ldb(tasks, *server.local(), "implementers=same", code=2).stderr
    assert "sums/add: the reference passes no test" in said and "absent" in said and not server.calls


def test_a_missing_key_is_named_with_who_needs_it_and_the_way_round(ldb, tmp_path):
    said = ldb(miniature.task(tmp_path), "model=opus", env={"ANTHROPIC_API_KEY": "dummy"}, code=2).stderr
    assert "OPENAI_API_KEY" in said and "implementer luna" in said and "`same`" in said and "ANTHROPIC" not in said
    assert not (tmp_path / "outputs").exists()


def test_the_time_limit_ends_a_crowd_of_agents_wherever_it_finds_them(ldb, server, tmp_path):
    """Among so many, it finds some between two calls, inside mini-swe-agent's own thread."""
    server.script = lambda call: Reply(tool=("bash", {"command": "true"}))
    crowd = ("conditions=none", "attempts=40", "concurrency=40", "limits.use.seconds=6")
    result = ldb(miniature.task(tmp_path), *server.local("implementers.local.model"), *crowd)
    assert [row["limit"] for row in result.rows] == ["time"] * 40
