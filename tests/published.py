"""A miniature task in each language, in exactly the published layout. Every problem prints the sum of its input.

The production libraries are local git repositories. Those that share a name with a real package stand in for it.
"""

import json
import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from miniature import LIBRARY, PLAIN, REQUIREMENTS, put

from ldb.metrics import FORMATTERS

CANARY = "NOT FOR TRAINING. ldb-miniature-canary GUID 0b0e7a52"
COMMENTS = {"#": (".py", ".sh", ".toml", ".yaml", ".txt", "Dockerfile"), "//": (".rs", ".ts"), "--": (".hs",)}
BRIEF = "Design a library for adding things up.\n"
PROBLEM = "Print the sum of the numbers on standard input.\n"
CLONES = "file:///ldb-miniatures/"
"""An address that git is told to rewrite. It is the same in every test run, and so are the cached environments."""

DESIGN_TOML = """schema_version = "1.4"
artifacts = [{source = "/workspace", destination = "workspace", exclude = [
    ".venv", "target", "node_modules", "dist-newstyle", "__pycache__", "*.pyc"]}]
[task]
name = "miniature/design"
description = "Adds up."
authors = []
keywords = ["sums"]
[metadata]
anything = {goes = 1}
[agent]
timeout_sec = 14400.0
network_mode = "allowlist"
allowed_hosts = ["*.example.com"]
[verifier]
timeout_sec = 900.0
network_mode = "no-network"
[environment]
build_timeout_sec = 2400.0
cpus = 4
memory_mb = 8192
storage_mb = 10240
network_mode = "public"
os = "linux"
gpus = 0
mcp_servers = []
workdir = "/workspace"
"""
PROBLEM_TOML = """schema_version = "1.2"
[[artifacts]]
source = "/workspace"
exclude = ["__pycache__", "node_modules", "dist-newstyle", "**/target/**", "target", "out", "*.log", "./fixtures"]
[task]
name = "miniature/problem"
[agent]
timeout_sec = 3600.0
network_mode = "allowlist"
[verifier]
timeout_sec = 600
[verifier.env]
LDB_REQUIRED_ENTRYPOINT = "{problem}"
[environment]
allow_internet = true
cpus = 2
memory_mb = 4096
storage_mb = 10240
workdir = "/workspace"
[environment.env]
MINIATURE = "{problem}"
"""
BEHAVIOR = """#!/bin/bash
mkdir -p /logs/verifier
uvx --with pytest==8.4.1 --with pytest-json-ctrf==0.5.0 pytest -rA -p no:cacheprovider \\
    --ctrf /logs/verifier/ctrf.json /tests/test_solution.py 2>&1 | tee /logs/verifier/pytest.log
passed=$(grep -cE '^(PASSED|XPASS)' /logs/verifier/pytest.log)
total=$(grep -cE '^(PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)' /logs/verifier/pytest.log)
echo "{\\"reward\\": $((passed == total)), \\"passed\\": $passed, \\"total\\": $total}" > /logs/verifier/reward.json
((passed == total))
"""
SUITE = """import os
import subprocess
from pathlib import Path

import pytest


def run(command, text=""):
    return subprocess.run(command, shell=True, cwd="/workspace", input=text, capture_output=True, text=True)


@pytest.fixture(scope="session")
def built():
    assert os.environ["LDB_REQUIRED_ENTRYPOINT"] == os.environ["MINIATURE"] == {problem!r}
    done = run({build!r})
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", ["small", "negative"])
def test_sum(built, name):
    text = Path("/workspace/fixtures", name).read_text()
    done = run({command!r}, text)
    assert done.stdout.strip() == str(sum(map(int, text.split()))), done.stderr
"""
SOLVE = '#!/bin/bash\nset -eu\ncd "$(dirname "$0")"\ncp -r files/. /workspace/\n'
DISPATCH = '#!/bin/bash\nexec bash "$(dirname "$0")/${LDB_SOLUTION:-no-library}/solve.sh"\n'
UNUSED = "ldb formats, measures and scores by itself, so this must never run"


