"""Rust, TypeScript and Haskell in native environments, and what the loader accepts."""

import json
import os
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import published
import pytest
from miniature import put
from published import HASKELL, MINIATURES, RUST, TYPESCRIPT, cabal, crate
from scripted import work, write

from ldb import DATA
from ldb.library.config import TaskSet
from ldb.library.tasks import load

DESIGN = ("environment=native", "implementers=same", "design_only=true")


def local(root, miniature, changes=None):
    """Writes the miniature with some files changed, or left out (None), and returns the override that selects it."""
    files = published.files(miniature, root) | (changes or {})
    put(root / "tasks/sums", {name: text for name, text in files.items() if text is not None})
    return f"taskset.root={root / 'tasks'}"


def test_bundled_production_libraries_need_no_clone(ldb, tmp_path):
    chosen = {"subnets": "merge_blocklist", "colours": "audit_contrast", "layout": "format_json"}
    for task, problem in chosen.items():  # One case each: `ldb verify taskset=all` runs them all, in minutes.
        path = shutil.copytree(DATA / "tasks" / task, tmp_path / task) / "evaluation" / problem / "tests/cases.yaml"
        path.write_text("\n  - ".join(path.read_text().split("\n  - ")[:2]) + "\n")
    problems = f"taskset.problems=[{','.join(chosen.values())}]"
    result = ldb(f"taskset.root={tmp_path}", problems, "conditions=production", "attempts=1")
    assert {row["language"]: (row["score"], row["flags"]) for row in result.rows} == {
        language: (1, []) for language in ("rust", "typescript", "haskell")
    }


BROKEN = {
    "rust": {
        "no Cargo.lock": {"Cargo.lock": None},
        "does not name its package tally": {"Cargo.toml": crate("other")},
        "mismatched types": {"src/lib.rs": 'pub fn total() -> i64 { "" }'},
    },
    "typescript": {"package.json that names it tally": {"package.json": '{"name": "other"}'}},
    "haskell": {
        "no cabal.project.freeze": {"cabal.project.freeze": None},
        "names its package tally": {"tally.cabal": cabal("tally-ho", "library", "base")},
        "unknown package: prettyprinter": {"tally.cabal": cabal("tally", "library", "base", "prettyprinter")},
    },
}


@pytest.mark.parametrize("language", BROKEN)
def test_a_library_that_does_not_install_is_scored_with_the_reason(ldb, server, tmp_path, language):
    miniature, left = MINIATURES[language], list(BROKEN[language].values())

    def script(call):
        files = {} if call.outputs else miniature.library | left.pop()
        return work(call, write({name: text for name, text in files.items() if text}))

    server.script = script
    result = ldb(local(tmp_path, miniature), *server.local(), *DESIGN, f"attempts={len(left)}")
    assert all((row["status"], row["flags"]) == ("scored", ["library_not_installed"]) for row in result.rows)
    for reason in BROKEN[language]:
        assert sum(reason in row["reason"] for row in result.rows) == 1, result.rows


@pytest.mark.parametrize(("miniature", "present"), [(RUST, "fnv"), (TYPESCRIPT, "esbuild"), (HASKELL, "text")])
def test_a_leak_stops_the_run_before_any_model_is_called(ldb, server, tmp_path, miniature, present):
    spine = next(iter(miniature.libraries))
    config = json.dumps({"source": "1", "isolation_identifiers": ["absent", present]})
    tasks = local(tmp_path, miniature, {f"existing_library/{spine}/config.yaml": config})
    result = ldb(tasks, *server.local(), *DESIGN, code=None)
    assert result.code and "is there in every condition" in result.output and present in result.output
    assert not server.calls


def test_a_rust_sandbox_shows_nothing_of_the_users_home(ldb, server, tmp_path):
    secrets = {"credentials.toml": '[registry]\ntoken = "hunter2"\n', "config.toml": '[registry]\ntoken = "hunter2"\n'}
    home = put(tmp_path / "cargo", secrets | {"registry/cache/index/private-1.0.0.crate": "hunter2"})
    look = "grep -rl hunter2 $CARGO_HOME; ls -d ~/.rustup ~/.cargo $CARGO_HOME/registry/cache/*/*; cargo -V"
    server.script = lambda call: work(call, f"({look}) 2>/dev/null")
    ldb(local(tmp_path, RUST), *server.local(), *DESIGN, "attempts=1", env={"CARGO_HOME": str(home)})
    seen = server.calls[-1].outputs[0]
    assert "cargo 1." in seen and seen.count("/usr/local/cargo") == 1 and "fnv-1.0.7.crate" in seen
    assert ".rustup" not in seen and "/.cargo" not in seen


class Git(BaseHTTPRequestHandler):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        env = {"PATH_INFO": path, "QUERY_STRING": query, "REQUEST_METHOD": self.command, "PATH": os.environ["PATH"]}
        env |= {"GIT_PROJECT_ROOT": self.server.root, "GIT_HTTP_EXPORT_ALL": "1"}
        env["CONTENT_TYPE"] = self.headers.get("Content-Type", "")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = subprocess.check_output(["git", "http-backend"], input=body, env=env)
        self.wfile.write(b"HTTP/1.0 200 OK\r\n" + reply)

    do_POST = do_GET


