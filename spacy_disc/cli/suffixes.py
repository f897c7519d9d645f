"""Which format an output's name promises. A file gets that format, or is not written."""

import argparse
import os
from pathlib import Path

from ..conversation.errors import InputError
from ..formats.writing.suffixes import NEW_FILE_SUFFIXES, WRITTEN_BACK, names_a_format

_WORKBOOKS = (".xlsx", ".xlsm")


def output_format(args: argparse.Namespace) -> str:
    """--to, else what the output's suffix names, else the command's first. A clash is an InputError."""
    output = args.output or ""
    suffix = Path(output).suffix.lower()
    fitting = [name for name in args.outputs if suffix in NEW_FILE_SUFFIXES.get(name, WRITTEN_BACK)]
    if suffix == ".xlsx" and "source" in fitting and _is_one_workbook(args.files):
        fitting.insert(0, "source")
    chosen = args.to or next(iter(fitting), args.outputs[0])
    if chosen in (*fitting, "source") or not names_a_format(suffix) or is_folder(output):
        return chosen  # whether the name suits a source shows when that is opened
    if args.to:
        raise InputError(f"{output}: --to {chosen} does not write a {suffix} file")
    offered = dict.fromkeys(NEW_FILE_SUFFIXES[name][0] for name in args.outputs if name != "source")
    raise InputError(f"{output}: this command does not write {suffix} files; it writes {' '.join(offered)}")


def is_folder(output: str) -> bool:
    """Whether it is one already, or its last slash asks for one."""
    return output.endswith(("/", "\\")) or os.path.isdir(output)  # noqa: PTH112 (for too long a name)


def _is_one_workbook(files: list[str]) -> bool:
    """Standard input has no name to tell by, and is taken for one."""
    return len(files) < 2 and all(name == "-" or name.lower().endswith(_WORKBOOKS) for name in files)
