"""`ldb plan`: what a run would do, without doing any of it."""

from ldb.cli import compose, sweep
from ldb.cli.job import Job
from ldb.secrets import scrub


def main(argv: list[str]) -> int:
    parser = compose.parser("plan", "Shows the trials to run and to reuse, the keys needed and the estimated cost.")
    parser.add_argument("--multirun", "-m", action="store_true", help="sweep over comma-separated values")
    arguments = parser.parse_intermixed_args(argv)
    with compose.initialized(arguments.config_dir):
        runs, several = sweep.chosen(arguments.overrides, arguments.multirun)
        planned = sweep.Sweep(runs) if several else Job(runs[0].typed())
    print(scrub("\n".join([planned.describe(), *planned.missing_keys()])))
    return 0
