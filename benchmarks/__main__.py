"""`python -m benchmarks [NAME...]` measures ldb's overhead, beside its peers where it has them. Use an idle machine."""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))  # The scripted server, the miniature task, the Docker engine.

from benchmarks import commands, harbor, scale

MEASURES = {
    "trivial": harbor.trivial,
    "pytest": harbor.published_style,
    "agents": scale.agents,
    "harnesses": scale.harnesses,
    "paper": scale.paper,
    "report": commands.report,
    "measure": commands.measure,
    "commands": commands.others,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(MEASURES)}; by default all")
names = parser.parse_args().names or list(MEASURES)
if unknown := set(names) - set(MEASURES):
    parser.error(f"no measure named {', '.join(unknown)}")
print(
    f"{os.cpu_count()} cores, {platform.platform()}, Python {platform.python_version()}, load {os.getloadavg()[0]:.2f}"
)
for name in names:
    with tempfile.TemporaryDirectory() as scratch:
        for line in MEASURES[name](Path(scratch)):
            print(f"{name:9} {line}", flush=True)
