"""The examples of docs/extending.md, and the order of imports that keeps them so short."""

import ast
import importlib.metadata
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import miniature
import pytest
import yaml
from runner import clean_env
from scripted import Reply

CHECKOUT = Path(__file__).parent.parent
LAYERS = [{"__main__"}, {"cli"}, {"library", "puzzles"}, {"report", "engine"}, {"agents"}, {"sandbox"}]
"""Each may import only from later ones, and from the plain modules, which import from none of these."""


def write_examples(folder, *prefixes):
    for path, code in re.findall(r"```\w+\n# (\S+)\n(.*?)```", (CHECKOUT / "docs/extending.md").read_text(), re.DOTALL):
        if path.startswith(prefixes):
            before = (folder / path).read_text() if (folder / path).exists() else ""
            miniature.put(folder, {path: before + code})


def run_extended(folder, prefixes, *arguments):
    for name in ("ldb", "conf", "templates"):
        shutil.copytree(CHECKOUT / name, folder / name, dirs_exist_ok=True)
    write_examples(folder, *prefixes)
    command = [sys.executable, "-m", "ldb", *arguments, "output_dir=run"]
    done = subprocess.run(command, cwd=folder, env=clean_env(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return {
        each["condition"]: each["score"] for each in json.loads((folder / "run/summary.json").read_text())["results"]
    }


def test_a_model_implementers_an_experiment_and_a_metric(ldb, server, tmp_path):
    write_examples(tmp_path, "mine", "widest")
    server.script = miniature.honest
    result = ldb(
        miniature.task(tmp_path), "-cd", "mine", "experiment=quick", "model=haiku", "scorer=width", env=server.env
    )
    [row] = result.where(condition="none", implementer="haiku", harness="react")
    assert (row["metrics"]["width"], row["reference"]["width"], row["cost"]) == (26, 41, pytest.approx(0.0003))
    assert row["score"] == pytest.approx((4 * miniature.PLAIN_SIMPLICITY + 1) / 5)
    assert {call.body["max_tokens"] for call in server.calls} == {8000}


def test_a_language(tmp_path):
    loop = 'int sum = 0, each; while (scanf("%d", &each) == 1) sum += each; printf("%d", sum);'
    task = {
        "task.yaml": "library_name: tally\nlanguage: c\nproblems: [add]\n",
        "design/instruction.md": "Design.",
        "design/solution/tally.h": f"#include <stdio.h>\nstatic void tally(void) {{ {loop} }}\n",
        "evaluation/add/instruction.md": "Add.",
        "evaluation/add/tests/cases.yaml": miniature.CASES.replace("python main.py", "./a.out\nbuild: gcc main.c"),
        "evaluation/add/solution/no-library/main.c": f"#include <stdio.h>\nint main(void) {{ {loop} }}\n",
        "evaluation/add/solution/authored/main.c": "#include <tally.h>\nint main(void) { tally(); }\n",
    }
    miniature.put(tmp_path / "c", task)
    arguments = ("taskset.root=c", "conditions=[authored,none]", "attempts=1")
    assert run_extended(tmp_path, ("ldb/metrics", "ldb/library"), *arguments) == {"authored": 1, "none": 1}
    rows = [json.loads(line) for line in (tmp_path / "run/trials.jsonl").read_text().splitlines()]
    assert [(row["metrics"]["cyc_complex"], row["flags"]) for row in rows[1:]] == [(1, []), (2, [])]


def test_a_benchmark(server, tmp_path):
    report = re.search(r"```python\n(.*?)```", (CHECKOUT / "docs/reports.md").read_text(), re.DOTALL)[1]
    miniature.put(tmp_path, {"ldb/quiz/report.py": report})
    server.script = lambda call: Reply("42")
    assert run_extended(tmp_path, ("ldb/quiz", "conf"), "benchmark=quiz", *server.local()) == {None: 0.5}


def test_imports_point_one_way():
    def depth(part):
        return next((number for number, layer in enumerate(LAYERS) if part in layer), len(LAYERS))

    wrong = []
    for path in (CHECKOUT / "ldb").rglob("*.py"):
        own = path.relative_to(CHECKOUT / "ldb").with_suffix("").parts[0]
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in [f"{getattr(node, 'module', '')}.{alias.name}".strip(".") for alias in node.names]:
                    package, part = [*name.split("."), ""][:2]
                    upward = package == "ldb" and part != own and depth(part) <= min(depth(own), len(LAYERS) - 1)
                    hydra_outside_cli = package in ("hydra", "omegaconf") and own != "cli"
                    inspect_in_plain = package == "inspect_ai" and own in ("report", "metrics", "stats", "store")
                    wrong += [f"{path}: {name}"] * (upward or hydra_outside_cli or inspect_in_plain)
    assert wrong == []


@pytest.mark.parametrize(("harness", "package"), [("mini-swe", "mini-swe-agent"), ("react", "inspect-ai")])
def test_a_host_harness_states_the_version_that_is_installed(harness, package):
    stated = yaml.safe_load((CHECKOUT / f"conf/harness/{harness}.yaml").read_text())["version"]
    assert stated == importlib.metadata.version(package)
