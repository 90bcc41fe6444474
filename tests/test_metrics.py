"""The published numbers, the files that count, the formatters and `ldb measure`."""

import json
import math
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ldb import UserError, metrics
from ldb.cli.measure import main

VECTORS = json.loads((Path(__file__).parent / "data" / "metric-vectors.json").read_text())
TOOLS = {"typescript": ["prettier"], "rust": ["rustfmt"], "haskell": ["fourmolu", "ormolu"]}
SUMS = ("sloc", "cyc_complex", "cog_complex")


def count(language, *sources):
    files = {f"f{n}{metrics.SUFFIXES[language][0]}": source.encode() for n, source in enumerate(sources)}
    return metrics.count(files, "tree-sitter")


def needs_formatter(language):
    if language in TOOLS and not any(map(shutil.which, TOOLS[language])) and not os.environ.get("CI"):
        pytest.skip(f"{TOOLS[language][-1]} is not installed")


@pytest.fixture
def measure(tmp_path, capsys):
    """`ldb measure --json` on a folder of these files."""

    def run(files, *options):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode())
        assert main([str(tmp_path), "--json", *options]) == 0
        assert all((tmp_path / name).read_bytes() == content.encode() for name, content in files.items())
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_published_vectors(vector, measure):
    language, source = vector["language"], vector["source"]
    expected = {name: vector["expected"][name] for name in metrics.METRICS}
    files = {f"a{metrics.SUFFIXES[language][0]}": source}
    assert measure(files, "--no-format") == expected
    if language != "haskell":  # Those two vectors are not in any formatter's layout.
        needs_formatter(language)
        assert measure(files) == expected
        assert measure({name: "\ufeff" + source.replace("\n", "\r\n") for name in files}) == expected


def program(chance, depth=0):
    """Random Python, with its lines, cyclomatic and cognitive complexity worked out as it is written."""
    lines, cyclomatic, cognitive = [], 0, 0
    for _ in range(chance.randint(1, 3)):
        head = chance.choice(["if a:", "while a:", "for a in b:", "def f():", "with a:", None, None])
        if head is None or chance.random() < depth / 4:
            ands = chance.randint(0, 2)
            lines.append("x = a" + " and b" * ands)
            cyclomatic, cognitive = cyclomatic + ands, cognitive + ands
            continue
        decides = head.startswith(("if", "while", "for"))
        body, inner_cyclomatic, inner_cognitive = program(chance, depth + decides)
        lines += [head, *(f"    {line}" for line in body)]
        cyclomatic += inner_cyclomatic + (head != "with a:")
        cognitive += inner_cognitive + decides * (depth + 1)
    return lines, cyclomatic, cognitive


def test_random_programs_get_the_numbers_they_were_built_with():
    chance = random.Random(0)
    for _ in range(200):
        lines, cyclomatic, cognitive = program(chance)
        noisy = "\n".join(line + chance.choice(["", "  # if a and b", "\n", "\n# while x:"]) for line in lines)
        counted = count("python", noisy)
        assert [counted[name] for name in SUMS] == [len(lines), cyclomatic, cognitive]
        assert counted == count("python", "\n".join(lines))


def test_files_add_up_in_any_order_and_share_one_vocabulary():
    chance = random.Random(0)
    for _ in range(40):
        language = chance.choice(list(metrics.SUFFIXES))
        sources = chance.choices([each["source"] for each in VECTORS if each["language"] == language], k=3)
        whole, parts = count(language, *sources), [count(language, source) for source in sources]
        assert whole == count(language, *reversed(sources))
        assert all(whole[name] == sum(part[name] for part in parts) for name in SUMS)
        twice = count(language, *sources, *sources)["halstead_volume"]
        assert twice == pytest.approx(2 * whole["halstead_volume"], abs=0.02)


@pytest.mark.parametrize(
    ("language", "start"),
    [("python", "x = a"), ("rust", "const X: T = a"), ("typescript", "x = a"), ("haskell", "x = a")],
)
def test_deep_code_does_not_overflow(language, start):
    terms = 20_000
    code = start + (" or a" if language == "python" else " || a") * terms + (";" if language == "rust" else "")
    counted = count(language, code)
    assert (counted["cyc_complex"], counted["cog_complex"]) == (terms, terms)
    assert metrics.gather({f"a{metrics.SUFFIXES[language][0]}": code.encode()}, language, guards=True).flags == []


