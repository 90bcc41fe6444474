"""The commands that call no model, on small and large inputs."""

import importlib.util
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import fabricate

from benchmarks.timing import ldb, timed

PEERS = """
import ast, pathlib, sys
from cognitive_complexity.api import get_cognitive_complexity
from radon.metrics import h_visit_ast
from radon.raw import analyze
from radon.visitors import ComplexityVisitor
for path in pathlib.Path(sys.argv[1]).rglob("*.py"):
    text = path.read_text()
    tree = ast.parse(text)
    analyze(text), ComplexityVisitor.from_ast(tree).total_complexity, h_visit_ast(tree)
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            get_cognitive_complexity(node)
"""


def report(folder: Path) -> Iterator[str]:
    for runs in (13, 130):
        fabricate.write_paper_sweep(folder / str(runs), runs)
        timing = ldb(folder, "report", str(runs))
        yield f"{runs} simulated runs of the paper's size: {timing}, {timing.megabytes:.0f} MB resident"


def measure(folder: Path) -> Iterator[str]:
    """On the Python files of an installed package."""
    package = Path(importlib.util.find_spec("openai").origin).parent
    shutil.copytree(package, folder / "code", ignore=shutil.ignore_patterns("__pycache__"))
    files = list(folder.rglob("*.py"))
    lines = sum(path.read_bytes().count(b"\n") for path in files)
    ours, theirs = ldb(folder, "measure", "code", "--no-format"), timed([sys.executable, "-c", PEERS, "code"], folder)
    yield (
        f"the openai package, {len(files):,} files and {lines:,} lines: ldb {ours}; radon and cognitive-complexity "
        f"{theirs}; {theirs.wall / ours.wall:.1f} times faster"
    )


def others(folder: Path) -> Iterator[str]:
    ldb(folder, "store=warm", "attempts=1", "taskset.problems=[id_pool,agenda,build_waves]")  # Builds the environments.
    for title, arguments, status in (
        ("--help", ["--help"], 0),
        ("a config error", ["model=opsu"], 2),
        ("plan", ["plan"], 0),
        ("the demonstration", [], 0),
        ("the demonstration again", [], 0),
        ("verify, after it", ["verify"], 0),
        ("the puzzle demonstration", ["benchmark=puzzles"], 0),
        ("the puzzle demonstration again", ["benchmark=puzzles"], 0),
        ("store", ["store"], 0),
        ("doctor", ["doctor"], 0),
    ):
        yield f"{title}: {ldb(folder, *arguments, status=status)}"
