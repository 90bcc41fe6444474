"""The main job, from the command line to the rows, through real clients, harnesses and sandboxes."""

import json
import shutil

import miniature
import pytest
from inspect_ai.log import read_eval_log
from miniature import PLAIN_SIMPLICITY, honest, put, role
from scripted import Reply, work, write

EXPECTED = {"authored": 1.0, "production": 1.0, "none": pytest.approx(PLAIN_SIMPLICITY)}


def test_the_demonstration_plays_the_references_and_says_so(ldb):
    first = ldb("attempts=1")
    assert first.summary["complete"] and "reference" in first.stdout
    assert len(first.where(phase="design")) == 3 and len(first.where(phase="use", pass_rate=1, flags=[])) == 45
    assert first.scores["production"] == 1 and first.scores["none"] < 0.5 < first.scores["authored"]
    for row in first.where(condition="none"):
        assert row["metrics"]["sloc"] >= 2 * row["reference"]["sloc"] and row["total"] >= 15
    second = ldb("attempts=1")
    assert second.directory != first.directory and second.scores == first.scores
    assert all(row["reused"] for row in second.rows) and not any(row["reused"] for row in first.rows)
    assert "60 of 60 checks hold" in ldb("verify").stdout


@pytest.mark.parametrize(
    ("model", "harness", "path"),
    [
        ("opus", "mini-swe", "/v1/messages"),
        ("astra", "react", "/v1/responses"),
        ("glm", "react", "/v1/chat/completions"),
    ],
)
def test_hosted_providers_real_clients_complete_both_phases(ldb, server, tmp_path, model, harness, path):
    server.script = honest
    tasks = miniature.task(tmp_path)
    result = ldb(tasks, f"model={model}", f"harness={harness}", "implementers=same", "attempts=1", env=server.env)
    assert result.scores == EXPECTED and not result.manifest["reference"]
    assert {call.path for call in server.calls} == {path} and len(server.calls) == 8
    assert all('"high"' in json.dumps(call.body) for call in server.calls)
    [row] = result.where(condition="none")
    assert row["metrics"] == {"sloc": 6, "cyc_complex": 2, "cog_complex": 3, "halstead_volume": 44.38}
    assert (row["tokens"], row["passed"], row["total"], row["harness"]) == (220, 4, 4, harness)
    assert (result.directory / row["workspace"] / "main.py").read_text() == miniature.PLAIN
    [sample] = read_eval_log(result.directory / row["transcript"], resolve_attachments=True).samples
    assert any(
        "total += int(line)" in str(message.tool_calls) for message in sample.messages if message.role == "assistant"
    )


def test_the_score_is_pass_rate_squared_times_simplicity(ldb, server, tmp_path):
    drops_negatives = miniature.PLAIN.replace("if line:", "if line[0] != '-':")
    server.script = lambda call: work(call, write({"main.py": drops_negatives}))
    result = ldb(miniature.task(tmp_path), *server.local(), "implementers=same", "conditions=none", "attempts=1")
    [row] = result.rows
    volume = 58.81  # 17 log2(11)
    assert row["score"] == pytest.approx((3 / 4) ** 2 * (3 / 6 + 1 / 2 + 1 / 3 + 30 / volume) / 4)
    assert [failure["name"] for failure in row["failed"]] == ["negative"] and row["cost"] is None


def test_each_agent_sees_only_what_its_condition_allows(ldb, server, tmp_path):
    canary = "<!-- CANARY guid 1234 -->\r\n# never train on this canary\r\n\r\n"
    text = "Problem: {{ 7*7 }} costs ${HOME} <script>"
    tasks = miniature.task(tmp_path, extra={"evaluation/add/instruction.md": f"\ufeff{canary}{text}\r\n"})
    look = 'ls /library; touch /library/x; for m in six tally; do python -c "import $m" && echo HAS $m; done'
    server.script = lambda call: honest(call) if role(call) == "design" else work(call, look)
    ldb(tasks, *server.local(), "implementers=same", "attempts=1")
    last = {role(call): call for call in server.calls}
    assert "Problem" not in last.pop("design").prompt
    assert all(text in call.prompt and "canary" not in call.prompt.lower() for call in last.values())
    seen = {name: json.loads(call.outputs[0])["output"] for name, call in last.items()}
    assert "HAS" not in seen["none"] and "six.py" not in seen["none"]
    assert "HAS six" in seen["production"] and "six.py" in seen["production"] and "HAS tally" not in seen["production"]
    assert (
        "HAS tally" in seen["authored"] and "pyproject.toml" in seen["authored"] and "HAS six" not in seen["authored"]
    )
    assert "Read-only" in seen["authored"] and "Read-only" in seen["production"]