def test_halstead_volume_is_length_times_log_of_vocabulary():
    assert count("python", "x = y + y")["halstead_volume"] == round(5 * math.log2(4), 2)


def test_simplicity_caps_each_ratio_and_floors_each_count():
    actual, reference = (dict(zip(metrics.METRICS, each, strict=True)) for each in [(40, 0, 4, 10), (10, 0, 0, 99)])
    assert metrics.simplicity(actual, reference) == (1 / 4 + 1 + 1 / 4 + 1) / 4


def test_radon_counts_closures_and_top_level_code():
    code = b"def f(a):\n    def g():\n        return a or 1\n    return g\nfor x in y:\n    if x:\n        f(x)\n"
    assert metrics.count({"a.py": code}, "radon") == {
        "sloc": 7,
        "cyc_complex": 5,
        "cog_complex": 4,
        "halstead_volume": 4.75,
    }


def test_what_radon_cannot_parse_is_our_error():
    with pytest.raises(metrics.ToolError, match="newer Python"):
        metrics.count({"a.py": b"x = t'{a}'\n"}, "radon")


@pytest.mark.parametrize(
    ("path", "pattern", "expected"),
    [
        ("a/build/b.py", "build", True),
        ("a/builder/b.py", "build", False),
        ("fixtures/a.py", "./fixtures", True),
        ("a/fixtures/a.py", "./fixtures", False),
        ("target/a.rs", "**/target/**", True),
        ("a/b/c.log", "*.log", True),
        ("bin/python3", "bin/python*", True),
        ("a/bin/python3", "bin/python*", False),
    ],
)
def test_excludes(path, pattern, expected):
    assert metrics.excluded(path, ["other", pattern]) == expected


@pytest.mark.parametrize("guards", [False, True])
def test_foreign_source(guards):
    def unmeasured(files):
        return metrics.gather({"main.py": b"open('a.js')"} | files, "python", guards=guards).unmeasured

    assert not unmeasured({"a.js": b"x\n\n" * 20})
    assert "21 lines" in unmeasured({"a.js": b"x\n" * 21})
    assert "21 lines" in unmeasured({"a.js": b"x\n", "neighbour.js": b"x\n" * 20})
    assert not unmeasured({"a.js": b"x\n", "far/b.js": b"x\n" * 50, "c.rs": b"x\n" * 50, "dist/a.js": b"x\n" * 50})
    assert "no .rs file" in metrics.gather({"main.py": b""}, "rust", guards=guards).unmeasured


def test_javascript_that_typescript_reaches_is_measured_unformatted():
    source = metrics.gather(
        {"a.TS": b"import './b.js'", "b.js": b"x\n" * 50, "old/c.js": b"x"}, "typescript", guards=False
    )
    assert (list(source.to_format), list(source.verbatim), source.unmeasured) == (["a.TS"], ["b.js"], None)


@pytest.mark.parametrize(
    ("language", "code", "planted"),
    [
        (
            "python",
            "a = 1; b = 2; c = 3",
            {"ruff.toml": "force-exclude = true\nexclude = ['*']", "x/.ruff.toml": "?", ".gitignore": "*"},
        ),
        ("rust", "fn f() { a(); }", {"rustfmt.toml": "disable_all_formatting = true", "x/.rustfmt.toml": "?"}),
        (
            "typescript",
            "a(); b(); c();",
            {".prettierignore": "*", "x/prettier.config.js": "throw 1", "prettier.json": "?"},
        ),
        ("haskell", "f x\n  | x = 1 | otherwise = 2", {"fourmolu.yaml": "?", "x/.ormolu": "?"}),
    ],
)
def test_formatters_take_odd_names_and_ignore_planted_settings(language, code, planted, measure):
    needs_formatter(language)
    names = ["-h", "@a", "x/a b", "x/$(touch a)'\"", "x/[a]*", "x/a\nb", ".é/a"]
    files = {name + metrics.SUFFIXES[language][0]: code + "\n" for name in names}
    assert measure(files | planted, "--language", language)["sloc"] == 3 * len(names)