@dataclass
class Existing:
    config: dict
    repository: dict
    folder: str | None = None
    setup: str | None = None


@dataclass
class Miniature:
    language: str
    environment: dict
    libraries: dict[str, Existing]
    """The spine first."""
    starter: dict
    build: str
    command: str
    solutions: dict[str, dict]
    """By arm. The published tasks have no `authored` one: only scripted models write it."""
    library: dict
    references: dict[str, tuple[str, int, int, int, float]]
    """By problem: the library, then lines, cyclomatic, cognitive and Halstead's N log2(n), counted on paper."""
    extra: dict = field(default_factory=dict)


def _python_project(name, code):
    return {"pyproject.toml": LIBRARY["pyproject.toml"].replace("tally", name), f"{name}/__init__.py": code}


PYTHON = Miniature(
    "python",
    environment={
        "Dockerfile": "FROM python:3.12-slim-bookworm\nRUN pip install uv==0.9.5\nCOPY requirements.txt /tmp/\n"
        "ENV VIRTUAL_ENV=/workspace/.venv PATH=/workspace/.venv/bin:$PATH\nWORKDIR /workspace\n"
        "RUN uv venv && uv pip install -r /tmp/requirements.txt ruff==0.16.6\n",
        "requirements.txt": REQUIREMENTS,
    },
    libraries={
        # Only the checkout has `total`, and building it needs the network.
        "six": Existing(
            {
                "source": "six==1.17.0",
                "related_dependencies": {"Addresses": "mdurl==0.1.2"},
                "dependent_libraries": ["six.moves"],
                "isolation_identifiers": ["six", "mdurl"],
            },
            _python_project("six", LIBRARY["tally/__init__.py"]),
            setup='touch "$2/built"\nuv pip install --python "$1/.venv/bin/python" --no-deps --reinstall "$2"\n',
        ),
        "more-itertools": Existing(
            {"source": "more-itertools==10.7.0", "isolation_identifiers": ["more-itertools"]},
            {"README.md": "For reading.\n"},
            folder="iterators",
        ),
    },
    starter={},
    build="true",
    command="/workspace/.venv/bin/python main.py",
    solutions={
        "six": {"main.py": "import six\n\nprint(six.total())\n"},
        "more-itertools": {"main.py": "import more_itertools as m\n\nprint(sum(map(int, m.peekable(open(0)))))\n"},
        "no-library": {"main.py": PLAIN},
        "authored": {"main.py": "import tally\n\nprint(tally.total())\n"},
    },
    library=LIBRARY,
    references={"add": ("six", 2, 0, 0, 6.34), "again": ("more-itertools", 2, 0, 0, 31.7)},
    extra={"existing_library_problems": {"six": ["add"], "more-itertools": ["again"]}},
)


def crate(name, version="0.1.0", rest=""):
    return f'[package]\nname = "{name}"\nversion = "{version}"\nedition = "2021"\n{rest}'


_RUST_SUM = "std::io::stdin().lines().map(|line| line.unwrap().parse::<i64>().unwrap()).sum::<i64>()"
_RUST_TOTAL = f"pub fn total() -> i64 {{ {_RUST_SUM} }}\n"
_RUST_PINS = '[dependencies]\nhasher = { package = "fnv", version = "=1.0.7" }\n'


def _rust_main(expression):
    return {"src/main.rs": f'fn main() {{\n    println!("{{}}", {expression});\n}}\n'}


