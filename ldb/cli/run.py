"""`ldb [overrides]`: one run, or with -m a sweep."""

import importlib.metadata

from omegaconf import OmegaConf

from ldb import UserError
from ldb.cli import compose, sweep
from ldb.cli.job import Job, confirm, new_directory
from ldb.secrets import scrub


def main(argv: list[str]) -> int:
    parser = compose.parser("", "Runs an evaluation. With no arguments: an offline demonstration that needs no key.")
    parser.add_argument("--multirun", "-m", action="store_true", help="sweep over comma-separated values")
    parser.add_argument(
        "--cfg", "-c", nargs="?", const="job", choices=["job"], help="print the composed config, and stop"
    )
    parser.add_argument("--version", action="version", version=f"ldb {importlib.metadata.version('ldb')}")
    arguments = parser.parse_intermixed_args(argv)
    with compose.initialized(arguments.config_dir):
        runs, several = sweep.chosen(arguments.overrides, arguments.multirun)
        if arguments.cfg:
            print(scrub("---\n".join(OmegaConf.to_yaml(run.typed().resolved) for run in runs)), end="")
            return 0
        if several:
            return sweep.Sweep(runs).start()
        job = Job(runs[0].typed())
    print(scrub(job.describe()), flush=True)
    job.check()
    confirm([job])
    return _run(job)


def _run(job: Job) -> int:
    from ldb.cli.report import write_reports

    directory = job.config.output_dir or new_directory(job.plan.name)
    stopped: BaseException | None = None
    try:
        job.run(directory)
    except (UserError, KeyboardInterrupt) as error:
        stopped = error
    if job.written:
        table = write_reports([directory], directory)
        nothing_to_show = stopped and not any(trial.scored for trial in job.plan.trials)
        print("" if nothing_to_show else f"\n{table}", f"Output: {directory}", sep="\n", flush=True)
    if stopped:
        raise stopped
    for reason, count in job.unfinished().most_common(5):
        print(f"{count} unfinished: {reason}")
    return 0 if job.complete else 1
