"""A task's environment, with or without a production library: what identifies it, and the sandboxes made from it."""

import codecs
import shlex
import threading
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ldb import UserError, cache
from ldb.config import Limits
from ldb.inputs import read_text
from ldb.library import behavior
from ldb.library.config import Config
from ldb.library.tasks import Production, Task
from ldb.sandbox import native
from ldb.sandbox.box import Box, Mount, on_disk
from ldb.sandbox.image import Recipe
from ldb.sandbox.image_tools import NoBuilder
from ldb.store import digest
from ldb.tree import Tree

if TYPE_CHECKING:
    from inspect_ai.util import SandboxEnvironmentSpec

OFFLINE = {"UV_OFFLINE": "1", "CARGO_NET_OFFLINE": "true", "npm_config_offline": "true"}
"""Published images expect a network at times. Told that there is none, their tools use what they have cached."""
TEST_TOOLS = f"uvx {shlex.join(f'--with={pin}' for pin in behavior.PUBLISHED_TEST_SET)} pytest --version"
"""Gives a generated image what published ones have for behavior.sh."""


@dataclass(eq=False)
class Environment:
    config: Config
    task: Task
    production: Production | None
    _boxes: dict[bool, Box] = field(default_factory=dict)
    _building: threading.RLock = field(default_factory=threading.RLock)

    @cached_property
    def kind(self) -> str:
        """`native`, `image` (from the task's Dockerfile) or `generated image` (from its language's, with its pins)."""
        asked, provider = self.config.environment, self.config.sandbox.provider
        if asked == "native" and provider != "bwrap":
            raise UserError(
                f"environment: `native` needs bubblewrap, and the sandbox here is {provider}. "
                "Leave environment= out, or see `ldb doctor` for how to get bubblewrap."
            )
        if asked == "native" or (asked == "auto" and provider == "bwrap" and not self.task.dockerfile):
            return "native"
        return "image" if self.task.dockerfile else "generated image"

    @cached_property
    def identity(self) -> str:
        """Known without building anything. Raises UserError when this machine lacks the task's toolchain."""
        toolchain = self.task.language.toolchain(self.task) if self.kind == "native" else self._dockerfile
        pins = replace(self._files, files={name: _as_typed(data) for name, data in self._files.files.items()})
        return digest([self.kind, toolchain, pins.digest, self.production and self.production.digest])

    def box(self, *, testing: bool = False) -> Box:
        """Builds the environment, the first time. A `testing` one also has the tools that published tests ask for."""
        with self._building:
            if testing not in self._boxes:
                self._boxes[testing] = self._native(testing) if self.kind == "native" else self._image(testing)
            return self._boxes[testing]

    def sandbox(
        self, limits: Limits, variables: dict[str, str], library: Tree | None, *tools: Mount, testing: bool = False
    ) -> "SandboxEnvironmentSpec":
        changes = limits.model_dump(include={"cpus", "memory_mb", "storage_mb"}, exclude_none=True)
        if library is not None and self.config.sandbox.mounts:
            changes["library"] = str(on_disk(library))
        return self.config.sandbox.spec(self.box(testing=testing).plus(*tools, **variables).model_copy(update=changes))

    @cached_property
    def _files(self) -> Tree:
        return Tree.read(self.task.folder / "environment")

    @cached_property
    def _dockerfile(self) -> str:
        if self.task.dockerfile:
            return read_text(self.task.dockerfile)
        return self.task.language.dockerfile(self.task, self.config.sandbox.base_images.get(self.task.config.language))

    def _native(self, testing: bool) -> Box:
        if testing:
            return behavior.with_test_tools(self.box(), self.task)
        box = self.task.language.native(self.task, self.production)
        return native.without(box, self.task.folder.parent, self.config.store)

    def _image(self, testing: bool) -> Box:
        origin = str(self.task.dockerfile or f"the Dockerfile generated for {self.task.name}")
        recipe = Recipe(origin, self._dockerfile, self._files)
        if self.production:
            source = self.production.config
            clone = cache.checkout(source.clone, str(source.ref)) if source.clone else None
            script = self.task.language.image_setup(self.production)
            recipe = replace(recipe, library=clone, script=script, addition=f", plus {self.production.name}")
        if testing and not self.task.dockerfile:
            recipe = replace(recipe, script=f"{recipe.script}\n{TEST_TOOLS}", addition=f"{recipe.addition}, for tests")
        try:
            box = self.config.sandbox.box(recipe)
        except NoBuilder as error:
            raise UserError(f"{self.task.name} runs from an image. {error}{self._way_round()}") from None
        return box.plus(**OFFLINE)

    def _way_round(self) -> str:
        if self.config.sandbox.provider != "bwrap":
            return ""
        if self.task.config.language == "python":
            return " Or add environment=native, which needs none of them: it installs the task's pins with uv."
        return f" Or add environment=native, to use this machine's own {self.task.config.language} toolchain."


def _as_typed(data: bytes) -> bytes:
    """Without what an editor or a checkout adds by itself, which must not make paid work run again."""
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").rstrip() + b"\n"
