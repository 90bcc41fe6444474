"""Chooses the sandbox provider, and describes a Box to it."""

from typing import TYPE_CHECKING, Literal

from ldb import UserError
from ldb.inputs import Strict
from ldb.sandbox import launch
from ldb.sandbox.box import Box

if TYPE_CHECKING:
    from inspect_ai.util import SandboxEnvironmentSpec


class Sandbox(Strict):
    name: Literal["auto", "bwrap"]

    @property
    def provider(self) -> str:
        return "bwrap"

    @property
    def mounts(self) -> bool:
        """Whether a Box's library appears by itself. Elsewhere it has to be copied in."""
        return True

    def check(self) -> None:
        if obstacle := launch.obstacle():
            raise UserError(f"No sandbox can start, and nothing runs without one. {obstacle}")

    def spec(self, box: Box) -> "SandboxEnvironmentSpec":
        from inspect_ai.util import SandboxEnvironmentSpec

        import ldb.sandbox.bwrap  # noqa: F401 - registers the provider

        return SandboxEnvironmentSpec("bwrap", box)