def test_a_rust_dependency_can_be_a_git_address(ldb, tmp_path):
    published.commit(tmp_path / "remote", {"Cargo.toml": crate("remote"), "src/lib.rs": RUST.library["src/lib.rs"]})
    with ThreadingHTTPServer(("127.0.0.1", 0), Git) as git:
        git.root = str(tmp_path)
        threading.Thread(target=git.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{git.server_port}/remote"
        config = {"source": url, "workspace_dependencies": {"remote": url}, "isolation_identifiers": ["remote"]}
        files = {
            "task.yaml": "{library_name: tally, language: rust, problems: [add], spine: remote, "
            "existing_libraries: {remote: remote}}",
            "remote/config.yaml": json.dumps(config),
            "design/instruction.md": published.BRIEF,
            "environment/Cargo.toml": crate("ldb-environment"),
            "evaluation/add/instruction.md": published.PROBLEM,
            "evaluation/add/workspace/Cargo.toml": crate("app", rest='[dependencies.remote]\nversion = "9"\n'),
            "evaluation/add/workspace/src/main.rs": "fn main() {}\n",
            "evaluation/add/solution/remote/src/main.rs": 'fn main() { print!("{}", remote::total()) }\n',
            "evaluation/add/tests/cases.yaml": "{build: cargo build, command: target/debug/app, "
            'cases: [{name: two, stdin: "1\\n2\\n", stdout: "3"}]}',
        }
        tasks = f"taskset.root={put(tmp_path / 'sums', files)}"
        result = ldb(tasks, "conditions=production", "attempts=1", env={"LDB_CACHE": str(tmp_path / "cache")})
        git.shutdown()
    assert result.scores == {"production": 1}


def test_a_missing_toolchain_affects_only_its_own_tasks(ldb):
    folders = [folder for folder in os.environ["PATH"].split(os.pathsep) if not shutil.which("rustc", path=folder)]
    chosen = ("taskset=all", "taskset.tasks=[subnets,intervals]", "design_only=true", "attempts=1")
    result = ldb(*chosen, env={"PATH": os.pathsep.join(folders)}, code=None)
    rows = {row["task"]: row for row in result.rows}
    assert result.code and rows["intervals"]["status"] == "scored" != rows["subnets"]["status"]
    assert "rustup" in rows["subnets"]["reason"]


def library(**config):
    return json.dumps({"isolation_identifiers": ["addup"]} | config)


@pytest.mark.parametrize(
    ("miniature", "changes", "message"),
    [
        (RUST, {"environment/Cargo.toml": '[dependencies]\nfnv = "1"'}, "`fnv` is not an exact pin"),
        (RUST, {"environment/Cargo.toml": '[dependencies]\nx = {package = "Itoa", version = "=1"}'}, "`itoa` would"),
        (RUST, {"evaluation/add/workspace/src/main.rs": None}, "main.rs: no such file"),
        (RUST, {"evaluation/add/workspace/Cargo.toml": '[package]\nname = "a"\nversion = "1"'}, "package.edition"),
        (RUST, {"existing_library/addup/config.yaml": library(source=None)}, "source: is missing"),
        (RUST, {"existing_library/addup/config.yaml": library(source="1", sauce="1")}, "unknown key 'sauce'"),
        (RUST, {"design/task.toml": '[[steps]]\nname = "one"'}, "task.toml: steps: a trial has one step"),
        (RUST, {"environment/setup.sh": "true"}, "setup.sh: is never run"),
        (TYPESCRIPT, {"environment/package.json": '{"dependencies": {"tsx": "^4.21.0"}}'}, "`tsx` is not an exact"),
        (TYPESCRIPT, {"environment/package.json": "[]"}, "package.json: should be a mapping"),
        (
            HASKELL,
            {"environment/cabal.project.freeze": None, "environment/ldb-environment.cabal": cabal("e", "", "split")},
            "`split` is not an exact pin",
        ),
    ],
)
def test_a_faulty_task_is_refused_with_its_file(ldb, tmp_path, miniature, changes, message):
    result = ldb("plan", local(tmp_path, miniature, changes), "environment=native", "design_only=true", code=None)
    assert result.code and message in result.stderr and str(tmp_path / "tasks/sums") in result.stderr


@pytest.mark.parametrize(
    ("language", "changes", "packages"),
    [
        (
            "python",
            {"environment/requirements.txt": "\ufeffPyYAML==6.0 \\\r\n  --hash=sha256:00\r\ntyper[all]==0.9 # a\r\n"},
            {"PyYAML", "typer"},
        ),
        (
            "rust",
            {
                "environment/Cargo.toml": '[dependencies]\nserde = "1"\nwire = {path = "/opt/wire"}',
                "environment/Cargo.lock": "version = 4",
            },
            {"serde", "wire"},
        ),
        (
            "haskell",
            {
                "environment/ldb-environment.cabal": "name: ldb-environment\nlibrary\n  Build-Depends: aeson ^>=2.2,\n"
                "\n    -- ghost,\n    base,\n    warp == { 3.3, 3.4 }\n  default-language: GHC2021\n"
            },
            {"aeson", "warp"},
        ),
    ],
)
def test_pins_are_read_in_every_spelling(tmp_path, language, changes, packages):
    local(tmp_path, MINIATURES[language], changes)
    [task] = load(TaskSet.model_validate({"root": tmp_path / "tasks", "url": None, "revision": None}))
    assert set(task.dependencies) - set(task.language.BUILT_IN) == packages
