"""Plans a library run: loads and checks all that it needs, and says what must agree for a comparison."""

import functools
import itertools
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from ldb import UserError, cache
from ldb.agents import programs
from ldb.config import Harness
from ldb.inputs import unknown
from ldb.library import tasks, trials
from ldb.library.bench import AUTHORED, Bench
from ldb.library.config import Config
from ldb.library.environments import Environment
from ldb.library.grading import formatter_config
from ldb.library.results import SUBJECT_IMPLEMENTS
from ldb.library.setting import Library
from ldb.metrics import excluded
from ldb.plan import Obtain, Plan, Trial
from ldb.prompts import Prompt
from ldb.store import digest
from ldb.tree import Tree

VARIABLES = ("instruction", "library_name", "library_install", "workspace_dir", "runtime", "libraries")


def benches(config: Config) -> tuple[list[Bench], dict[str, Prompt]]:
    loaded = tasks.load(config.taskset)
    known = {name for task in loaded for name in task.libraries}
    for name in set(config.production) - known:
        raise UserError(f"production: {unknown('library', name, known)}")
    for task in loaded:
        if config.scorer.tool == "radon" and task.config.language != "python":
            raise UserError(f"scorer: radon measures only Python, and {task.name} is not; narrow taskset.tasks=[..]")
    chosen = config.prompts
    folder = cache.checkout(chosen.url, str(chosen.revision)) if chosen.url else None
    names = ("design", "use", "no_library")
    prompts = {name: Prompt(getattr(chosen, name), VARIABLES, "instruction", folder) for name in names}
    return [Bench(config, task, prompts, _supplied(config, loaded)) for task in loaded], prompts


def _supplied(config: Config, loaded: list[tasks.Task]) -> Library | None:
    if config.library is None:
        return None
    if len(loaded) > 1:
        names = ", ".join(task.name for task in loaded)
        raise UserError(f"library: a library is scored on one task; add taskset.tasks=[NAME], with one of {names}")
    [task] = loaded
    files = Tree.read(
        config.library.expanduser(), skip=lambda name: name == ".env" or excluded(name, task.design.excludes)
    )
    if not files.files:
        raise UserError(f"library: {config.library} is not a folder with files in it; give the library's own folder")
    return Library(task.language.package_name(files) or task.config.library_name, files.digest, files)


def plan(config: Config) -> Plan:
    everything, prompts = benches(config)
    obstacles = {bench: why for bench in everything if (why := obstacle(bench))}
    usable = [bench for bench in everything if bench not in obstacles]
    if not usable:
        raise UserError("\n".join(obstacles.values()))
    designs = AUTHORED in config.conditions and not config.library
    played = [name for name, agent in config.implementers.items() if agent.model.offline and not config.design_only]
    name, implementers = _subject(config)
    used = {"design": designs, "use": {*config.conditions} != {"none"}, "no_library": "none" in config.conditions}
    notices = [f"Not run: {why}" for why in obstacles.values()]
    if generated := [bench.task.name for bench in usable if bench.environment(None).kind == "generated image"]:
        notices.append(f"This sandbox needs an image, so one is made from the pins of {', '.join(generated)}.")
    if played and not config.model.offline:
        notices.append(f"No model implemented as `{', '.join(played)}`: the checked-in solutions were played.")
    agents = [*[config.designer] * designs, *(() if config.design_only else config.implementers.values())]
    harnesses = [agent.harness for agent in agents if not agent.model.offline]
    return Plan(
        name=name,
        trials=trials.listed(config, everything, obstacles, name),
        checks=[check for bench in usable for check in _checks(bench)],
        prepare=functools.partial(prepare, config, usable, harnesses),
        reference=(designs and config.model.offline) or len(played) == len(config.implementers),
        notices=notices,
        prompts={name: text for bench in everything for name, text in _rendered(bench, designs).items()},
        protocol={
            "tasks": {bench.task.name: _task_digest(bench, bench in obstacles) for bench in everything},
            "prompts": {name: prompt.digest for name, prompt in prompts.items() if used[name]},
            "implementers": implementers,
            "limits": config.limits.model_dump(exclude=None if designs else {"design"}),
            "scorer": config.scorer.name,
        },
        manifest={
            "paper": config.paper,
            "environments": {bench.task.name: bench.environment(None).kind for bench in everything},
            "sandbox": config.sandbox.provider,
            "harnesses": {harness.name: harness.version for harness in harnesses},
        },
    )


