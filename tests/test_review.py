"""`ldb review`, in git repositories made for the test. Git may use no protocol but `file`."""

import re
import shutil
import subprocess

import miniature
import pytest
from miniature import put
from published import commit

from ldb import DATA

OFFLINE = {"GIT_ALLOW_PROTOCOL": "file"}
GLOBAL = "# @package _global_\n"
KEPT = "config benchmark/library model/reference model/opus model/local harness/mini-swe sandbox/auto scorer/guarded "
KEPT += "taskset/python implementers/reference"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def table(result):
    rows = re.findall(r"^\| `(.+?)` \| (.*) \|$", result.stdout, re.MULTILINE)
    return {name: cells.split(" | ") for name, cells in rows}


@pytest.fixture
def checkout(tmp_path):
    """A small checkout of ldb's data, with one task of one problem."""
    root = tmp_path / "checkout"
    miniature.task(root)
    shutil.copytree(DATA / "templates", root / "templates")
    files = {f"conf/{name}.yaml": (DATA / f"conf/{name}.yaml").read_text() for name in KEPT.split()}
    files["conf/implementers/paper.yaml"] = (DATA / "conf/implementers/same.yaml").read_text()
    files["conf/experiment/quick.yaml"] = (
        f"{GLOBAL}defaults:\n  - override /model: ???\nattempts: 1\nconditions: [none]\n"
    )
    commit(root, files)
    return root


def test_an_unchanged_checkout_has_nothing_to_show_and_is_left_as_it_was(ldb, checkout):
    result = ldb("review", "HEAD", cwd=checkout / "tasks", env=OFFLINE)
    assert "0 touched, 0 broken" in result.stdout and "```" not in result.stdout
    assert not subprocess.check_output(["git", "status", "--porcelain", "--ignored"], cwd=checkout)


def test_configs_prompts_trials_cost_and_comparability(ldb, checkout):
    edit(checkout / "conf/experiment/quick.yaml", "attempts: 1", "attempts: 5")
    edit(checkout / "conf/model/local.yaml", "temperature: null", "temperature: 0.5")
    with (checkout / "templates/design.md.j2").open("a") as template:
        template.write("\n```\n<script>@all \x1b[2J\n")
    result = ldb("review", "HEAD", cwd=checkout, env=OFFLINE)
    rows = table(result)
    assert rows["experiment=quick model=opus"] == ["1 → 5", r"\$0.10 → \$0.50", "yes"]
    assert rows["benchmark=library model=opus"] == ["12", r"\$30.45", "**no**: `prompts.design`"]
    assert "model=local" in rows and "+model.settings.temperature: 0.5" in result.stdout
    assert "-attempts: 1\n+attempts: 5" in result.stdout
    [block] = re.findall(r"^````diff\n(.*?)\n````$", result.stdout, re.MULTILINE | re.DOTALL)
    assert "+```\n+<script>@all \\x1b[2J" in block and result.stdout.count("<script>") == 1


def test_every_broken_config_is_named_and_a_changed_test_separates_results(ldb, checkout):
    edit(checkout / "tasks/sums/evaluation/add/tests/cases.yaml", "name: two", "name: both")
    put(
        checkout / "conf",
        {
            "experiment/typo.yaml": f"{GLOBAL}atempts: 2\n",
            "experiment/no-task.yaml": f"{GLOBAL}taskset:\n  tasks: [gone]\n",
            "model/torn.yaml": "name: [\n",
        },
    )
    result = ldb("review", "HEAD", cwd=checkout, env=OFFLINE, code=1)
    broken = result.stdout.partition("## Broken")[2]
    assert all(text in broken for text in ("experiment=typo", "atempts", "experiment=no-task", "gone", "model=torn"))
    assert "3 broken" in result.stdout and table(result)["experiment=quick model=opus"][2] == "**no**: `tasks.sums`"


def test_a_users_repository_with_variables_and_a_remote_set_out_of_reach(ldb, server, tmp_path):
    root = tmp_path / "mine"
    miniature.task(root)
    model = "provider: openai-api/local\nname: ${oc.env:NAME,small}\nbase_url: ${oc.env:ADDRESS}\n"
    ours = f"{GLOBAL}defaults:\n  - override /model: ours\ntaskset:\n  root: tasks\nprompts:\n  use: use.md\n"
    commit(
        root, {"settings/model/ours.yaml": model, "settings/experiment/ours.yaml": ours, "use.md": "{{ instruction }}"}
    )
    put(root, {"use.md": "{{ instruction }} Be brief."})
    put(root, {"settings/experiment/far.yaml": f"{GLOBAL}taskset:\n  root: ${{oc.env:HIDDEN}}\n"})
    edit(root / "settings/model/ours.yaml", "ADDRESS", "OTHER")
    env = {"NAME": "private-name", "HIDDEN": "private-path", "OTHER": f"{server.url}/private-address"}
    nowhere = {"COUNT": "1", "KEY_0": f"url.{tmp_path.as_uri()}/none/.insteadOf", "VALUE_0": "https://github.com/"}
    env |= OFFLINE | {f"GIT_CONFIG_{name}": value for name, value in nowhere.items()}
    result = ldb("review", "HEAD", "--config-dir", "settings", cwd=root, env=env)
    rows = table(result)
    assert set(rows) == {"experiment=ours", "experiment=far", "model=ours"} and rows["experiment=far"][2] == "new"
    assert rows["experiment=ours"][2] == "**no**: `prompts.use`" and "Be brief." in result.stdout
    assert '+model.base_url: "$OTHER"' in result.stdout and "private" not in result.output and not server.calls
    unchecked = result.stdout.partition("## Not fully checked")[2]
    assert "`experiment=paper`" in unchecked and "cannot be fetched" in unchecked and "needs taskset.root" in unchecked


def test_a_wrong_ref_or_folder_is_explained(ldb, checkout, tmp_path):
    assert "should be a branch, tag or commit" in ldb("review", "mian", cwd=checkout, code=2).stderr
    assert "inside a git repository" in ldb("review", "HEAD", code=2, env={"GIT_DIR": str(tmp_path / "none")}).stderr
