"""`ldb judge`: tests a puzzle judge on controls, against people's grades, and against its own other votes."""

import argparse
import json
import shutil
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from ldb import UserError, rundir, stats
from ldb.cli import compose
from ldb.cli.job import Job, confirm, new_directory
from ldb.inputs import read_text, read_with, validate
from ldb.plan import Row
from ldb.puzzles import agreement, sheet
from ldb.puzzles.controls import RIGHT
from ldb.puzzles.judging import LEVELS
from ldb.puzzles.puzzle import Puzzle
from ldb.puzzles.results import ASPECTS
from ldb.report import runs
from ldb.secrets import scrub

SHOWN = 5


def main(argv: list[str]) -> int:
    if argv[:1] == ["controls"]:
        return _controls(argv[1:])
    parser = argparse.ArgumentParser(prog="ldb judge", description="Judges a puzzle judge.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("controls", help="run a judge on answers whose right grade is known")
    export = commands.add_parser("export", help="write runs' answers as a blind spreadsheet for people to grade")
    export.add_argument("--output", type=Path, default=Path("grades.csv"), metavar="CSV", help="default: %(default)s")
    export.add_argument("--sample", type=int, metavar="N", help="only so many answers, the same ones every time")
    compare = commands.add_parser("compare", help="read that spreadsheet back, and compare it with the judge")
    compare.add_argument("sheet", type=Path, metavar="SHEET", help="the graded .csv, .tsv or .xlsx file")
    votes = commands.add_parser("agreement", help="how well a panel's votes agree, and where they split")
    for command in export, compare, votes:
        command.add_argument("runs", nargs="+", type=Path, metavar="DIR", help="a run, or a folder that holds runs")
    arguments = parser.parse_args(argv)
    found = _puzzle_runs(arguments.runs)
    if arguments.command == "export":
        _export(found, arguments.output, arguments.sample)
    elif arguments.command == "compare":
        _compare(found, arguments.sheet)
    else:
        _agreement(found)
    return 0


def _controls(argv: list[str]) -> int:
    parser = compose.parser("judge controls", "Runs a judge on answers whose right grade is known. Exits 1 if it errs.")
    arguments = parser.parse_intermixed_args(argv)
    with compose.initialized(arguments.config_dir):
        composed = compose.compose(["benchmark=puzzles", *arguments.overrides])
    if composed.config.benchmark != "puzzles":
        raise UserError("benchmark: only puzzles have a judge; leave it out")
    job = Job(composed, planner="controls")
    directory = job.config.output_dir or new_directory("controls")
    if (directory / "trials.jsonl").exists():
        raise UserError(f"output_dir: {directory} holds a run; choose another folder")
    print(scrub(job.describe()), flush=True)
    job.check()
    confirm([job])
    (directory / "logs").mkdir(parents=True, exist_ok=True)
    try:
        job.store.enrol(directory)
        if not job.complete:
            job.execute(directory)
    finally:
        _save(job, directory)
        job.store.close()
    rows = [trial.row for trial in job.plan.trials]
    by_control = stats.group(rows, "control")
    lines = [_outcome(name, by_control[name]) for name in RIGHT if name in by_control]
    _table(["Control", "Right grade", "Mean total", "Right", "Verdict"], lines)
    for reason, count in job.unfinished().most_common(SHOWN):
        _say(f"{count} unfinished: {reason}")
    print(f"Each answer and the judge's reasons are in controls.jsonl.\nOutput: {directory}")
    return 0 if all(row["right"] for row in rows) else 1


def _save(job: Job, directory: Path) -> None:
    trials = job.plan.trials
    fields = ("id", "control", "problem", "status", "reason", "right", "score", *ASPECTS, "flags", "answer", "votes")
    lines = (json.dumps({name: trial.row[name] for name in fields}) + "\n" for trial in trials)
    rundir.write_text(directory / "controls.jsonl", "".join(lines))
    rundir.write_text(directory / "stages.json", json.dumps([key for trial in trials for key in trial.stages]))
    for trial in trials:
        for name, source in trial.files.items():
            shutil.copyfile(source, directory / name)


def _outcome(control: str, rows: list[Row]) -> list[object]:
    graded = stats.scored(rows)
    wrong = [row["problem"] for row in graded if not row["right"]]
    faults = [f"FAIL on {', '.join(wrong[:SHOWN])}{', ...' * (len(wrong) > SHOWN)}"] if wrong else []
    faults += [f"no grade for {len(rows) - len(graded)}"] if len(graded) < len(rows) else []
    mean = _figure(stats.mean_of(row["score"] for row in graded), 2)
    return [
        control,
        RIGHT[control].words,
        mean,
        f"{len(graded) - len(wrong)} of {len(rows)}",
        "; ".join(faults) or "ok",
    ]


def _puzzle_runs(paths: list[Path]) -> list[runs.Run]:
    found = [run for run in runs.load(paths) if run.manifest.benchmark == "puzzles"]
    if not found:
        raise UserError(f"{paths[0]}: holds no puzzle run; give the output_dir of one with benchmark=puzzles")
    for run in found:
        run.require(run.rows, {"problem", "attempt", "key", "answer", "votes"}, scored=list(ASPECTS))
    return found


def _judged(run: runs.Run) -> list[Row]:
    """Empty answers and refusals are scored by rule, and say nothing of the judge."""
    return [row for row in stats.scored(run.rows) if row["votes"]]


def _export(found: list[runs.Run], output: Path, sample: int | None) -> None:
    answers: dict[str, tuple[Puzzle, str]] = {}
    for run in found:
        path = run.directory / "manifest.json"
        saved = (validate(Puzzle, each, path) for each in read_with(path, json.loads).get("puzzles", ()))
        puzzles = {puzzle.problem_id: puzzle for puzzle in saved}
        for name in {row["problem"] for row in run.rows} - puzzles.keys():
            raise UserError(f"{path}: puzzles: has no '{name}'; {runs.REMEDY}")
        answers |= {sheet.answer_id(row): (puzzles[row["problem"]], row["answer"]) for row in _judged(run)}
    if not answers:
        raise UserError(f"{found[0].directory}: no answer has been judged; finish the run first")
    if sample is not None and sample < 1:
        raise UserError("--sample: should be at least 1")
    if output.suffix.lower() != ".csv":
        raise UserError(f"--output: {output} will be CSV; end its name with .csv")
    if output.exists():
        raise UserError(f"--output: {output} exists, and may hold grades; remove it, or choose another name")
    chosen = {name: answers[name] for name in sorted(answers)[:sample]}
    levels = output.with_suffix(".levels.md")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(sheet.write(chosen), encoding="utf-8", errors="replace", newline="")
    levels.write_text(read_text(LEVELS), encoding="utf-8")
    print(f"Wrote {len(chosen)} of {len(answers)} answers to {output}, and the levels to grade by to {levels}.")


def _compare(found: list[runs.Run], path: Path) -> None:
    judges: dict[str, dict[str, Row]] = defaultdict(dict)
    for run in found:
        protocol = run.manifest.protocol
        title = f"{protocol['judge']}, scorer {protocol['scorer']}"
        title += f", prompt {protocol['prompts']['judge'][:8]}" if "judge" in protocol["prompts"] else ""
        judges[title] |= {sheet.answer_id(row): row for row in _judged(run)}
    people = sheet.read(path, {sheet.answer_id(row) for run in found for row in run.rows})
    print(f"{sum(map(bool, people.values()))} of the sheet's {len(people)} answers are graded.")
    for judge, rows in judges.items():
        both = [(grades, rows[name]) for name, grades in people.items() if name in rows]
        pairs = {
            aspect: [(round(grades[aspect], 2), round(row[aspect], 2)) for grades, row in both if aspect in grades]
            for aspect in ASPECTS
        }
        _say(f"\nJudge: {judge}")
        columns = ["Score", "Answers", "Exact", "Kappa", "Linear", "Quadratic", "Ordinal alpha", "Judge - people"]
        _table(columns, [[aspect, len(own), *map(_figure, _figures(own))] for aspect, own in pairs.items()])
        for aspect, own in pairs.items():
            if own:
                _confusion(aspect, own)


def _figures(pairs: list[agreement.Pair]) -> list[float | None]:
    kappas = [agreement.kappa(pairs, weights) for weights in agreement.WEIGHTS]
    bias = stats.mean_of(judge - person for person, judge in pairs)
    return [agreement.exact(pairs), *kappas, agreement.alpha(pairs), bias]


def _confusion(aspect: str, pairs: list[agreement.Pair]) -> None:
    counts = Counter(pairs)
    given, judged = (sorted(set(side)) for side in zip(*pairs, strict=True))
    lines = [[f"people {person:g}", *(counts[person, judge] for judge in judged)] for person in given]
    _table([aspect, *(f"judge {judge:g}" for judge in judged)], lines)


def _agreement(found: list[runs.Run]) -> None:
    panels = {run: rows for run in found if (rows := [row for row in _judged(run) if len(row["votes"]) > 1])}
    if not panels:
        raise UserError(f"{found[0].directory}: no answer has two votes; run it with votes=3 or judge=panel")
    for run, rows in panels.items():
        _say(
            f"\n{run.manifest.name}, judged by {run.manifest.protocol['judge']}: {len(rows)} answers with several votes"
        )
        units = {aspect: [[vote[aspect] for vote in row["votes"]] for row in rows] for aspect in ASPECTS}
        lines = [
            [aspect, _figure(agreement.exact(own)), _figure(agreement.alpha(own))] for aspect, own in units.items()
        ]
        _table(["Score", "Unanimous", "Ordinal alpha"], lines)
        cast = stats.group((vote for row in rows for vote in row["votes"]), "judge")
        means = [[judge, len(own), f"{fmean(map(_total, own)):.2f}"] for judge, own in cast.items()]
        _table(["Judge", "Valid votes", "Mean total"], means)
        _splits([row for row in rows if "split" in row["flags"]])


def _splits(rows: list[Row]) -> None:
    """Widest first."""
    lines = []
    for row in sorted(rows, key=lambda row: min(map(_total, row["votes"])) - max(map(_total, row["votes"]))):
        votes = [f"{vote['judge']} " + "+".join(f"{vote[aspect]:.3g}" for aspect in ASPECTS) for vote in row["votes"]]
        lines.append([row["problem"], row["attempt"], f"{row['score']:.3g}", ", ".join(votes)])
    if lines:
        _table(["Split on", "Attempt", "Score", "Votes"], lines)


def _total(vote: Row) -> float:
    return float(sum(vote[aspect] for aspect in ASPECTS))


def _figure(value: float | None, digits: int = 4) -> str:
    return "n/a" if value is None else f"{value:z.{digits}f}"


def _table(header: Sequence[str], lines: Sequence[Sequence[object]]) -> None:
    cells = [[str(cell) for cell in line] for line in (header, *lines)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    print()
    for line in cells:
        _say("  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip())


def _say(text: str) -> None:
    """Names come from users' files, so nothing that a terminal would obey gets through."""
    print("".join(character if character.isprintable() or character == "\n" else " " for character in text))
