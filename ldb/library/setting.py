"""Where an agent works or a solution is graded: an environment, a brief, and perhaps an authored library."""

import shlex
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ldb.config import Limits
from ldb.library.environments import Environment
from ldb.library.tasks import Brief, Problem
from ldb.plan import Fault
from ldb.sandbox import shell
from ldb.sandbox.box import Mount
from ldb.store import Entry
from ldb.tree import Tree

if TYPE_CHECKING:
    from inspect_ai.util import SandboxEnvironmentSpec

DESIGN_SECONDS = 14_400
USE_SECONDS = 3_600


@dataclass(frozen=True, eq=False)
class Library:
    """An authored library: designed in this run, or supplied by the user."""

    name: str
    digest: str
    source: Entry | Tree
    installed: Entry | None = None

    @property
    def failure(self) -> str | None:
        assert self.installed
        result = self.installed.result
        return None if result["installs"] else f"the library does not install: {result['why'][-500:]}"

    def files(self) -> Tree:
        return self.source if isinstance(self.source, Tree) else self.source.workspace()


@dataclass(frozen=True, eq=False)
class Setting:
    environment: Environment
    brief: Brief
    library: Library | None = None

    @cached_property
    def limits(self) -> Limits:
        """The config's limits; where it has none, those of task.toml; failing that, the paper's clock."""
        phases, toml = self.environment.config.limits, self.brief.settings
        chosen, seconds = (
            (phases.use, USE_SECONDS) if isinstance(self.brief, Problem) else (phases.design, DESIGN_SECONDS)
        )
        own = toml.environment.model_dump(include={"cpus", "memory_mb", "storage_mb"})
        own["seconds"] = float(toml.agent.timeout_sec or seconds)
        return chosen.model_copy(update={name: value for name, value in own.items() if getattr(chosen, name) is None})

    @cached_property
    def identity(self) -> dict[str, Any]:
        brief = self.brief
        return {
            "environment": self.environment.identity,
            "starter": brief.starter_digest
            if isinstance(brief, Problem)
            else [brief.excludes, brief.settings.environment.env],
            "library": self.library and [self.library.name, self.library.digest],
            "sizes": [self.limits.cpus, self.limits.memory_mb, self.limits.storage_mb],
        }

    def sandbox(self, *tools: Mount, testing: bool = False) -> "SandboxEnvironmentSpec":
        library = self.library.files() if self.library else None
        return self.environment.sandbox(
            self.limits, self.brief.settings.environment.env, library, *tools, testing=testing
        )

    def furniture(self) -> Tree:
        """The files that a new sandbox lacks."""
        tree = self.brief.starter().under("workspace") if isinstance(self.brief, Problem) else Tree()
        if self.library and not self.environment.config.sandbox.mounts:
            tree |= self.library.files().under("library")
        return tree | self.built()

    def built(self) -> Tree:
        """What installing the authored library adds to a sandbox."""
        return self.library.installed.workspace() if self.library and self.library.installed else Tree()

    async def furnish(self, extra: Tree | None = None, then: str = "") -> None:
        """Lays out the starter files and connects them to the library."""
        production = self.environment.production
        scripts = []
        if isinstance(self.brief, Problem):
            own = self.environment.task.language.setup(self.library.name if self.library else None, production)
            scripts = [own, self.brief.setup]
        steps = [f"bash -ec {shlex.quote(script)} setup /workspace /library || exit" for script in scripts if script]
        tree = self.furniture() | (extra or Tree())
        if (tree.files or steps or then) and (ran := await shell.put(tree, "\n".join([*steps, then]))).code:
            raise Fault(f"the workspace could not be set up: {ran.said}")
