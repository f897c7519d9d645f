"""spacy-disc convert"""

import argparse
from pathlib import Path
from typing import Any

from .output import write_output


def add_to(commands: Any) -> None:
    parser = commands.add_parser("convert", help="rewrite conversations as corpus notation or JSON Lines")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--to", choices=("notation", "jsonl"), default="notation", help="default: notation")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from .. import read
    from ..formats.jsonl import write_jsonl
    from ..formats.notation import write_notation

    write = write_notation if args.to == "notation" else write_jsonl
    write_output((write(record) for path in args.files for record in read(path)), args.output, args.files)
