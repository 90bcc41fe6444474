"""One task under one config: the steps of its design and use trials."""

import functools
from dataclasses import replace
from functools import cached_property
from typing import Any

from ldb import UserError, metrics
from ldb.config import Agent
from ldb.library import grading, rows, solving
from ldb.library.config import PUBLISHED, Config, Scorer
from ldb.library.environments import Environment
from ldb.library.rows import Graded
from ldb.library.schemas import NO_LIBRARY
from ldb.library.setting import Library, Setting
from ldb.library.tasks import Problem, Production, Task
from ldb.plan import Fault, Obtain, Trial
from ldb.prompts import Prompt
from ldb.spend import Spender
from ldb.store import Entry
from ldb.tree import Tree

AUTHORED = "authored"


class Bench:
    def __init__(self, config: Config, task: Task, prompts: dict[str, Prompt], supplied: Library | None) -> None:
        self.config, self.task, self.supplied, self._prompts = config, task, supplied, prompts
        self.scorers: list[Scorer] = [config.scorer, PUBLISHED] if config.paper else [config.scorer]
        chosen = [task.libraries[name] for name in config.production if name in task.libraries]
        self.production = chosen[0] if chosen else task.libraries.get(str(task.config.spine))
        self.environment = functools.cache(lambda production: Environment(config, task, production))
        self.setting = functools.cache(
            lambda brief, production, library=None: Setting(self.environment(production), brief, library)
        )
        self.prompt = functools.cache(self._prompt)
        self.solution = functools.cache(self._solution)
        self.libraries: dict[int, Library] = {}
        """By attempt, as each becomes known."""
        self._references: dict[Problem, Graded] = {}

    @property
    def library_name(self) -> str:
        return self.supplied.name if self.supplied else self.task.config.library_name

    def _prompt(self, problem: Problem | None, condition: str | None) -> str:
        name, names = self.task.config.library_name, list(self.task.dependencies)
        if condition == "production" and self.production:
            name, config = self.production.name, self.production.config
            names += [name, *config.dependent_libraries, *config.related_dependencies]
        elif condition == AUTHORED:
            name = self.library_name
            names.append(name)
        template = "design" if problem is None else "no_library" if condition == "none" else "use"
        return self._prompts[template].render(
            instruction=(problem or self.task.design).instruction,
            library_name=name,
            library_install="/library",
            workspace_dir="/workspace",
            runtime=self.task.language.RUNTIME,
            libraries=", ".join(sorted({f"`{name}`" for name in names}, key=lambda n: (n.lower(), n))) or "none",
        )

    def _solution(self, problem: Problem | None, arm: str) -> Tree:
        folder = problem.folder / "solution" / arm if problem else self.task.design.folder / "solution"
        if not (solution := Tree.read(folder)).files:
            needs = "it is the problem's reference" if problem and arm == problem.reference else "`reference` plays it"
            raise UserError(
                f"{folder}: is missing or empty, and {needs}. Add it, or narrow conditions= or the task set"
            )
        return solution

    def arm(self, condition: str) -> str:
        """The folder under solution/ that the reference implementer plays."""
        if condition == "production" and self.production:
            return self.production.name
        return NO_LIBRARY if condition == "none" else AUTHORED

    @cached_property
    def productions(self) -> list[Production | None]:
        """Those whose environments this run needs. None is the task's own environment."""
        if self.config.design_only:
            return [None]
        references = [self.task.libraries.get(problem.reference) for problem in self.task.problems]
        chosen = self.production if "production" in self.config.conditions else None
        return list(dict.fromkeys([None, *references, chosen]))

    async def probe(self, production: Production | None, obtain: Obtain) -> dict[str, Any]:
        [entry] = await obtain(grading.probe_stage(self.setting(self.task.problems[0], production)))
        return entry.result

    async def install(self, library: Library, obtain: Obtain) -> Library:
        [installed] = await obtain(grading.install_stage(Setting(self.environment(None), self.task.design, library)))
        return replace(library, installed=installed)

    async def design(self, attempt: int, spender: Spender | None, trial: Trial, obtain: Obtain) -> None:
        setting, which = self.setting(self.task.design, None), [self.task.name, attempt]
        if spender:
            stage = solving.agent_stage(
                "design", setting, self.config.designer, self.prompt(None, None), spender, which
            )
        else:
            stage = solving.reference_stage("design", setting, self.solution(None, AUTHORED), which)
        [designed] = await obtain(stage)
        rows.record(trial, designed)
        library = await self.install(Library(self.library_name, designed.result["digest"], designed), obtain)
        self.libraries[attempt] = library
        rows.designed(trial, designed, library.failure)

    async def use(
        self,
        problem: Problem,
        condition: str,
        agent: Agent,
        attempt: int,
        spender: Spender | None,
        trial: Trial,
        obtain: Obtain,
    ) -> None:
        library = None
        if condition == AUTHORED:
            library = await self.supplied_library(obtain) if self.supplied else self.libraries[attempt]
        if library and library.failure:
            reference = await self.reference(problem, obtain)
            return rows.without_library(trial, library.failure, reference)
        setting = self.setting(problem, self.production if condition == "production" else None, library)
        which = [self.task.name, problem.name, attempt]
        if spender:
            stage = solving.agent_stage("solve", setting, agent, self.prompt(problem, condition), spender, which)
        else:
            stage = solving.reference_stage("solve", setting, self.solution(problem, self.arm(condition)), which)
        [solved] = await obtain(stage)
        rows.record(trial, solved)
        graded, reference = await self.grade(setting, solved, obtain), await self.reference(problem, obtain)
        rows.score(trial, graded, reference, self.yardsticks(problem, reference))

    async def supplied_library(self, obtain: Obtain) -> Library:
        assert self.supplied
        library = await self.install(self.supplied, obtain)
        if failure := library.failure:
            raise Fault(f"library={self.config.library}: {failure}")
        return library

    async def grade(self, setting: Setting, solved: Entry, obtain: Obtain, *, is_reference: bool = False) -> Graded:
        probed = await self.probe(setting.environment.production, obtain)
        installed = setting.library and setting.library.installed
        imports = (installed.result if installed else probed)["imports"]
        measures = [grading.measure_stage(setting, solved, each, probed["formatter"], imports) for each in self.scorers]
        *measured, tested = await obtain(*measures, grading.test_stage(setting, solved, is_reference=is_reference))
        return Graded(solved, tested.result, [entry.result for entry in measured], probed["formatter"])

    async def reference(self, problem: Problem, obtain: Obtain) -> Graded:
        if problem not in self._references:
            setting = self.setting(problem, self.task.libraries.get(problem.reference))
            solution = self.solution(problem, problem.reference)
            [solved] = await obtain(solving.reference_stage("solve", setting, solution, [self.task.name, problem.name]))
            graded = await self.grade(setting, solved, obtain, is_reference=True)
            if not graded.tests["passed"]:
                raise Fault("the reference passes no test here")
            if None in self.yardsticks(problem, graded):
                raise Fault(f"the reference cannot be measured: {graded.measures[0]['unmeasured']}")
            self._references[problem] = graded
        return self._references[problem]

    def yardsticks(self, problem: Problem, reference: Graded) -> list[Any]:
        """The stored metrics stand in only where they would have been measured the same way."""
        published = metrics.FORMATTERS[self.task.config.language].published_version in reference.formatter
        return [
            problem.stored.metrics
            if problem.stored and published and scorer.tool == "tree-sitter"
            else measure["metrics"]
            for scorer, measure in zip(self.scorers, reference.measures, strict=True)
        ]