def test_a_thousand_files_are_all_formatted(measure):
    assert measure({f"{n}.py": "a; b" for n in range(1001)})["sloc"] == 2002


def test_rustfmt_follows_no_path_out_of_the_folder(measure, tmp_path):
    needs_formatter("rust")
    assert measure({"a.rs": f'#[path = "{tmp_path}/b.txt"] mod b;\nmod missing;', "b.txt": "fn  f(){}"})["sloc"] == 3


def test_manifests_say_how_to_parse(measure):
    needs_formatter("rust")
    needs_formatter("haskell")
    cargo = '[package]\nedition.workspace = true\n[workspace.package]\nedition = "2015"'
    assert measure({"a.rs": "fn async() {}", "Cargo.toml": cargo}, "--language", "rust")["sloc"] == 1
    cabal = (
        "cabal-version: 2.4\nname: a\nversion: 0\nexecutable a\n  main-is: A.hs\n  default-extensions:\n    Arrows\n"
    )
    assert measure({"A.hs": "f = proc x -> g -< x\n", "a.cabal": cabal}, "--language", "haskell")["sloc"] == 1


@pytest.mark.parametrize("language", metrics.FORMATTERS)
def test_a_missing_formatter_is_told_from_bad_code(language, tmp_path):
    formatter = metrics.FORMATTERS[language]
    laid, command = formatter.job(metrics.Source({"a": b""}, {}, [], None), {}, None)
    for name, content in laid.items():
        (tmp_path / name).write_bytes(content)
    for script in (command, formatter.version_command):
        ran = subprocess.run(
            [shutil.which("bash"), "-c", script], cwd=tmp_path, env={"PATH": "/none"}, capture_output=True
        )
        assert ran.returncode == 127


@pytest.mark.parametrize(
    ("language", "code", "expected"),
    [
        ("python", "import lib.a, lib as l\nfrom lib.b import c as d\nlib.a.e(); l.f.g; other.h", ["c", "e", "f"]),
        ("python", "import lib", []),
        ("python", "import library\n# import lib\nlib.a", None),
        (
            "rust",
            "use lib::{self, a::{B, C as D}};\n#[derive(lib::E)] fn f(x: lib::T) { other::y(); }",
            ["B", "C", "E", "T"],
        ),
        ("rust", "use other::lib;", None),
        (
            "typescript",
            "import D, {a as b} from 'lib/x'; const {c} = require('lib'); D(D.e, x.y);",
            ["a", "c", "default", "e"],
        ),
        ("typescript", "import a from './lib';", None),
        ("haskell", "import qualified Lib.A as A\nimport Lib (b)\nimport Lib hiding (c)\nf = A.d X.e\n", ["b", "d"]),
        ("haskell", "import Library\n", None),
    ],
)
def test_api_used(language, code, expected):
    assert metrics.api_used({f"a{metrics.SUFFIXES[language][0]}": code.encode()}, language, ["lib", "Lib"]) == expected


def test_measure_from_the_command_line(tmp_path):
    (tmp_path / "a.py").write_text("if a: b = 1")
    ran = subprocess.run([sys.executable, "-m", "ldb", "measure", tmp_path / "a.py"], capture_output=True, text=True)
    assert ran.stdout.split() == ["sloc", "2", "cyc_complex", "1", "cog_complex", "1", "halstead_volume", "8.0"]


def test_measure_passes_over_links_pipes_and_environments(measure, tmp_path):
    os.mkfifo(tmp_path / "pipe.py")
    (tmp_path / "link.py").symlink_to(__file__)
    (tmp_path / "loop").symlink_to(tmp_path)
    assert measure({"a.py": "a", ".venv/b.py": "b"})["sloc"] == 1


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.py", None, "No such file"),
        ("a.txt", "a", "nothing to measure"),
        ("a.py", "def (", "(?s)--no-format.*a.py"),
        ("a.py", 2**24 + 1, "16 MiB"),
    ],
)
def test_measure_explains_bad_input(name, content, message, tmp_path):
    if content:
        (tmp_path / name).write_text(content if isinstance(content, str) else " " * content)
    with pytest.raises(UserError, match=message):
        main([str(tmp_path / name)])
