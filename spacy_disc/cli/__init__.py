"""The `spacy-disc` command. Each subcommand imports spaCy only when it runs, so that --help is quick."""

import argparse
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from ..conversation.errors import InputError
from . import annotate, cluster, convert, evaluate, train
from .terminal import one_line_warnings, report


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0, 1 after a fault, 130 after an interrupt, or 141 for a closed pipe."""
    parser = argparse.ArgumentParser(
        prog="spacy-disc",
        description="Recover dropped pronouns and reply structure in Chinese conversations.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (annotate, convert, evaluate, train, cluster):
        command.add_to(commands)
    args = parser.parse_args(arguments)
    try:
        with _signals_as_exits(), one_line_warnings():
            return args.run(args)
    except InputError as error:
        report(error)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush complains
        return 141
    except KeyboardInterrupt:
        return 130


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """Leaving by an exception ends the workers and removes temporary files. What nohup ignores stays so."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    previous = {each: signal.getsignal(each) for each in numbers if signal.getsignal(each) != signal.SIG_IGN}

    def leave(number: int, _: object) -> NoReturn:
        for each in previous:  # a terminal and its shell each send one, and the second must not interrupt
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    for each in previous:
        signal.signal(each, leave)
    try:
        yield
    finally:
        for each, handler in previous.items():
            signal.signal(each, handler)