RUST = Miniature(
    "rust",
    environment={
        "Dockerfile": "FROM rust:1.91-bookworm\nRUN rustup component add rustfmt\n"
        "COPY Cargo.toml /opt/ldb-environment/\nWORKDIR /opt/ldb-environment\n"
        "RUN mkdir src && touch src/lib.rs && cargo fetch\nENV CARGO_NET_OFFLINE=true\nWORKDIR /workspace\n",
        "Cargo.toml": crate("ldb-environment", rest=_RUST_PINS),
    },
    libraries={
        # No registry has these crates: the patch table finds them, two folders down and in sorted order.
        "addup": Existing(
            {
                "source": None,
                "related_dependencies": {"either": '"=1.15.0"'},
                "workspace_dependencies": {"ldb-addup": '{ version = "0.3", features = ["signed"] }'},
                "dependent_libraries": ["ldb-addup-core"],
                "isolation_identifiers": ["ldb-addup", "either"],
            },
            {
                "Cargo.toml": '[workspace]\nmembers = ["crates/*"]\nexclude = ["old"]\nresolver = "2"\n',
                "crates/addup/Cargo.toml": crate(
                    "ldb-addup",
                    "0.3.0",
                    '[features]\nsigned = []\n[dependencies]\nldb-addup-core = { path = "../core", version = "0.1" }\n',
                ),
                "crates/addup/src/lib.rs": '#[cfg(feature = "signed")]\npub use ldb_addup_core::total;\n',
                "crates/core/Cargo.toml": crate("ldb-addup-core"),
                "crates/core/src/lib.rs": _RUST_TOTAL,
                "old/Cargo.toml": crate("ldb-addup", "0.3.0"),
                "old/src/lib.rs": 'compile_error!("the first in sorted order should win");\n',
            },
        ),
        "itoa": Existing(
            {"source": "=1.0.15", "workspace_dependencies": {"itoa": "1.0.15"}, "isolation_identifiers": ["itoa"]},
            {"Cargo.toml": crate("itoa", "1.0.15"), "src/lib.rs": 'compile_error!("setup.sh should unpatch this");\n'},
            folder="integers",
            setup="sed -i '/^\\[patch.crates-io\\]/,$d' \"$1/Cargo.toml\"\n",
        ),
    },
    starter={"Cargo.toml": crate("app", rest=_RUST_PINS), "src/main.rs": "fn main() {}\n"},
    build="cargo build --quiet",
    command="cargo run --quiet",
    solutions={
        "addup": _rust_main("ldb_addup::total()"),
        "itoa": _rust_main(f"itoa::Buffer::new().format({_RUST_SUM})"),
        "no-library": _rust_main(_RUST_SUM),
        "authored": _rust_main("tally::total()"),
    },
    library={
        "Cargo.toml": crate("tally"),
        "Cargo.lock": 'version = 3\n\n[[package]]\nname = "tally"\nversion = "0.1.0"\n',
        "src/lib.rs": _RUST_TOTAL,
    },
    references={"add": ("addup", 6, 1, 0, 11.61)},  # Formatted, each argument has a line.
)

_TS_SUM = 'readFileSync(0, "utf8").split("\\n").reduce((sum, line) => sum + Number(line), 0)'
_TS_READ = 'import { readFileSync } from "node:fs";\n'

TYPESCRIPT = Miniature(
    "typescript",
    environment={
        "Dockerfile": "FROM node:22.14.0-bookworm-slim\nCOPY package.json /opt/neutral/\nWORKDIR /opt/neutral\n"
        "RUN npm install && npm install --global prettier@3.9.6 && cp -r /opt/neutral /workspace\n"
        "ENV NODE_PATH=/opt/neutral/node_modules PATH=/opt/neutral/node_modules/.bin:$PATH\nWORKDIR /workspace\n",
        "package.json": json.dumps({"type": "module", "dependencies": {"tsx": "4.21.0", "typescript": "5.9.3"}}),
    },
    libraries={
        "addup": Existing(
            {
                "source": "addup@9.9.9",  # Not what is installed: the checkout is.
                "related_dependencies": {"ms": "2.1.3", "@types/ms": "2.1.0"},
                "isolation_identifiers": ["addup", "ms"],
            },
            {
                "package.json": json.dumps({"name": "addup", "type": "module", "main": "index.js"}),
                "index.js": f'{_TS_READ}import ms from "ms";\nexport const total = () => ms(String({_TS_SUM}));\n',
            },
        )
    },
    starter={},
    build="true",
    command="tsx main.ts",
    solutions={
        "addup": {"main.ts": 'import { total } from "addup";\n\nconsole.log(total());\n'},
        "no-library": {"main.ts": f"{_TS_READ}\nconsole.log({_TS_SUM});\n"},
        "authored": {"main.ts": 'import { total } from "tally";\n\nconsole.log(total());\n'},
    },
    library={
        "package.json": json.dumps({"name": "tally", "type": "module", "exports": "./index.ts"}),
        "index.ts": f"{_TS_READ}export const total = (): number => {_TS_SUM};\n",
    },
    references={"add": ("addup", 2, 0, 0, 6.34)},
)


