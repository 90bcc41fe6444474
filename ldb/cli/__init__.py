"""The commands. Each is a module with `main(argv) -> int`, imported only when it is called."""

import importlib
import os
import signal
import sys

from ldb import UserError

COMMANDS = {
    "plan": ("[overrides]", "trials to run and to reuse, keys needed, estimated cost"),
    "report": ("DIR...", "one leaderboard over runs and sweeps"),
    "verify": ("[overrides]", "check a task set against its own solutions"),
    "measure": ("PATH", "the four metrics of a file or folder"),
    "review": ("GIT_REF", "what this checkout's changes do to each experiment"),
    "judge": ("COMMAND", "test a puzzle judge on controls, or against people's grades"),
    "store": ("[--prune]", "the store's size; remove what no run refers to"),
    "doctor": ("", "what this machine can run, and how to get the rest"),
}


def main(argv: list[str] | None = None) -> int:
    """Exits with 0 when complete, 1 when incomplete, 2 for something that the user must mend, 130 when interrupted."""
    argv = sys.argv[1:] if argv is None else argv
    command, rest = (argv[0], argv[1:]) if argv and argv[0] in COMMANDS else ("run", argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return int(importlib.import_module(f"ldb.cli.{command}").main(rest))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UserError, OSError) as error:
        print(f"ldb: {explained(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("ldb: interrupted; the same command carries on from here", file=sys.stderr)
        return 130


def explained(error: Exception) -> str:
    from ldb.secrets import scrub

    if isinstance(error, OSError):
        where = f"{error.filename}: " if error.filename else ""
        return scrub(f"{where}{error.strerror or error}. Mend that and run again; finished work is in the store.")
    return scrub(str(error))
