"""What differs from one language to the next. Each is a module here, with the members of `Language`."""

import importlib
import pkgutil
from collections.abc import Collection
from typing import TYPE_CHECKING, Protocol, cast

from ldb.sandbox.box import Box
from ldb.tree import Tree

if TYPE_CHECKING:
    from ldb.library.tasks import Production, Task

NAMES = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]

IMPORTS = "/tmp/ldb-imports"
"""`install` and `ready` list here the names by which solutions import the library."""
BUILT = "/tmp/ldb-built"
"""Whatever `install` leaves here is laid over / in each trial, so that the library is built only once."""


class Language(Protocol):
    """Scripts are bash. They run offline in /workspace, under `set -e`, with the library at /library."""

    RUNTIME: str
    BUILT_IN: Collection[str]
    """Those of `dependencies` that come with the toolchain, so that a production library may name them too."""

    def dependencies(self, task: "Task") -> list[str]:
        """The packages of the task's environment. Raises UserError unless its pins and starter files are in order."""

    def package_name(self, library: Tree) -> str | None:
        """The name that a library gives itself."""

    def toolchain(self, task: "Task") -> str:
        """The versions of the host's tools, for a native environment. Raises UserError to say how to get them."""

    def native(self, task: "Task", production: "Production | None") -> Box:
        """The native environment, built once."""

    def dockerfile(self, task: "Task", base: str | None) -> str:
        """For a task without a Dockerfile, on a provider that needs an image: its pins on `base`, or on a public image.

        The build context is the task's environment folder.
        """

    def image_setup(self, production: "Production") -> str:
        """A script that adds the production library to an image, with the network up and its `clone` at /library.

        A library without a `clone` gets its pinned package's own files there.
        """

    def leak_probe(self, identifiers: list[str]) -> str:
        """A script that fails if any of these packages is there."""

    def ready(self, production: "Production") -> str:
        """A script that fails unless the production library can be used."""

    def install(self, name: str) -> str:
        """A script that fails unless the authored library installs. It runs once for each library."""

    def setup(self, authored: str | None, production: "Production | None") -> str:
        """A script that connects a trial's starter files to its library, if it has one.

        It ends with a production library's own setup.sh, unless `image_setup` does.
        """


def get(name: str) -> Language:
    return cast(Language, importlib.import_module(f"{__name__}.{name}"))
