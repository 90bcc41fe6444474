"""Imported by the fork server: whatever a run would spend seconds importing, before it does any work."""

import gc
import importlib
import importlib.metadata
import pkgutil

import anthropic.resources  # noqa: F401
import openai.resources.chat
import openai.resources.responses  # noqa: F401
import runner  # noqa: F401
import scipy.special  # noqa: F401
from hydra.core.plugins import Plugins
from inspect_ai.model import get_model_info

import ldb

for module in pkgutil.walk_packages(ldb.__path__, "ldb."):
    if module.name != "ldb.__main__":
        importlib.import_module(module.name)
for name in ("anthropic", "openai", "openrouter"):
    importlib.import_module(f"inspect_ai.model._providers.{name}")
for extension in importlib.metadata.entry_points(group="inspect_ai"):
    extension.load()
get_model_info("openai/gpt-4")
Plugins.instance()
gc.freeze()