def cabal(name, component, *needs):
    header = f"cabal-version: 2.4\nname: {name}\nversion: 0.1\n\n"
    return f"{header}{component}\n  default-language: Haskell2010\n  build-depends:\n    , {', '.join(needs)}\n"


def _haskell_app(source, *needs):
    return {"Main.hs": source, "app.cabal": cabal("app", "executable app\n  main-is: Main.hs", "base", *needs)}


HASKELL = Miniature(
    "haskell",
    environment={
        "Dockerfile": "FROM haskell:9.8.4-slim\nENV CABAL_DIR=/root/.cabal\nCOPY . /opt/ldb-environment/\n"
        "WORKDIR /opt/ldb-environment\nRUN cabal update && cabal build --only-dependencies\n"
        "RUN ghc-pkg unregister --force parsec\nWORKDIR /workspace\n",
        "ldb-environment.cabal": cabal("ldb-environment", "library", "base ==4.19.2.0", "text >=2 && <3 -- a note"),
        "cabal.project.freeze": "constraints: any.base ==4.19.2.0,\n             any.text ==2.1.1\n",
    },
    libraries={
        "prettyprinter": Existing(
            {
                "source": "prettyprinter ==1.7.1",
                "related_dependencies": {"mtl": "mtl >=2"},
                "dependent_libraries": ["haskeline"],
                "isolation_identifiers": ["prettyprinter", "parsec"],
            },
            {"prettyprinter/prettyprinter.cabal": cabal("prettyprinter", "library", "base")},
        )
    },
    starter=_haskell_app("main = pure ()\n"),
    build="cabal build --offline -O0 exe:app && cp $(cabal list-bin -v0 --offline -O0 exe:app) /tmp/app",
    command="/tmp/app",
    solutions={
        "prettyprinter": _haskell_app(
            "import Prettyprinter (pretty)\n\nmain = interact (show . pretty . toInteger . sum . map read . lines)\n",
            "prettyprinter",
        ),
        "no-library": _haskell_app(
            "main = do\n  text <- getContents\n  let numbers = map read (lines text)\n  print (sum numbers)\n"
        ),
        "authored": _haskell_app("import Tally\n\nmain = total >>= print\n", "tally"),
    },
    library={
        "tally.cabal": cabal("tally", "library\n  exposed-modules: Tally", "base"),
        "cabal.project.freeze": "constraints: any.base >=4\n",
        "Tally.hs": "module Tally where\n\ntotal :: IO Integer\ntotal = sum . map read . lines <$> getContents\n",
    },
    references={"add": ("prettyprinter", 2, 0, 0, 49.83)},
)

MINIATURES = {each.language: each for each in (PYTHON, RUST, TYPESCRIPT, HASKELL)}