def prepare(config: Config, usable: list[Bench], harnesses: Sequence[Harness] = ()) -> None:
    config.sandbox.check()
    for harness in harnesses:
        programs.mounts(harness)
    environments = [bench.environment(production) for bench in usable for production in bench.productions]

    def build(environment: Environment) -> None:
        environment.box(testing=any(problem.cases is None for problem in environment.task.problems))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(build, environments))


def obstacle(bench: Bench) -> str | None:
    try:
        bench.environment(None).identity  # noqa: B018
    except UserError as missing:
        return f"{bench.task.name}: {missing}"
    return None


def _check(name: str, step: Callable[[Obtain], Awaitable[object]]) -> Trial:
    async def steps(trial: Trial, obtain: Obtain) -> None:
        await step(obtain)

    return Trial({"id": name}, steps)


def _checks(bench: Bench) -> list[Trial]:
    name = bench.task.name
    checks = [
        _check(f"{name} with {each.name}" if each else name, functools.partial(bench.probe, each))
        for each in bench.productions
    ]
    if bench.supplied:
        checks.append(_check(name, bench.supplied_library))
    for problem in () if bench.config.design_only else bench.task.problems:
        checks.append(_check(f"{name}/{problem.name}", functools.partial(bench.reference, problem)))
    return checks


def _rendered(bench: Bench, designs: bool) -> dict[str, str]:
    """Renders every prompt, and reads every solution that will be played, so that a fault shows before the run."""
    config, task = bench.config, bench.task
    prompts = {f"{task.name}/design": bench.prompt(None, None)} if designs else {}
    if designs and config.model.offline:
        bench.solution(None, AUTHORED)
    if "production" in config.conditions and not bench.production:
        raise UserError(
            f"{task.folder}/task.yaml: existing_libraries: has none; add one, or conditions=[authored,none]"
        )
    for problem, condition in () if config.design_only else itertools.product(task.problems, config.conditions):
        prompts[f"{task.name}/{problem.name}/{condition}"] = bench.prompt(problem, condition)
        bench.solution(problem, problem.reference)
        if any(agent.model.offline for agent in config.implementers.values()):
            bench.solution(problem, bench.arm(condition))
    return prompts


def _task_digest(bench: Bench, blocked: bool) -> str:
    task = bench.task
    problems = {
        problem.name: [
            problem.instruction,
            problem.starter_digest,
            problem.tests_digest,
            problem.settings.agent.timeout_sec,
            problem.stored and problem.stored.metrics,
            problem.solution(problem.reference).digest,
            str(formatter_config(problem, task.config.language)),
        ]
        for problem in task.problems
    }
    return digest([task.design.instruction, problems, blocked or bench.environment(bench.production).identity])


def _subject(config: Config) -> tuple[str, dict[str, str]]:
    """The name of what this run measures, and the implementers that other runs must share to be ranked with it."""
    panel = {name: f"{agent.title} [{digest(agent.identity)[:8]}]" for name, agent in config.implementers.items()}
    if config.library:
        return f"{config.library.resolve().name} (supplied library)", panel
    if AUTHORED in config.conditions:
        return config.designer.title, panel
    if config.conditions == ["production"] and list(panel) == ["same"]:
        return config.designer.title, SUBJECT_IMPLEMENTS
    return f"baselines ({', '.join(agent.title for agent in config.implementers.values())})", panel
