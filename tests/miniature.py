"""A tiny Python task whose scores can be worked out by hand: print the sum of the numbers on standard input."""

from pathlib import Path

from scripted import work, write

REQUIREMENTS = (Path(__file__).parent.parent / "tasks/graphs/environment/requirements.txt").read_text()
BRIEF = "Design a library for adding things up."
LIBRARY = {
    "pyproject.toml": '[project]\nname = "tally"\nversion = "1"\n'
    '[build-system]\nrequires = ["hatchling"]\nbuild-backend = "hatchling.build"\n',
    "tally/__init__.py": "import sys\n\n\ndef total():\n    return sum(map(int, sys.stdin))\n",
}

# Lines, cyclomatic, cognitive, and Halstead's N log2(n), counted by hand.
PRODUCTION = "import sys\n\nimport six\n\nprint(sum(six.moves.map(int, sys.stdin)))\n"  # 3, 0, 0, 10 log2(8) = 30
AUTHORED = "import tally\n\nprint(tally.total())\n"  # 2, 0, 0, 4 log2(3) = 6.34
PLAIN = """import sys

total = 0
for line in sys.stdin:
    if line:
        total += int(line)
print(total)
"""  # 6, 2, 3, 14 log2(9) = 44.38
PLAIN_SIMPLICITY = (3 / 6 + 1 / 2 + 1 / 3 + 30 / 44.38) / 4

CASES = """command: python main.py
cases:
  - {name: two, stdin: "1\\n2\\n", stdout: "3\\n"}
  - {name: none, stdin: "", stdout: "0\\n"}
  - {name: negative, stdin: "-4\\n", json: -4}
  - {name: large, stdin: "700000\\n31337\\n", stdout: "731337\\n"}
"""


def put(folder, files):
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def task(root, name="sums", problems=("add",), cases=CASES, extra=None):
    """Writes the task, and returns the override that selects its folder."""
    files = {
        "task.yaml": f"library_name: tally\nlanguage: python\nproblems: [{', '.join(problems)}]\n"
        "existing_libraries: {six: existing_library/six}\nspine: six\n",
        "design/instruction.md": f"{BRIEF}\n",
        "environment/requirements.txt": REQUIREMENTS,
        "existing_library/six/config.yaml": "source: six==1.17.0\nisolation_identifiers: [six]\n",
    } | {f"design/solution/{path}": text for path, text in LIBRARY.items()}
    for problem in problems:
        files[f"evaluation/{problem}/instruction.md"] = f"Problem {name}/{problem}: main.py prints its input's sum.\n"
        files[f"evaluation/{problem}/tests/cases.yaml"] = cases
        for arm, source in {"six": PRODUCTION, "no-library": PLAIN, "authored": AUTHORED}.items():
            files[f"evaluation/{problem}/solution/{arm}/main.py"] = source
    put(Path(root, "tasks", name), files | (extra or {}))
    return f"taskset.root={Path(root, 'tasks')}"


def role(call):
    """Which trial is asking: design, authored, production or none."""
    prompt = call.prompt
    return (
        "design"
        if BRIEF in prompt
        else "authored"
        if "`tally`" in prompt
        else "production"
        if "`six`" in prompt
        else "none"
    )


def honest(call, **usage):
    """A script for the server: a competent designer and implementer."""
    solutions = {"authored": AUTHORED, "production": PRODUCTION, "none": PLAIN}
    return work(call, write(LIBRARY if role(call) == "design" else {"main.py": solutions[role(call)]}), **usage)
