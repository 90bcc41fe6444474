"""Chooses the sandbox provider, gets an image to it, and describes a Box to it."""

import functools
import importlib.util
import json
import os
import re
import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from ldb import UserError, cache
from ldb.inputs import Strict
from ldb.sandbox import compose, image_tools, image_tree, launch
from ldb.sandbox.box import Box
from ldb.sandbox.image import Recipe

if TYPE_CHECKING:
    from inspect_ai.util import SandboxEnvironmentSpec

REMOTE = {"k8s": "k8s_sandbox", "modal": "inspect_sandboxes", "daytona": "inspect_sandboxes"}
ENGINE, COMPOSE, KERNEL = (25, 0), (2, 24), (5, 12)
"""What Inspect asks for before it shows a host's folder to a container."""


class Sandbox(Strict):
    name: Literal["auto", "bwrap", "docker", "k8s", "modal", "daytona"]
    base_images: dict[str, str | None] = Field(default_factory=dict)
    """By language, for tasks without a Dockerfile."""
    registry: str | None = None
    runtime: str | None = None

    @property
    def provider(self) -> str:
        if self.name == "auto":
            return "docker" if launch.obstacle() else "bwrap"
        return self.name

    @property
    def mounts(self) -> bool:
        """Whether a Box's library appears by itself. Elsewhere it has to be copied in."""
        return self.provider not in REMOTE

    def check(self) -> None:
        if self.name == "k8s" and not self.registry:
            raise UserError("sandbox.registry: name the repository that the cluster pulls from, as in HOST/team/ldb")
        if why := obstacle(self.provider):
            also = f"{launch.obstacle()} Docker would serve instead, but: " if self.name == "auto" else ""
            raise UserError(f"No sandbox can start, and nothing runs without one. {also}{why}")

    def box(self, recipe: Recipe) -> Box:
        """Builds the image, the first time, and puts it where this provider finds it."""
        if self.provider == "bwrap":
            return image_tree.box(recipe)
        if self.provider == "docker":
            name = image_tools.build("docker", recipe)
            return Box(image=name, library=str(_library(name)) if recipe.adds else None)
        if self.provider == "k8s":
            return Box(image=image_tools.push(recipe, str(self.registry)))
        return Box(image=str(recipe.context()))  # Modal and Daytona build it themselves.

    def spec(self, box: Box) -> "SandboxEnvironmentSpec":
        from inspect_ai.util import ComposeConfig, SandboxEnvironmentSpec

        name = self.provider
        if name == "bwrap":
            import ldb.sandbox.bwrap  # noqa: F401 - registers the provider

            return SandboxEnvironmentSpec(name, box)
        if name == "docker":
            from ldb.sandbox import docker

            name, config = docker.NAME, compose.docker(box, docker.project(), _engine()["NCPU"])
        elif name == "k8s":
            config = compose.k8s(box, self.runtime)
        else:
            config = compose.modal(box) if name == "modal" else compose.daytona(box)
        return SandboxEnvironmentSpec(name, ComposeConfig.model_validate(config))


def _library(image: str) -> Path:
    """A copy of the image's /library, to mount read-only in its place."""
    return cache.cached("libraries", image, lambda to: image_tools.unpack("docker", image, to, "library")) / "library"


@functools.cache
def _engine() -> dict[str, Any]:
    works, said = image_tools.ask("docker", "version")
    if not works:
        raise UserError(f"{said}. Install Docker, start it, and check that `docker version` works without sudo.")
    return dict(json.loads(cache.host("docker", "info", "--format", "{{json .}}", remedy="Restart Docker.")))


def _docker_obstacle() -> str | None:
    try:
        engine = _engine()
    except UserError as error:
        return str(error)
    works, compose_version = image_tools.ask("docker", "compose", "version", "--short")
    for what, found, wanted in (
        ("Docker Engine", engine.get("ServerVersion", "none"), ENGINE),
        ("Docker Compose", compose_version if works else "none", COMPOSE),
        ("Linux under Docker", engine.get("KernelVersion", "none"), KERNEL),
    ):
        if tuple(map(int, re.findall(r"\d+", found)[:2])) < wanted:
            return f"{what} {wanted[0]}.{wanted[1]} or newer is needed, and this machine has {found}: install it."
    return None


def obstacle(provider: str) -> str | None:
    """Why a provider cannot be used and how to mend that, or None. No remote service is contacted."""
    if provider == "bwrap":
        return launch.obstacle()
    if provider == "docker":
        return _docker_obstacle()
    if not importlib.util.find_spec(REMOTE[provider]):
        python = " on Python 3.12 or 3.13" if provider != "k8s" and sys.version_info < (3, 12) else ""
        ways = f'`pip install ".[{provider}]"`, or for ./run `scripts/setup {provider}`'
        return f"Its provider is not installed. In ldb's folder{python}, run {ways}."
    if provider == "k8s" and not shutil.which("helm"):
        return "helm is not installed: put version 3.13 or newer on PATH."
    variables, file, remedy = {
        "k8s": ("KUBECONFIG KUBERNETES_SERVICE_HOST", ".kube/config", "set KUBECONFIG to your cluster's config"),
        "modal": ("MODAL_TOKEN_ID MODAL_CONFIG_PATH", ".modal.toml", "run `modal setup`"),
        "daytona": ("DAYTONA_API_KEY DAYTONA_JWT_TOKEN", None, "set DAYTONA_API_KEY"),
    }[provider]
    if not any(map(os.environ.get, variables.split())) and not (file and (Path.home() / file).exists()):
        return f"You are not signed in: {remedy}."
    return None


def diagnosis() -> list[tuple[str, bool, str]]:
    """For each way to run trials: its name, whether it works, and a detail or the remedy."""

    def provider(title: str, name: str, detail: str) -> tuple[str, bool, str]:
        why = obstacle(name)
        return title, why is None, why or detail

    try:
        builder = True, image_tools.builder()
    except UserError as error:
        builder = False, str(error)
    return [
        provider("bubblewrap", "bwrap", str(launch.program())),
        provider("docker", "docker", "the engine answers"),
        ("image builder", *builder),
        *(provider(name, name, "installed and configured; the service was not contacted") for name in REMOTE),
    ]
