"""A task's environment, with or without a production library: what identifies it, and the sandboxes made from it."""

import threading
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from ldb import UserError
from ldb.config import Limits
from ldb.library import behavior
from ldb.library.config import Config
from ldb.library.tasks import Production, Task
from ldb.sandbox import native
from ldb.sandbox.box import Box, Mount, on_disk
from ldb.store import digest
from ldb.tree import Tree

if TYPE_CHECKING:
    from inspect_ai.util import SandboxEnvironmentSpec


@dataclass(eq=False)
class Environment:
    config: Config
    task: Task
    production: Production | None
    _boxes: dict[bool, Box] = field(default_factory=dict)
    _building: threading.RLock = field(default_factory=threading.RLock)  # type: ignore[valid-type]

    @property
    def kind(self) -> str:
        if self.config.environment == "auto":
            return "image" if self.task.dockerfile else "native"
        return self.config.environment

    @cached_property
    def identity(self) -> str:
        """Known without building anything. Raises UserError when this machine lacks the task's toolchain."""
        toolchain = self.task.language.toolchain(self.task) if self.kind == "native" else None
        pins = Tree.read(self.task.folder / "environment").digest
        return digest([self.kind, toolchain, pins, self.production and self.production.digest])

    def box(self, *, testing: bool = False) -> Box:
        """Builds the environment, the first time. A `testing` one also has the tools that published tests ask for."""
        with self._building:
            if testing not in self._boxes:
                if self.kind == "image":
                    raise UserError(f"{self.task.name}: images cannot be built yet; use environment=native")
                if testing:
                    self._boxes[testing] = behavior.with_test_tools(self.box(), self.task)
                else:
                    box = self.task.language.native(self.task, self.production)
                    self._boxes[testing] = native.without(box, self.task.folder.parent, self.config.store)
            return self._boxes[testing]

    def sandbox(
        self, limits: Limits, variables: dict[str, str], library: Tree | None, *tools: Mount, testing: bool = False
    ) -> "SandboxEnvironmentSpec":
        changes = limits.model_dump(include={"cpus", "memory_mb", "storage_mb"}, exclude_none=True)
        if library is not None and self.config.sandbox.mounts:
            changes["library"] = str(on_disk(library))
        return self.config.sandbox.spec(self.box(testing=testing).plus(*tools, **variables).model_copy(update=changes))