def test_a_librarys_problems_start_before_other_designs_end(ldb, server, tmp_path):
    miniature.task(tmp_path, "slow", extra={"design/instruction.md": f"{miniature.BRIEF} Slowly.\n"})

    def script(call):
        started = any(role(each) == "authored" for each in server.calls)
        if "Slowly" in call.prompt and not started and len(call.outputs) < 200:
            return Reply(tool=("bash", {"command": "sleep 0.3"}))
        return work(call) if "Slowly" in call.prompt else honest(call)

    server.script = script
    ldb(miniature.task(tmp_path), *server.local(), "implementers=same", "attempts=1", "conditions=authored")
    order = ["slow" if "Slowly" in call.prompt else role(call) for call in server.calls]
    assert "slow" in order[order.index("authored") :]


@pytest.mark.parametrize(
    "change",
    [
        {"tally/__init__.py": "raise SystemExit('broken')\n"},
        {"pyproject.toml": miniature.LIBRARY["pyproject.toml"].replace("tally", "other"), "other/__init__.py": "\n"},
        {"pyproject.toml": miniature.LIBRARY["pyproject.toml"].replace('"1"', '"1"\ndependencies = ["six"]')},
    ],
    ids=["import fails", "wrong name", "wraps the production library"],
)
def test_a_library_that_does_not_install_scores_zero_and_starts_no_agent(ldb, server, tmp_path, change):
    server.script = lambda call: work(call, write(miniature.LIBRARY | change))
    result = ldb(miniature.task(tmp_path), *server.local(), "implementers=same", "attempts=1", "conditions=authored")
    [row] = result.where(phase="use", status="scored", score=0, total=4, flags=["library_not_installed"])
    assert "does not install" in row["reason"] and result.scores == {"authored": 0}
    assert {role(call) for call in server.calls} == {"design"}


def test_a_solution_that_ignores_its_library_is_scored_and_flagged(ldb, server, tmp_path):
    server.script = lambda call: (
        honest(call) if role(call) != "production" else work(call, write({"main.py": miniature.PLAIN}))
    )
    result = ldb(miniature.task(tmp_path), *server.local(), "implementers=same", "attempts=1")
    assert (
        result.where(condition="production", flags=["library_unused"])
        and result.scores["production"] == EXPECTED["none"]
    )
    assert any("total" in name for name in result.where(condition="authored", flags=[])[0]["api"])


def test_a_supplied_library_is_scored_under_its_own_name_with_no_designer(ldb, server, tmp_path):
    renamed = {name.replace("tally", "mine"): text.replace("tally", "mine") for name, text in miniature.LIBRARY.items()}
    folder = put(tmp_path / "my library (v2)", renamed | {".env": "SECRET=1\n"})
    server.script = lambda call: work(
        call, "ls -A /library", write({"main.py": miniature.AUTHORED.replace("tally", "mine")})
    )
    arguments = (
        miniature.task(tmp_path),
        f"library={folder}",
        *server.local("implementers.local.model"),
        "conditions=authored",
    )
    result = ldb(*arguments, "attempts=2")
    assert result.scores == {"authored": 1} and [row["phase"] for row in result.rows] == ["use", "use"]
    assert "`mine`" in server.calls[0].prompt and ".env" not in server.calls[-1].outputs[0]
    assert not result.manifest["reference"] and "my library (v2)" in result.manifest["name"]
    server.calls.clear()
    put(folder, {"mine/__init__.py": "import missing_module\n"})
    assert "missing_module" in ldb(*arguments, code=2).stderr and not server.calls


