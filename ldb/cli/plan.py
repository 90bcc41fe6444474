"""`ldb plan`: what a run would do, without doing any of it."""

from ldb.cli import compose
from ldb.cli.job import Job
from ldb.secrets import scrub


def main(argv: list[str]) -> int:
    parser = compose.parser("plan", "Shows the trials to run and to reuse, the keys needed and the estimated cost.")
    arguments = parser.parse_intermixed_args(argv)
    with compose.initialized(arguments.config_dir):
        job = Job(compose.compose(arguments.overrides))
    print(scrub("\n".join([job.describe(), *job.missing_keys()])))
    return 0
