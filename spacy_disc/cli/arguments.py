"""The flags that several commands share."""

import argparse
from collections.abc import Sequence
from typing import Any

from ..formats.reading.options import COLUMN_ROLES, DATE_ORDERS, Options


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", default="zh_fast", help="zh_fast (default), zh_accurate, or any pipeline's name or path"
    )


def add_hardware(parser: argparse.ArgumentParser) -> None:
    """--processes and --gpu-id."""
    parser.add_argument(
        "--processes", type=positive, default=1, metavar="N", help="worker processes (default: 1)"
    )
    add_gpu(parser)


def add_gpu(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--gpu-id", type=int, default=-1, metavar="ID", help="run on this GPU (default: -1, the CPU)"
    )


def add_restoring(parser: argparse.ArgumentParser) -> None:
    """The flags that change disc_inserter's settings. One that is not given is None."""
    restoring = parser.add_argument_group("restored text")
    restoring.add_argument(
        "--threshold", type=_probability, metavar="P", help="write only pronouns with at least this score"
    )
    wording = restoring.add_mutually_exclusive_group()
    wording.add_argument(
        "--standalone",
        action="store_true",
        default=None,
        help="write the earlier phrases that each utterance needs to be read alone, and not its pronouns",
    )
    wording.add_argument(
        "--names",
        action="store_true",
        default=None,
        help="write whom a pronoun stands for, where that is known",
    )
    restoring.add_argument(
        "--certainty",
        type=_probability,
        metavar="P",
        help="write only names and phrases with at least this score",
    )
    restoring.add_argument(
        "--no-commands",
        dest="commands",
        action="store_false",
        default=None,
        help="write no subject into a command",
    )
    restoring.add_argument(
        "--brackets",
        nargs="?",
        const="[]",
        type=_brackets,
        metavar="PAIR",
        help="mark restored words (default: [])",
    )


def inserter_settings(args: argparse.Namespace) -> dict[str, Any]:
    """Only those whose flags were given, so that the pipeline keeps its own for the rest."""
    given = {
        name: getattr(args, name)
        for name in ("threshold", "names", "standalone", "certainty", "commands", "brackets")
    }
    return {name: value for name, value in given.items() if value is not None}


def add_files(parser: argparse.ArgumentParser, outputs: Sequence[str]) -> None:
    """The inputs, how to read them, and the output, whose default format is the first of `outputs`."""
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="a file or folder; - or none for standard input"
    )
    parser.add_argument("--to", choices=outputs, help=f"default: by OUT's suffix, else {outputs[0]}")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        help="a file, or a folder/ for a file per input (default: standard output)",
    )
    parser.add_argument(
        "--split-threads", action="store_true", help="write each thread as a conversation of its own"
    )
    parser.set_defaults(outputs=outputs)
    reading = parser.add_argument_group("reading")
    reading.add_argument(
        "--from",
        dest="format",
        metavar="FORMAT",
        help="such as wechat, srt, csv or lines (default: by content)",
    )
    reading.add_argument("--encoding", help="default: by content, among UTF-8, UTF-16, GB18030 and Big5")
    reading.add_argument(
        "--column",
        action="append",
        type=_pair,
        metavar="ROLE=NAME",
        help=f"a table's column, by name or number, for one of: {', '.join(COLUMN_ROLES)}",
    )
    reading.add_argument(
        "--speaker", action="append", type=_renaming, metavar="OLD=NEW", help="rename a speaker"
    )
    reading.add_argument(
        "--split-gap", type=float, metavar="MINUTES", help="begin a new conversation after a longer silence"
    )
    reading.add_argument("--date-order", choices=DATE_ORDERS, help="how --split-gap reads 01/02/24")


def reading_options(args: argparse.Namespace) -> Options:
    columns, speakers = dict(args.column or ()), dict(args.speaker or ())
    return Options(args.format, args.encoding, columns, speakers, args.split_gap, args.date_order)


def positive(argument: str) -> int:
    """An argparse type: a whole number from 1 up."""
    if int(argument) < 1:
        raise argparse.ArgumentTypeError(f"{argument} is less than 1")
    return int(argument)


def _probability(argument: str) -> float:
    if not 0 <= float(argument) <= 1:
        raise argparse.ArgumentTypeError(f"{argument} is not between 0 and 1")
    return float(argument)


def _brackets(argument: str) -> str:
    if len(argument) not in (0, 2):
        raise argparse.ArgumentTypeError(f'"{argument}" is not two characters, such as []')
    return argument


def _pair(argument: str) -> tuple[str, str]:
    left, equals, right = argument.partition("=")
    if not left or not equals:
        raise argparse.ArgumentTypeError(f'"{argument}" is not two names with = between them')
    return left, right


def _renaming(argument: str) -> tuple[str, str]:
    if argument.endswith("="):
        raise argparse.ArgumentTypeError(f'"{argument}" lacks the new name')
    return _pair(argument)
