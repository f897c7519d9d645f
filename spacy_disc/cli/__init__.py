"""The `spacy-disc` command. Each subcommand imports spaCy only when it runs, so that --help is quick."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence

from ..conversation.errors import InputError
from . import annotate, cluster, convert, evaluate
from .terminal import one_line_warnings, report


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="spacy-disc",
        description="Recover dropped pronouns and reply structure in Chinese conversations.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (annotate, convert, evaluate, cluster):
        command.add_to(commands)
    args = parser.parse_args(arguments)
    # Leaving by an exception lets a half-written output and a copy of standard input be removed.
    previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with one_line_warnings():
            return args.run(args)
    except InputError as error:
        report(error)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush complains
        return 141
    except KeyboardInterrupt:
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous)
