"""Writes run directories of simulated trials, for tests of the statistics and the report."""

import json
import random
from pathlib import Path

REPOSITORY = Path(__file__).parent.parent
DATE = "2027-01-02T12:00:00+00:00"
REFERENCE = {"sloc": 40, "cyc_complex": 8, "cog_complex": 10, "halstead_volume": 900.0}
API = ["parse", "Grid", "merge", "render", "Span", "split", "walk", "Options"]
LINES = [f"value_{n} = library.{name}(value_{n // 2})\n" for n in range(200) for name in API]
LANGUAGES = ["python", "rust", "python", "haskell", "rust", "typescript", "python"]
PAPER_PROBLEMS = [21, 14, 16, 11, 13, 11, 22, 13, 20, 20, 14, 22, 15, 20, 10]
NULLABLE = (
    "task problem condition language designer implementer model harness reason score passed total pass_rate "
    "simplicity metrics reference limit failed api key reported_model tokens cost seconds workspace "
    "reference_workspace transcript"
)


def row(**fields):
    base = {"phase": "use", "attempt": 1, "status": "scored", "flags": [], "reused": False, "date": DATE}
    names = ("phase", "condition", "task", "problem", "implementer", "attempt")
    made = dict.fromkeys(NULLABLE.split()) | base | fields
    return {"id": "-".join(str(made[name]) for name in names if made[name] is not None)} | made


def unfinished(trial, status="pending"):
    kept = ("id", "phase", "task", "problem", "condition", "attempt", "language", "implementer", "designer", "model")
    return row(**{name: trial[name] for name in kept}, status=status, reason="the sandbox did not start", date=None)


def library_rows(name, skill, condition="authored", problems=(4, 4, 4), implementers=1, attempts=3, seed=0):
    """Simplicity is `skill`, plus fixed effects of task and implementer, plus noise for each library and trial."""
    noise = random.Random(f"{name} {condition} {seed}")
    price, care = noise.uniform(0.1, 0.25), noise.uniform(0.52, 0.68)
    rows = []
    for index, size in enumerate(problems):
        task, ease = f"task-{index + 1:02}", random.Random(index).uniform(-0.2, 0.2)
        ease += random.Random(f"{name} {index}").gauss(0, 0.04) * (len(problems) > 3)
        shared = {"task": task, "language": LANGUAGES[index % len(LANGUAGES)], "harness": "mini-swe", "tokens": 50_000}
        for attempt in range(1, attempts + 1):
            luck = 0
            if condition == "authored":
                luck, shared["designer"] = noise.gauss(0, 0.03), name
                design = {"phase": "design", "model": name, "passed": 1, "total": 1, "cost": 30 * skill**2 * care}
                rows.append(row(**shared, **design, attempt=attempt, key=f"{name} {seed} {task} {attempt}"))
            for problem in range(size):
                for implementer in range(implementers):
                    simplicity = min(1, max(0.05, skill + ease + luck - 0.03 * implementer + noise.gauss(0, 0.08)))
                    passed = 10 if noise.random() < care else noise.randint(6, 9)
                    unused = condition != "none" and noise.random() < 0.15 * (1 - skill)
                    trial = row(
                        **shared,
                        problem=f"problem-{problem + 1:02}",
                        condition=condition,
                        attempt=attempt,
                        implementer=f"implementer-{implementer + 1}",
                        model="simulated",
                        score=(passed / 10) ** 2 * simplicity,
                        passed=passed,
                        total=10,
                        pass_rate=passed / 10,
                        simplicity=simplicity,
                        metrics={metric: round(value / simplicity) for metric, value in REFERENCE.items()},
                        reference=REFERENCE,
                        failed=[{"name": f"case {n}", "detail": f"expected {n}, got 0"} for n in range(passed, 10)],
                        flags=["library_unused"] * unused,
                        api=None if condition == "none" else sorted(noise.sample(API, 0 if unused else 3)),
                        cost=price * noise.uniform(0.5, 1.5),
                        seconds=120.0,
                    )
                    rows.append(trial | {"key": f"{name} {seed} {trial['id']}"})
    return rows


