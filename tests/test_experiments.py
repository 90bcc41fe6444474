"""Each bundled experiment through the command line, on local miniatures of its tasks and prompts."""

import re

import miniature
import published
import pytest
from scripted import work, write

from ldb import DATA

PAIRS = {
    *(f"{model} (mini-swe)" for model in ("opus", "fable", "astra", "kimi", "glm", "grok", "sol", "deepseek")),
    *("astra (codex)", "fable (claude-code)", "sol-5.6 (codex)"),
}


@pytest.fixture
def run(ldb, server, tmp_path):
    """Runs an experiment once over, with the hosted providers' clients sent to the scripted server."""

    def script(call):
        if miniature.BRIEF in call.prompt:
            return miniature.honest(call)
        source = miniature.PLAIN if "BARE|" in call.prompt else miniature.PRODUCTION
        return work(call, write({"main.py": miniature.AUTHORED if "`tally`" in call.prompt else source}))

    server.script = script
    local = [miniature.task(tmp_path), *published.prompts(tmp_path), "attempts=1"]
    env = server.env | {"GIT_ALLOW_PROTOCOL": "file"}
    return lambda *overrides, code=0: ldb(*overrides, *local, env=env, code=code)


@pytest.mark.parametrize("name", sorted(path.stem for path in (DATA / "conf/experiment").glob("*.yaml")))
def test_none_spends_money_without_an_explicit_choice_of_models(run, server, name):
    group = {"leaderboard": "designer", "baselines": "implementers"}.get(name, "model")
    assert f"{group}=" in run(f"experiment={name}", code=2).stderr and not server.calls


def test_design_and_baselines_run_alone_and_the_paper_run_reuses_both(run, server):
    design = run("experiment=design", "model=opus")
    assert [row["phase"] for row in design.rows] == ["design"] and design.summary["complete"]
    implementer = server.local("implementers.local.model")
    baselines = run("experiment=baselines", *implementer)
    assert set(baselines.scores) == {"production", "none"} and not baselines.manifest["reference"]
    server.calls.clear()
    paper = run("experiment=paper", "model=opus", *implementer)
    assert [row["condition"] for row in paper.rows if not row["reused"]] == ["authored"]
    assert paper.scores["authored"] == 1 and all("USE|" in call.prompt for call in server.calls)


def test_library_use_has_the_model_itself_use_the_production_library(run, server):
    result = run("experiment=library-use", "model=opus")
    assert [(row["condition"], row["model"], row["score"]) for row in result.rows] == [
        ("production", "claude-opus-5-5", 1)
    ]
    assert server.calls and all("MINIMAL|" in call.prompt for call in server.calls)


def test_library_use_ranks_a_sweep_of_models_on_one_leaderboard(run, server):
    plain = write({"main.py": miniature.PLAIN})
    capable, server.script = server.script, lambda call: work(call, plain) if "luna" in call.model else capable(call)
    report = (run("-m", "experiment=library-use", "model=luna,opus").directory / "report.md").read_text()
    assert re.findall(r"^\| (\d) \| (\w+) ", report, re.MULTILINE) == [("1", "opus"), ("2", "luna")]
    assert "Implementer against implementer" in report and "baselines" not in report


def test_the_leaderboard_is_the_papers_eleven_pairs_over_one_set_of_baselines(run, server):
    result = run("-m", "experiment=leaderboard", "designer=glob(*)", code=2)
    assert set(re.findall(r"designer=\S+: (.+), 10 trials", result.stdout)) == PAIRS
    counts = dict(re.findall(r"^  (design|use \w+) +(\d+)", result.stdout, re.MULTILINE))
    assert counts == {"design": "11", "use authored": "33", "use production": "3", "use none": "3"}
    assert "MOONSHOT_API_KEY is not set" in result.stderr and not server.calls


def test_one_pair_of_the_leaderboard_runs(run, server):
    result = run("experiment=leaderboard", "designer=glm-mini-swe", "design_only=true")
    assert result.manifest["name"] == "glm (mini-swe)" and result.manifest["paper"]
    assert {call.model for call in server.calls} == {"z-ai/glm-5.3"}