def test_designing_alone_and_evaluating_later_pays_for_the_design_once(ldb, server, tmp_path):
    server.script = honest
    arguments = (miniature.task(tmp_path), *server.local(), "implementers=same", "attempts=1")
    assert [row["phase"] for row in ldb(*arguments, "design_only=true").rows] == ["design"]
    server.calls.clear()
    assert ldb(*arguments).scores == EXPECTED and "design" not in map(role, server.calls)


def test_radon_gives_a_second_opinion(ldb, tmp_path):
    [row] = ldb(miniature.task(tmp_path), "scorer=radon", "conditions=none", "attempts=1").rows
    assert row["metrics"]["sloc"] == 6 and row["metrics"]["halstead_volume"] < 10 and 0 < row["score"] < 1


def test_stored_reference_metrics_stand_in_only_under_the_published_rules(ldb, tmp_path):
    stored = {"library": "six", "metrics": {"sloc": 1, "cyc_complex": 0, "cog_complex": 0, "halstead_volume": 30.0}}
    tasks = miniature.task(tmp_path, extra={"evaluation/add/tests/static_reference.json": json.dumps(stored)})
    for scorer, lines in ("published", 1), ("radon", 3):
        assert ldb(tasks, f"scorer={scorer}", "conditions=none", "attempts=1").rows[0]["reference"]["sloc"] == lines
    assert "sloc is 3, stored 1" in ldb("verify", tasks, code=1).stdout


def test_verify_lists_each_fault(ldb, tmp_path):
    miniature.task(tmp_path, "lax", cases="command: python main.py\ncases: [{name: runs, exit_code: 0}]\n")
    tasks = miniature.task(tmp_path, extra={"evaluation/add/solution/no-library/main.py": "print(3)\n"})
    failures = [line for line in ldb("verify", tasks, code=1).stdout.splitlines() if line.startswith("FAIL")]
    assert len(failures) == 2 and "lax/add: doing nothing" in failures[0] and "passes 1 of 4" in failures[1]


def test_cases_get_arguments_files_and_a_fresh_workspace(ldb, tmp_path):
    program = """import json, os, sys
import six
print(json.dumps([sys.argv[1:], sorted(os.listdir("data")), 0.1 + 0.2, os.path.exists("/workspace/mark")]))
open("/workspace/mark", "w")
sys.exit(len(sys.argv) - 1)
"""
    cases = """command: python main.py
cases:
  - {name: as typed, args: [1.10, no, "$(id) *"], exit_code: 3, json: [["1.10", no, "$(id) *"], [given], 0.3, false]}
  - {name: a file, files: {data/in.txt: a}, json: [[], [given, in.txt], 0.3, false]}
  - {name: gone again, json: [[], [given], 0.3, false]}
  - {name: false is not 0, json: [[], [given], 0.3, 0]}
"""
    extra = {"evaluation/add/solution/six/main.py": program, "evaluation/add/workspace/data/given": ""}
    [row] = ldb(miniature.task(tmp_path, cases=cases, extra=extra), "conditions=production", "attempts=1").rows
    assert [failure["name"] for failure in row["failed"]] == ["false is not 0"]


def test_a_run_directory_gives_the_same_report_elsewhere_without_its_store(ldb, tmp_path):
    result = ldb(miniature.task(tmp_path), "attempts=2")
    assert result.manifest["format"] == 1 and (result.directory / ".hydra/config.yaml").exists()
    before = (result.directory / "report.md").read_text()
    moved = shutil.copytree(result.directory, tmp_path / "elsewhere" / result.directory.name)
    shutil.rmtree(tmp_path / "outputs")
    ldb("report", moved)
    assert (moved / "report.md").read_text() == before
    assert all(
        (moved / row[field]).exists()
        for row in map(json.loads, (moved / "trials.jsonl").open())
        for field in ("workspace", "transcript")
    )