def baseline_rows(**size):
    return library_rows("production", 0.62, "production", **size) + library_rows("none", 0.46, "none", **size)


def puzzle_row(puzzle, understanding, path, herring, attempt=1, **more):
    scores = {"physical_understanding": understanding, "solution_path": path, "red_herring": herring}
    vote = {"judge": "simulated", "vote": 1, "reasons": {name: f"Simulated reason on {name}." for name in scores}}
    fields = {"has_decoys": True, "answer": f"Simulated answer to {puzzle}.", "votes": [vote | scores]} | scores | more
    return row(phase="puzzle", problem=puzzle, attempt=attempt, score=sum(scores.values()), **fields)


def puzzle_rows(name, skill, puzzles=12, attempts=2):
    noise = random.Random(name)
    rows = []
    for index in range(puzzles):
        chance = skill + random.Random(index).uniform(-0.25, 0.25)
        for attempt in range(1, attempts + 1):
            understanding, path = (sum(noise.random() < chance + more for _ in range(4)) / 2 for more in (0.15, 0))
            herring = int(noise.random() < chance)
            rows.append(puzzle_row(f"PUZZLE_{index + 1:03}", understanding, path, herring, attempt, cost=0.01))
    return rows


def write_run(directory, name, rows, sources=False, protocol=None, **manifest):
    benchmark = "puzzles" if rows[0]["phase"] == "puzzle" else "library"
    directory.mkdir(parents=True)
    if sources:
        rows = [trial | _write_sources(directory, trial) for trial in rows]
    aspects = {"prompts": {"design": "aa11", "use": "bb22"}, "scorer": "guarded"}
    if benchmark == "puzzles":
        aspects = {"puzzles": {trial["problem"]: "cc33" for trial in rows}, "judge": "simulated", "scorer": "rubric"}
    else:
        aspects["tasks"] = {trial["task"]: "dd44" for trial in rows}
    role = "solver" if benchmark == "puzzles" else "implementer"
    spend = {role: {name: sum(trial[name] or 0 for trial in rows) for name in ("tokens", "cost")}}
    base = {"format": 1, "benchmark": benchmark, "created": DATE, "name": name, "reference": False, "paper": False}
    base |= {"overrides": [], "protocol": aspects | (protocol or {}), "spend": spend}
    base["notices"] = ["Simulated data: no model produced these numbers."]
    (directory / "manifest.json").write_text(json.dumps(base | manifest))
    (directory / "trials.jsonl").write_text("".join(json.dumps(trial) + "\n" for trial in rows))
    return directory


def _write_sources(directory, trial):
    folders = {"workspace": (f"workspaces/{trial['id']}", trial["key"], (trial["metrics"] or REFERENCE)["sloc"])}
    if trial["phase"] == "use":
        problem = f"{trial['task']}-{trial['problem']}"
        folders["reference_workspace"] = (f"references/{problem}", problem, REFERENCE["sloc"])
    for folder, seed, length in folders.values():
        if not (directory / folder).exists():
            lines = random.Random(seed).choices(LINES, k=length)
            (directory / folder).mkdir(parents=True)
            (directory / folder / "main.py").write_text("import library\n\n" + "".join(lines))
    return {field: folder for field, (folder, _, _) in folders.items()} | {"transcript": f"logs/{trial['id']}.eval"}


def write_paper_sweep(directory, runs=13):
    """Each run has 45 designs and 2,178 trials of its own, and repeats both shared baselines."""
    size = {"problems": PAPER_PROBLEMS, "implementers": 3}
    baselines = baseline_rows(**size)
    for index in range(runs):
        name = f"Simulated designer {index + 1}"
        rows = library_rows(name, 0.68 - 0.27 * index / runs, **size)
        shared = [trial | {"reused": index > 0} for trial in baselines]
        write_run(directory / f"run-{index + 1:03}", name, rows + shared, sources=True)
