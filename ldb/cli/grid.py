"""From one command line to the runs that it stands for, by Hydra's override grammar."""

import itertools
import math
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf, open_dict

from ldb import UserError
from ldb.cli import compose
from ldb.secrets import scrub
from ldb.store import digest

MOST_RUNS = 1000
SHARED = ("output_dir", "store", "budget")
_TOO_MANY = f"a sweep has at most {MOST_RUNS:,} runs; split it into several, which share their work through the store"

# conf/hydra/launcher/ gives the plugins better defaults under their usual names, and keeps their schemas.
warnings.filterwarnings("ignore", r"\s*'hydra/launcher/\w+' is validated against ConfigStore schema")


@dataclass(frozen=True)
class Point:
    """One run's overrides."""

    overrides: tuple[str, ...]
    varied: tuple[str, ...] = ()
    """Those that tell it from the sweep's other runs."""

    @property
    def label(self) -> str:
        return scrub(_unescaped(" ".join(self.varied))) or "run"

    @property
    def folder(self) -> str:
        """Such as `model-opus_harness-codex`. A name that had to be changed to be safe ends in a hash."""
        plain = "_".join(each.lstrip("+").replace("=", "-", 1) for each in self.varied) or "run"
        safe = re.sub(r"[^a-z0-9._-]+", "-", scrub(_unescaped(plain)).lower())[:100].strip("-.")
        return safe if safe == plain else f"{safe}-{digest(self.varied)[:6]}"

    def composed(self) -> tuple[DictConfig, DictConfig]:
        """The run's own config and Hydra's, both unresolved."""
        config = compose.raw(self.overrides, with_hydra=True)
        hydra = config.hydra
        with open_dict(config):
            del config["hydra"]
        return config, hydra


def command(overrides: Sequence[str]) -> Point:
    """The command line, not yet expanded."""
    for override in overrides:
        key = _key(override)
        if re.match(r"hydra[./](?!launcher|sweeper\.params|mode$|searchpath$)", key):
            raise UserError(f"{key}: ldb does not use it. Of Hydra's settings, set hydra/launcher; or set output_dir=")
    return Point(tuple(compose.quoted(_names_as_text(override)) for override in overrides))


def expand(point: Point) -> list[Point]:
    """Every combination of the point's sweeps. Call inside `compose.initialized`."""
    parser = OverridesParser.create(GlobalHydra.instance().config_loader())
    last = {override.partition("=")[0]: override for override in point.overrides}
    try:
        sweeps = [each for each in parser.parse_overrides(list(last.values())) if each.is_sweep_override()]
        sizes = []
        for sweep in sweeps:
            key = sweep.key_or_group
            if key in SHARED or key.startswith("hydra"):
                raise UserError(f"{key}: a sweep has only one; give one value, in quotes if it holds a comma")
            if not sweep.is_discrete_sweep():
                raise UserError(f"{key}: a sweep needs a list of values; write a,b or range(...) or glob(...)")
            sizes.append(len(list(itertools.islice(sweep.sweep_string_iterator(), MOST_RUNS + 1))))
            if not sizes[-1]:
                raise UserError(f"{sweep.input_line}: stands for no value at all; see ldb --help for the choices")
        if math.prod(sizes) > MOST_RUNS:
            raise UserError(_TOO_MANY)
        [combinations] = BasicSweeper.split_arguments(sweeps, None)
    except HydraException as error:
        raise UserError(f"overrides: {str(error).partition('See https://hydra.cc')[0].strip()}") from None
    points = []
    for combination in combinations:
        chosen = {override.partition("=")[0]: override for override in combination}
        overrides = tuple((last | chosen).values())
        points.append(Point(overrides, (*point.varied, *combination)))
    return list(dict.fromkeys(points))


def declared(point: Point, hydra: DictConfig) -> list[Point]:
    """The point's runs under an experiment's `hydra.sweeper.params`. The command line wins over them."""
    if hydra.sweeper.get("_target_") != f"{BasicSweeper.__module__}.BasicSweeper":
        raise UserError("hydra/sweeper: ldb plans every run before it starts, so it takes only `basic`; leave it out")
    params: Any = OmegaConf.to_container(hydra.sweeper)
    given = {_key(override) for override in point.overrides}
    added = [
        f"{key}={'null' if values is None else values}"
        for key, values in (params.get("params") or {}).items()
        if _key(key) not in given
    ]
    return expand(Point((*command(added).overrides, *point.overrides), point.varied)) if added else [point]


def limited(points: list[Any]) -> None:
    if len(points) > MOST_RUNS:
        raise UserError(_TOO_MANY)


def _unescaped(text: str) -> str:
    """Hydra writes a swept `llama3:8b` with a backslash before the colon, which would also hide an address's key."""
    return re.sub(r"\\(\W)", r"\1", text)


def _key(override: str) -> str:
    return override.partition("=")[0].lstrip("+~")


def _names_as_text(override: str) -> str:
    """Hydra would read `model.name=1.10,1.20` as two numbers, and sweep over 1.1 and 1.2."""
    listed = re.fullmatch(r"([^=]*(?:name|revision|version|root))=([\w./:-]+(?:,[\w./:-]+)+)", override)
    if not listed:
        return override
    values = [
        f"'{value}'" if re.fullmatch(r"[\d._eE-]+", value) or not value.isascii() else value
        for value in listed[2].split(",")
    ]
    return f"{listed[1]}={','.join(values)}"
