"""Checks a task set: its solutions pass, a program that does nothing does not, and its stored metrics agree."""

import functools

from ldb import metrics
from ldb.library import plan as planning
from ldb.library import solving
from ldb.library.bench import AUTHORED, Bench
from ldb.library.config import PUBLISHED, Config
from ldb.library.rows import Graded
from ldb.library.schemas import NO_LIBRARY
from ldb.library.setting import Library, Setting
from ldb.library.tasks import Problem
from ldb.library.trials import unavailable
from ldb.plan import Fault, Obtain, Plan, Trial
from ldb.tree import Tree


def plan(config: Config) -> Plan:
    benches, _ = planning.benches(config.model_copy(update={"scorer": PUBLISHED, "paper": False, "library": None}))
    trials = []
    for bench in benches:
        task = bench.task
        if obstacle := planning.obstacle(bench):
            trials.append(unavailable({"id": "toolchain"}, obstacle))
            continue
        for problem in task.problems:
            arms = [
                arm for arm in (*task.libraries, NO_LIBRARY, AUTHORED) if (problem.folder / "solution" / arm).is_dir()
            ]
            steps = {arm: functools.partial(_passes, bench, problem, arm) for arm in {problem.reference, *arms}}
            steps["doing nothing"] = functools.partial(_nothing_fails, bench, problem)
            trials += [Trial({"id": f"{task.name}/{problem.name}: {name}"}, steps[name]) for name in sorted(steps)]
    usable = [bench for bench in benches if not planning.obstacle(bench)]
    return Plan("verify", trials, {}, True, {}, functools.partial(planning.prepare, config, usable))


async def _graded(bench: Bench, setting: Setting, solution: Tree, obtain: Obtain, is_reference: bool = False) -> Graded:
    which: list[object] = [bench.task.name, setting.brief.folder.name]
    [solved] = await obtain(solving.reference_stage("solve", setting, solution, which))
    return await bench.grade(setting, solved, obtain, is_reference=is_reference)


async def _passes(bench: Bench, problem: Problem, arm: str, trial: Trial, obtain: Obtain) -> None:
    library = None
    if arm == AUTHORED:
        design = bench.setting(bench.task.design, None)
        [designed] = await obtain(
            solving.reference_stage("design", design, bench.solution(None, arm), [bench.task.name, 1])
        )
        library = await bench.install(Library(bench.library_name, designed.result["digest"], designed), obtain)
        if library.failure:
            raise Fault(library.failure)
    setting = bench.setting(problem, bench.task.libraries.get(arm), library)
    graded = await _graded(bench, setting, bench.solution(problem, arm), obtain, is_reference=True)
    tests, measure = graded.tests, graded.measures[0]
    faults = [measure["unmeasured"]]
    if not 0 < tests["passed"] == tests["total"]:
        first = "".join(f" ({each['name']}: {each['detail']})" for each in tests["failed"][:1])
        faults.append(f"passes {tests['passed']} of {tests['total']} tests{first}")
    if arm == problem.reference and problem.stored and measure["metrics"]:
        ours, stored = measure["metrics"], problem.stored.metrics
        differences = [
            f"{name} is {ours[name]}, stored {stored[name]}"
            for name in stored
            if abs(ours[name] - stored[name]) > 0.005
        ]
        if differences and metrics.FORMATTERS[bench.task.config.language].published_version not in graded.formatter:
            differences.append(f"with {graded.formatter}, not the published formatter, so runs measure afresh")
        faults += [f"static_reference.json: {', '.join(differences)}"] if differences else []
    if any(faults):
        raise Fault("; ".join(filter(None, faults)))
    trial.row["reason"] = f"{tests['passed']} of {tests['total']} tests, {measure['metrics']['sloc']} lines"


async def _nothing_fails(bench: Bench, problem: Problem, trial: Trial, obtain: Obtain) -> None:
    """The starter files, and an empty file for each source file that the reference adds."""
    added = bench.solution(problem, problem.reference).files.keys() - problem.starter().files.keys()
    empty = Tree({name: b"" for name in added if name.endswith(metrics.SUFFIXES[bench.task.config.language])})
    tests = (await _graded(bench, bench.setting(problem, None), empty, obtain)).tests
    if tests["passed"] and tests["passed"] == tests["total"]:
        raise Fault(f"passes all {tests['total']} tests; make them check the program's output")
    trial.row["reason"] = f"{tests['passed']} of {tests['total']} tests"
