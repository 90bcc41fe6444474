"""Config and task files as people write them: a clear error before anything is spent, or the clean file's result."""

import json
import resource
import subprocess
import sys
from pathlib import Path

import miniature
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from miniature import put
from runner import clean_env

from ldb import DATA, UserError
from ldb.library.cases import read_cases
from ldb.tree import Tree

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
CASES = "evaluation/add/tests/cases.yaml"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["model=opsu"], ["model", "Did you mean 'opus'", "sonnet"]),
        (["atempts=2"], ["atempts", "Did you mean 'attempts'"]),
        (["+atempts=2"], ["atempts", "Did you mean 'attempts'"]),
        (["limits.use.second=2"], ["limits.use.second", "'seconds'"]),
        (["attempts=0"], ["attempts", "greater than or equal to 1"]),
        (["conditions=[authored,nothing]"], ["conditions[1]", "'production'"]),
        (["model=local"], ["model.name=..."]),
        (["model=local", "model.name=x", "model.base_url=localhost:8000"], ["model.base_url", "http://"]),
        (["model=opus", "+model.settings.temprature=1"], ["'temperature'"]),
        (["model=opus", "+model.settings.temperature=1"], ["settings.temperature", "remove"]),
        (["model=opus,fable"], ["-m"]),
        (["experiment=paper"], ["explicit model="]),
        (["benchmark=puzzles", "harness=react"], ["harness", "benchmark"]),
        (["taskset.tasks=[grahps]"], ["taskset.tasks", "'graphs'"]),
        (["taskset.problems=[nothing]"], ["taskset.problems", "build_waves"]),
        (["taskset.root=nowhere"], ["taskset.root", "task.yaml"]),
        (["prompts.use=absent.j2"], ["absent.j2"]),
        (["production=[pandas]"], ["production", "networkx"]),
        (["verfy"], ["Did you mean 'verify'"]),
    ],
)
def test_a_wrong_override_is_named_with_its_remedy(ldb, tmp_path, arguments, words):
    said = ldb(*arguments, code=2, env={"ANTHROPIC_API_KEY": "dummy"}).stderr
    assert [word for word in words if word not in said] == [] and not (tmp_path / "outputs").exists()


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("task.yaml", "library_name: x\nlanguage: pyhton\nproblems: [add]\n", ["language", "'python'"]),
        ("task.yaml", "library_name: x\nlanguage: python\nproblem: [add]\n", ["Did you mean 'problems'"]),
        ("task.yaml", "library_name: x\nlanguage: python\nproblems: [../add]\n", ["problems[0]"]),
        ("task.yaml", "library_name: x\n\tlanguage: python\n", ["line 2", "spaces"]),
        ("task.yaml", "language: python\nlanguage: rust\n", ["line 2", "twice"]),
        ("design/instruction.md", b"caf\xe9", ["UTF-8"]),
        ("design/task.toml", "[agent]\ntimeout_sec = 'soon'\n", ["agent.timeout_sec"]),
        ("environment/requirements.txt", "pytest>=8\n", ["line 1", "name==version"]),
        ("existing_library/six/config.yaml", "source: six==1.17.0\n", ["isolation_identifiers", "missing"]),
        (CASES, "command: x\ncases: [{name: a, stdot: b}]\n", ["cases[0]", "'stdout'"]),
        (CASES, "command: x\ncases: [{name: a}]\n", ["cases[0]", "expects nothing"]),
        (CASES, "command: x\ncases: [{name: a, stdout: b, files: {../x: y}}]\n", ["cases[0].files"]),
        (CASES, "", ["empty"]),
        ("evaluation/add/tests/static_reference.json", "{", ["line 1"]),
        ("evaluation/add/tests/static_reference.json", '{"library": "six", "metrics": {"sloc": NaN}}', ["`sloc`"]),
        ("task.yaml", "library_name:\nlanguage: python\nproblems: [add]\n", ["library_name: is empty"]),
    ],
)
def test_a_wrong_task_file_is_named_with_its_field(ldb, tmp_path, file, text, words):
    said = ldb(miniature.task(tmp_path, extra={file: text}), code=2).stderr
    assert [word for word in [file, *words] if word not in said] == []


@pytest.mark.parametrize(
    ("template", "words"),
    [("{{ instruction }} {{ library }}", "library_name"), ("Hello", "instruction"), ("{{ instruction }\n", "line 1")],
)
def test_templates_are_strict(ldb, tmp_path, template, words):
    put(tmp_path, {"mine.j2": template})
    said = ldb("prompts.use=mine.j2", code=2).stderr
    assert "mine.j2" in said and words in said


def test_files_saved_on_windows_give_the_same_rows(ldb, tmp_path):
    tasks = miniature.task(tmp_path)
    overlay = put(tmp_path / "mine", {"experiment/once.yaml": "# @package _global_\nattempts: 1\n"})
    same = (tasks, "--config-dir", overlay, "experiment=once")
    clean = ldb(*same)
    for path in tmp_path.glob("[tm]*/**/*.*"):
        if path.suffix in (".yaml", ".md", ".txt"):
            path.write_text(
                path.read_text().replace("language: python", "language: Python") + "\n", "utf-8-sig", newline="\r\n"
            )
    saved = ldb(*same)
    assert len(saved.rows) == 4 and [row["score"] for row in saved.rows] == [row["score"] for row in clean.rows]
    assert all(row["reused"] for row in saved.rows) and saved.manifest["protocol"] == clean.manifest["protocol"]


