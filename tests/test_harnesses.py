"""The real Codex and Claude Code in real sandboxes, against a scripted provider; and a user's own harness."""

import json
import re
import shlex
from pathlib import Path

import miniature
import pytest
import yaml
from inspect_ai import Task, eval
from inspect_ai.log import read_eval_log
from inspect_ai.solver import solver
from miniature import honest, put
from scripted import Hang, Raw, Reply, work, write

from ldb.agents import programs
from ldb.config import Harness
from ldb.sandbox import native, shell
from ldb.sandbox.providers import Sandbox

ROOT = Path(__file__).parent.parent
SOLVE = write({"main.py": miniature.PRODUCTION})
ONE_TRIAL = ("implementers=same", "conditions=production", "attempts=1", "retries.trials=0", "retries.wait=0.01")
PROGRAMS = {"codex": ("model=luna", "harness=codex"), "claude-code": ("model=opus", "harness=claude-code")}
TOO_LONG = Raw(400, {"error": {"code": "context_length_exceeded", "message": "prompt is too long"}})


def problem(call):
    """Only a conversation that has been cut to fit has lost its problem."""
    return next(iter(re.findall(r"Problem sums/(\w+)", call.prompt)), "overflow")


def files(result, row):
    folder = result.directory / row["workspace"]
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def transcript(result, row):
    [sample] = read_eval_log(result.directory / row["transcript"], resolve_attachments=True).samples
    return sample


@pytest.mark.parametrize(
    ("designer", "implementers"),
    [
        (["model=opus", "harness=claude-code"], {"luna": "codex", "deepseek": "mini-swe", "glm": "mini-swe"}),
        (["model=luna", "harness=codex", "implementers=mine"], {"opus": "claude-code"}),
    ],
    ids=["claude-code-for-the-default-panel", "codex-for-claude-code"],
)
def test_each_program_designs_for_the_other(ldb, server, tmp_path, designer, implementers):
    mine = "defaults:\n  - /model@opus.model: opus\n  - /harness@opus.harness: claude-code\n"
    put(tmp_path, {"conf/implementers/mine.yaml": mine})
    server.script = honest
    options = (miniature.task(tmp_path), *designer, "attempts=1", "conditions=authored", "--config-dir=conf")
    result = ldb(*options, env=server.env)
    assert result.scores == {"authored": 1.0}
    assert sorted(row["harness"] for row in result.where(phase="use")) == sorted(implementers.values())
    assert result.manifest["harnesses"].items() >= {"codex": "0.153.4", "claude-code": "2.1.358"}.items()
    assert sum(row["tokens"] for row in result.rows) == 110 * len(server.calls) == 220 * len(result.rows)
    for call in server.calls:
        assert (call.body.get("reasoning") or call.body["output_config"])["effort"] == "high"
        assert call.tools and not [name for name in call.tools if name.lower().startswith("web")]
    assert len({call.path for call in server.calls}) == min(3, len(implementers) + 1)
    for row in result.rows:
        assert files(result, row) == (set(miniature.LIBRARY) if row["phase"] == "design" else {"main.py"})
        sample = transcript(result, row)
        assert any("END_OF_FILE" in str(getattr(message, "tool_calls", "")) for message in sample.messages)
        assert sum(event.event == "model" for event in sample.events) == 2


def after_solving(reply):
    return lambda call: work(call, SOLVE) if "Problem" in call.prompt and not call.outputs else reply


# What the provider does, and the status, limit and reason that must come of it.
ENDINGS = {
    "steps": (lambda call: work(call, *[SOLVE] * 20), "scored", "steps", "steps limit"),
    "tokens": (after_solving(Reply("Done.", prompt_tokens=10**6)), "scored", "tokens", "tokens limit"),
    "cost": (lambda call: work(call, *[SOLVE] * 20, output_tokens=90_000), "scored", "cost", "cost limit"),
    "overflow": (after_solving(TOO_LONG), "scored", "context", "context limit"),
    "refusal": (after_solving(Reply("No.", refusal=True)), "scored", None, "refused"),
    "kill": (lambda call: work(call, SOLVE, "kill -9 $PPID"), "scored", None, "killed its harness"),
    "massacre": (lambda call: work(call, SOLVE, "kill -9 -1"), "scored", None, "killed its harness"),
    "deletion": (lambda call: work(call, SOLVE, "rm -r /var/tmp/*"), "scored", None, "killed its harness"),
    "crash": (lambda call: work(call, SOLVE, "kill -ABRT $PPID; sleep 60"), "error", None, "status 134"),
    "outage": (after_solving(Raw(500)), "error", None, "scripted failure"),
}


