"""`ldb verify`: checks a task set, and calls no model."""

from ldb.cli import compose
from ldb.cli.job import Job


def main(argv: list[str]) -> int:
    parser = compose.parser("verify", "Checks that references pass, doing nothing does not, and stored metrics agree.")
    arguments = parser.parse_intermixed_args(argv)
    with compose.initialized(arguments.config_dir):
        job = Job(compose.compose(arguments.overrides), planner="verify")
    try:
        if not job.complete:
            job.execute(job.store.root)
    finally:
        job.store.close()
    for trial in job.plan.trials:
        print(f"{'ok  ' if trial.scored else 'FAIL'} {trial.row['id']}: {trial.row['reason']}")
    failed = job.unfinished().total()
    print(f"{len(job.plan.trials) - failed} of {len(job.plan.trials)} checks hold.")
    return 1 if failed else 0