def test_an_experiments_header_is_found_below_a_comment_and_asked_for_when_missing(ldb, tmp_path):
    body = "defaults:\n  - override /scorer: published\n"
    put(tmp_path, {"mine/experiment/late.yaml": f"---\n# Mine.\n# @package _global_\n{body}"})
    put(tmp_path, {"mine/experiment/bare.yaml": body})
    assert yaml.safe_load(ldb("--cfg=job", "-cd=mine", "experiment=late").stdout)["scorer"]["name"] == "published"
    assert "needs `# @package _global_`" in ldb("plan", "-cd=mine", "experiment=bare", code=2).stderr


def test_a_setting_that_inspect_refuses_is_named_before_any_call(ldb, server, tmp_path):
    said = ldb(
        miniature.task(tmp_path), *server.local(), "+model.settings.reasoning_effort=huge", "implementers=same", code=2
    )
    assert "reasoning_effort" in said.stderr and not server.calls


def test_a_users_file_wins_over_a_bundled_one(ldb, tmp_path):
    put(tmp_path, {"mine/model/opus.yaml": "provider: anthropic\nname: my-own\n"})
    assert yaml.safe_load(ldb("-cd", "mine", "model=opus", "--cfg").stdout)["model"]["name"] == "my-own"


@pytest.mark.parametrize("name", ["1.10", "${HOME}", "org/model:8b (q4) é", "=1+1", "<script>{{ 7*7 }}"])
def test_a_model_name_stays_text(ldb, server, name):
    config = yaml.safe_load(ldb(*server.local(name=name), "implementers=same", "--cfg").stdout)
    assert config["model"]["name"] == config["implementers"]["same"]["model"]["name"] == name


def test_every_bundled_model_composes_as_subject_and_implementer(ldb):
    for path in DATA.glob("conf/model/*.yaml"):
        if path.stem != "local":
            config = yaml.safe_load(ldb(f"model={path.stem}", "implementers=same", "--cfg").stdout)
            assert config["implementers"]["same"]["model"]["name"] == yaml.safe_load(path.read_text())["name"]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "words"),
    [("- " * 10**6, "64 levels"), (BOMB, "1,000,000 values"), ("a: &a [*a]", "64 levels"), ("#" * 17 * 2**20, "16 MB")],
    ids=["deep", "anchors", "cycle", "large"],
)
def test_input_past_a_limit_is_refused_in_bounded_memory_and_cpu(tmp_path, text, words):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2**29, 2**29))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    command = [sys.executable, "-m", "ldb", miniature.task(tmp_path, cases=text)]
    done = subprocess.run(command, cwd=tmp_path, env=clean_env(), capture_output=True, text=True, preexec_fn=cap)
    assert done.returncode == 2 and "cases.yaml" in done.stderr and words in done.stderr


PIECES = [
    "command",
    "cases",
    "name",
    "json",
    "stdout",
    "args",
    "files",
    ": ",
    "- ",
    "\n",
    "  ",
    "[",
    "]",
    "{",
    "}",
    ",",
]
PIECES += ["&a ", "*a", "<<", "!!binary ", "? ", "|", '"', "'", "1e999", "~", "\x00", "---", "\t", "x", "1" * 5000]


@SEEDED
@given(st.lists(st.tuples(st.integers(0, len(miniature.CASES)), st.sampled_from(PIECES)), max_size=6))
def test_any_cases_file_loads_or_is_refused_by_name(tmp_path_factory, edits):
    text, path = miniature.CASES, tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    for position, piece in edits:
        text = text[:position] + piece + text[position:]
    path.write_text(text)
    try:
        assert read_cases(path).cases
    except UserError as error:
        assert "fuzzed.yaml" in str(error)


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text("a1 .:#\n'\"-"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab1", max_size=2), inner, max_size=3),
)


@SEEDED
@given(JSON)
def test_expected_json_means_what_it_does_in_json(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "json.yaml"
    path.write_text(f"command: x\ncases: [{{name: a, json: {json.dumps(value)}}}]")
    assert json.dumps(read_cases(path).cases[0].expected) == json.dumps(value)


@SEEDED
@given(st.lists(st.lists(st.sampled_from(["..", ".", "", "a", "b"]), min_size=1, max_size=4).map("/".join), max_size=4))
def test_no_archive_from_a_sandbox_names_a_file_outside_its_folder(names):
    unpacked = Tree.unpack(Tree(dict.fromkeys(names, b"x")).pack())
    assert all(Path("/inside", name).resolve().parent.is_relative_to("/inside") for name in unpacked.files)
    assert set(unpacked.files) >= {name for name in names if set(name.split("/")) <= {"a", "b"}}