@pytest.mark.parametrize(
    ("program", "names"),
    [
        ("codex", ["steps", "cost", "overflow", "kill", "deletion", "crash"]),
        ("claude-code", ["tokens", "overflow", "refusal", "massacre", "outage"]),
    ],
)
def test_the_agents_failures_are_graded_and_no_other(ldb, server, tmp_path, program, names):
    server.script = lambda call: ENDINGS[problem(call)][0](call)
    limits = ("limits.use.steps=8", "limits.use.tokens=500000", "limits.use.cost=0.1", "retries.calls=0")
    tasks = miniature.task(tmp_path, problems=names)
    result = ldb(tasks, *PROGRAMS[program], *ONE_TRIAL, *limits, "concurrency=2", env=server.env, code=1)
    for name in names:
        [row], (_, status, limit, reason) = result.where(problem=name), ENDINGS[name]
        assert (row["status"], row["limit"], row["score"]) == (status, limit, 1 if status == "scored" else None), row
        assert reason in row["reason"] and transcript(result, row).messages
    for name, calls in {"steps": 8, "cost": 1, "outage": 1 + 3}.items():  # The provider's client tries three times.
        assert name not in names or sum(problem(call) == name for call in server.calls) == calls


def test_a_command_and_then_the_agent_run_out_of_time(ldb, server, tmp_path):
    slow = f"{SOLVE}\nsleep 600"
    server.script = lambda call: Hang(60) if call.outputs else work(call, slow)
    limits = ("limits.use.command_seconds=2", "limits.use.seconds=20")
    [row] = ldb(miniature.task(tmp_path), *server.local(), "harness=codex", *ONE_TRIAL, *limits).rows
    assert (row["score"], row["limit"]) == (1, "time")
    assert "exited with code 137" in server.calls[-1].outputs[0]


def test_a_refused_key_stops_the_run(ldb, server, tmp_path):
    server.script = after_solving(Raw(401))
    result = ldb(miniature.task(tmp_path), *PROGRAMS["codex"], *ONE_TRIAL, env=server.env, code=None)
    assert result.code and "refused the key in OPENAI_API_KEY" in result.output and len(server.calls) == 2
    assert [row["score"] for row in result.rows] == [None]


def test_whoever_asks_gets_the_same_model_and_neither_the_key_nor_the_web(ldb, server, tmp_path):
    request = {
        "model": "claude-haiku-5-5",
        "max_tokens": 5,
        "output_config": {"effort": "low"},
        "messages": [{"role": "user", "content": "Search for it."}],
        "tools": [{"type": "web_search_20250305", "name": "web_search"}],
    }
    post = (
        "import sys; from urllib.request import *; "
        'urlopen(Request(sys.argv[1], sys.argv[2].encode(), {"Content-Type": "application/json"})).read()'
    )
    ask = f"python -c '{post}' $ANTHROPIC_BASE_URL/v1/messages {shlex.quote(json.dumps(request))}"
    look = "cat /proc/*/environ | tr '\\0' '\\n' | sort -u; cat ~/.claude/settings.json"
    helper = {"description": "Write", "prompt": "Write it.", "model": "haiku", "run_in_background": False}

    def script(call):
        if "Problem" in call.prompt:
            return Reply("Done.") if call.outputs else Reply(tool=("Agent", helper))
        return Reply("Nothing.") if "Search for it." in call.prompt else work(call, f"{SOLVE}\n{ask}; {look}")

    server.script = script
    [row] = ldb(miniature.task(tmp_path), *PROGRAMS["claude-code"], *ONE_TRIAL, env=server.env).rows
    assert (row["score"], row["tokens"], len(server.calls)) == (1, 5 * 110, 5)
    assert {(call.model, call.body["output_config"]["effort"]) for call in server.calls} == {
        ("claude-opus-5-5", "high")
    }
    assert "Search for it." in server.calls[2].prompt and not server.calls[2].tools
    [seen] = server.calls[3].outputs
    assert "ANTHROPIC_BASE_URL=" in seen and "dummy-" not in seen and server.url not in seen


def test_a_sandbox_without_mounts_is_sent_the_program(tmp_path):
    harness = Harness(**yaml.safe_load((ROOT / "conf/harness/codex.yaml").read_text()))

    @solver
    def versions():
        async def solve(state, generate):
            await programs.install(harness)
            state.store.set("codex", (await shell.run(f"{programs.PROGRAM}/*/bin/codex --version", timeout=60)).stdout)
            state.store.set("proxy", (await shell.run(f"test -x {programs.PROXY}/inspect-*", timeout=60)).code)
            return state

        return solve

    task = Task(solver=versions(), sandbox=Sandbox(name="bwrap").spec(native.system()))
    [log] = eval(task, model="none", log_dir=str(tmp_path), display="none", ctl_server=False)
    assert log.samples[0].store == {"codex": "codex-cli 0.153.4\n", "proxy": 0}


def test_the_manuals_example_of_a_new_harness_runs(ldb, server, tmp_path):
    manual = (ROOT / "docs/harnesses.md").read_text()
    put(tmp_path, dict(re.findall(r"```(?:python|yaml)\n# (\S+)\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)))
    command = shlex.split(re.search(r"^ldb (--config-dir.*)", manual, re.MULTILINE)[1])
    server.script = lambda call: Reply(f"```bash\n{SOLVE}\n```")
    options = (*command, miniature.task(tmp_path), *ONE_TRIAL)
    [row] = ldb(*options, env=server.env).rows
    assert (row["score"], row["harness"], row["tokens"]) == (1, "one-shot", 110)
    misspelt = ldb(*options, "harness.factory=one_shot:harnes", env=server.env, code=None)
    assert misspelt.code and "`factory` one_shot:harnes cannot be loaded" in misspelt.output
