"""From the command line to a typed config, through Hydra."""

import argparse
import contextlib
import importlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

import hydra
from hydra.core.config_search_path import ConfigSearchPath
from hydra.core.config_store import ConfigStore
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from hydra.plugins.search_path_plugin import SearchPathPlugin
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from ldb import DATA, UserError, cache, secrets
from ldb.cli import COMMANDS
from ldb.config import Model, RunConfig
from ldb.inputs import read_text, read_yaml, unknown, validate
from ldb.tree import Tree

CONF = DATA / "conf"
NO_HEADER = "experiment: its file needs `# @package _global_` as its first line"

OmegaConf.register_new_resolver(
    "if_reference", lambda model, yes, no: yes if model == "reference" else no, replace=True
)


@dataclass(frozen=True)
class Composed:
    config: RunConfig
    resolved: dict[str, Any]
    overrides: list[str]


def parser(command: str, description: str) -> argparse.ArgumentParser:
    """The arguments of every command that takes overrides."""
    groups = "".join(f"\n  {group + '=':14} {', '.join(options)}" for group, options in choices([]).items())
    others = "".join(f"\n  ldb {name + ' ' + usage:22} {does}" for name, (usage, does) in COMMANDS.items())
    arguments = argparse.ArgumentParser(
        prog=f"ldb {command}".strip(),
        description=description,
        epilog=f"choices:{groups}\n\nOther overrides: attempts=, conditions=[..], taskset.root=, "
        "taskset.tasks=[..],\ntaskset.problems=[..], environment=, concurrency=, budget=, output_dir=, store=, "
        "and any key that --cfg prints." + ("" if command else f"\n\ncommands:{others}"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    arguments.add_argument("overrides", nargs="*", metavar="KEY=VALUE", help="such as model=opus harness=mini-swe")
    arguments.add_argument(
        "--config-dir",
        "-cd",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="your own configs, laid out like conf/; they win over bundled ones",
    )
    return arguments


def choices(folders: Sequence[Path]) -> dict[str, list[str]]:
    found: dict[str, set[str]] = {}
    for path in sorted(path for folder in (CONF, *folders) for path in folder.glob("*/*.yaml")):
        found.setdefault(path.parent.name, set()).add(path.stem)
    found.setdefault("judge", set()).update(found["model"] - {"reference"})
    return {group: sorted(options) for group, options in found.items()}


class UsersFirst(SearchPathPlugin):
    """With Hydra's own --config-dir, a user's file would silently lose to a bundled one of the same name."""

    folders: ClassVar[list[Path]] = []

    def manipulate_search_path(self, search_path: ConfigSearchPath) -> None:
        for folder in self.folders:
            search_path.prepend("user", f"file://{folder}")


@contextlib.contextmanager
def initialized(folders: Sequence[Path], conf: Path = CONF) -> Iterator[None]:
    """Hydra, ready to compose from the user's folders and then from `conf`."""
    from dotenv import find_dotenv, load_dotenv

    load_dotenv(find_dotenv(usecwd=True))  # Inspect would do it later, after keys and servers had been checked.
    UsersFirst.folders = [_clean_copy(folder) for folder in folders]
    Plugins.instance().register(UsersFirst)
    for name in choices(UsersFirst.folders)["model"]:  # Every model is a judge, unless judge/ has a file of its name.
        ConfigStore.instance().store(name, {"defaults": [{"/model@_here_": name}]}, group="judge")
    with hydra.initialize_config_dir(str(conf), job_name="ldb", version_base="1.3"):
        yield


def _clean_copy(folder: Path) -> Path:
    """Hydra overlooks a `# @package` line unless nothing comes before it, and reports bad YAML with a traceback."""
    if not folder.is_dir():
        raise UserError(f"--config-dir: {folder} is not a folder; give one that is laid out like conf/")
    files = {}
    for path in (*folder.glob("*/*.y*ml"), *folder.glob("hydra/*/*.y*ml")):
        if not isinstance(read_yaml(path), dict):
            raise UserError(f"{path}: should be a mapping of `key: value` lines")
        text = read_text(path)
        header = "".join(re.findall(r"^# *@package .*\n", text, re.MULTILINE)[:1])
        files[str(path.relative_to(folder).with_suffix(".yaml"))] = f"{header}{text}".encode()
    return cache.cached("configs", Tree(files).digest, Tree(files).write)


def quoted(override: str) -> str:
    """Quotes a value that Hydra's grammar would refuse or misread, such as a path with brackets or `${HOME}`."""
    key, equals, value = override.partition("=")
    if not equals and not key.startswith("~"):
        raise UserError(f"{unknown('command', key[:60], COMMANDS)}. An override is written KEY=VALUE; see ldb --help")
    literal = re.sub(r"(?<!\\)\$\{(?=[A-Z_][A-Z0-9_]*\})", r"\\${", value)
    if literal == value and not re.fullmatch(r".*(name|revision|root|dir|store)=[\d._eE-]+", override):
        with contextlib.suppress(HydraException, RecursionError):
            OverridesParser.create().parse_override(override)
            return override
    if value.startswith(("'", '"')):
        return f"{key}={literal}"
    return f"{key}='" + literal.replace("'", "\\'") + "'"


def compose(overrides: Sequence[str]) -> Composed:
    """Call inside `initialized`. Nothing is written."""
    overrides = [quoted(override) for override in overrides]
    return typed(raw(overrides), overrides)


def raw(overrides: Sequence[str], *, with_hydra: bool = False) -> DictConfig:
    try:
        return hydra.compose("config", list(_with_panels(overrides)), return_hydra_config=with_hydra)
    except (HydraException, OmegaConfBaseException, ValueError, RecursionError) as error:
        raise UserError(_explained(error, overrides)) from None


def _with_panels(overrides: Sequence[str]) -> Iterator[str]:
    """`judge=[opus,sol]` is a panel. Hydra would merge the two files into one model."""
    for override in overrides:
        panel = re.fullmatch(r"judge=\[(.*)\]", override)
        yield "judge=[]" if panel else override
        for name in re.findall(r"[\w.-]+", panel[1]) if panel else ():
            yield f"+model@judge.{re.sub(r'[.-]', '_', name)}={name}"


def typed(composed: DictConfig, overrides: Sequence[str]) -> Composed:
    try:
        resolved: Any = OmegaConf.to_container(composed, resolve=True, throw_on_missing=True)
    except MissingMandatoryValue as error:
        raise UserError(f"config: {error.full_key} has no value; add {error.full_key}=... to the command") from None
    except OmegaConfBaseException as error:
        reason = str(error).split("\n")[0]
        raise UserError(f"config: {error.full_key}: {reason}. For the text itself, write \\${{...}}") from None
    if "experiment" in resolved:
        raise UserError(NO_HEADER)
    module = f"ldb.{resolved['benchmark']}.config"
    config = validate(importlib.import_module(module).Config, resolved, "config")
    for model in _models(config):
        secrets.remember(os.environ.get(model.key or "", "").strip(), model.server)
    return Composed(config, resolved, list(overrides))


def _models(value: Any) -> Iterator[Model]:
    if isinstance(value, Model):
        yield value
    elif isinstance(value, dict) or hasattr(value, "model_fields_set"):
        for inner in dict(value).values():
            yield from _models(inner)


def _explained(error: Exception, overrides: Sequence[str]) -> str:
    groups, said = choices(UsersFirst.folders), str(error)
    if isinstance(error, MissingConfigException) and error.missing_cfg_file:
        group, _, option = error.missing_cfg_file.rpartition("/")
        return f"{group}: {unknown('choice', option, error.options or groups.get(group, ()))}"
    if needed := re.search(r"You must specify '(\w+)'", said):
        options = ", ".join(groups.get(needed[1], ()))
        return f"this experiment spends money, so it needs an explicit {needed[1]}=. Valid choices: {options}"
    if "maximum recursion" in said and "full_key: defaults" in said:
        return NO_HEADER
    if "Ambiguous value" in said or "Sweep parameters" in said:
        return "an override has several values: add -m to sweep over them, or write a list as KEY=[a,b]"
    if refused := re.search(r"Could not (?:override|append to config\. An item is already at) '([^']+)'", said):
        return _no_such_key(refused[1], said, overrides, groups)
    return f"config: {said.partition('See https://hydra.cc')[0].strip()}"


def _no_such_key(key: str, said: str, overrides: Sequence[str], groups: dict[str, list[str]]) -> str:
    if "already at" in said:
        return f"{key}: is already set; leave out the +"
    if key in groups:
        return f"{key}: this benchmark has no such choice; leave it out, or choose another benchmark="
    node: Any = OmegaConf.to_container(raw([each for each in overrides if each.split("=")[0] in groups]))
    parts = key.split(".")
    while len(parts) > 1 and isinstance(node.get(parts[0]), dict):
        node = node[parts.pop(0)]
    valid = {*node, *(groups if len(parts) == key.count(".") + 1 else ())} - {"hydra"}
    return f"{key}: {unknown('key', parts[0], valid)}. To add a key that the files leave out, write +{key}=..."