def commit(folder, files):
    """Makes a repository, and returns its one commit, which depends on nothing but the files."""
    put(folder, files)
    who = {"NAME": "ldb", "EMAIL": "ldb@example.com", "DATE": "2026-01-01T00:00:00Z"}
    env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in who.items()}
    env |= {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    script = "git init -q && git add -A && git commit -qm Files && git rev-parse HEAD"
    return subprocess.check_output(script, shell=True, cwd=folder, env=env, text=True).strip()


def marked(name, text):
    """The file, opening with the canary if its kind has comments."""
    if name.endswith("instruction.md"):
        return f"<!-- {CANARY} -->\n\n{text}"
    sign = next((sign for sign, endings in COMMENTS.items() if name.endswith(endings)), None)
    shebang, rest = text.split("\n", 1) if text.startswith("#!") else (None, text)
    return "\n".join(filter(None, [shebang, f"{sign} {CANARY}", rest])) if sign else text


def _problem(miniature, name, reference):
    library, *counts = reference
    metrics = dict(zip(("sloc", "cyc_complex", "cog_complex", "halstead_volume"), counts, strict=True))
    formatter = FORMATTERS[miniature.language]
    files = {
        "instruction.md": PROBLEM,
        "task.toml": PROBLEM_TOML.format(problem=name),
        "workspace/fixtures/small": "1\n2\n",
        "workspace/fixtures/negative": "-700\n31\n",
        "solution/solve.sh": DISPATCH,
        "tests/behavior.sh": BEHAVIOR,
        "tests/test_solution.py": SUITE.format(problem=name, build=miniature.build, command=miniature.command),
        "tests/test.sh": f"#!/bin/bash\necho '{UNUSED}'; exit 1\n",
        "tests/static_measure.py": f"raise SystemExit('{UNUSED}')\n",
        f"tests/{formatter.config_name}": formatter.published_config,
        "tests/static_reference.json": json.dumps(
            {"library": library, "metrics": metrics | {"stmts": 2, "parse_tokens": 20}}
        ),
    } | {f"workspace/{path}": text for path, text in miniature.starter.items()}
    for arm, solution in miniature.solutions.items():
        if arm in (library, "no-library") or (arm != "authored" and not miniature.extra):
            files[f"solution/{arm}/solve.sh"] = SOLVE
            files |= {f"solution/{arm}/files/{path}": text for path, text in solution.items()}
    return files


def files(miniature, root, references=None):
    """The task's files. Its libraries' repositories are made under `root`."""
    references = references or miniature.references
    folders = {name: f"existing_library/{each.folder or name}" for name, each in miniature.libraries.items()}
    task = {"library_name": "tally", "language": miniature.language, "problems": list(references)}
    task |= {"existing_libraries": folders, "spine": next(iter(folders))}
    found = {
        "task.yaml": json.dumps(task | (miniature.extra if references is miniature.references else {})),
        "design/instruction.md": BRIEF,
        "design/task.toml": DESIGN_TOML,
    } | {f"environment/{name}": text for name, text in miniature.environment.items()}
    for name, library in miniature.libraries.items():
        repository = Path(root, "clones", f"{miniature.language}-{name}")
        if not repository.exists():
            put(repository, {".ref": commit(repository, library.repository)})
        source = {"clone": CLONES + repository.name, "ref": (repository / ".ref").read_text()}
        found[f"{folders[name]}/config.yaml"] = json.dumps(source | library.config)
        found |= {f"{folders[name]}/setup.sh": library.setup} if library.setup else {}
    for name, reference in references.items():
        found |= {f"evaluation/{name}/{path}": text for path, text in _problem(miniature, name, reference).items()}
    return {name: marked(name, text) for name, text in found.items()}


def git_env(root):
    """Variables that let git find the libraries' repositories."""
    rewrite = f"url.{Path(root, 'clones').as_uri()}/.insteadOf"
    return {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": rewrite, "GIT_CONFIG_VALUE_0": CLONES}


def serve(root, tasks):
    """Commits tasks, each given by its files, and returns the overrides that fetch them."""
    folder = Path(root, "served")
    revision = commit(folder, {f"{task}/{name}": text for task, own in tasks.items() for name, text in own.items()})
    return ["taskset=published", f"taskset.url={folder.as_uri()}", f"taskset.revision='{revision}'"]


def prompts(root):
    """Commits templates where the paper's runner keeps them, and returns the overrides that fetch them."""
    rest = "|{{ library_name }}|{{ library_install }}|{{ workspace_dir }}|{{ runtime }}|{{ libraries }}\n"
    folder = Path(root, "runner")
    templates = {"library_use_inst.md": "USE", "no_library_inst.md": "BARE", "minimal.md": "MINIMAL"}
    revision = commit(
        folder, {f"configs/prompts/{name}": f"{word}|{{{{ instruction }}}}{rest}" for name, word in templates.items()}
    )
    return [f"prompts.url={folder.as_uri()}", f"prompts.revision='{revision[:8]}'"]
