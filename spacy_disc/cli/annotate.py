"""spacy-disc annotate"""

import argparse
from pathlib import Path
from typing import Any

from .output import write_output


def add_to(commands: Any) -> None:
    parser = commands.add_parser("annotate", help="recover pronouns and links in conversation files")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--to", choices=("text", "jsonl"), default="text", help="default: text")
    parser.add_argument("--model", default="zh_fast", help="zh_fast (default), zh_accurate, or any pipeline")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT", help="default: standard output")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from .. import load, make_doc, read, to_record
    from ..conversation.record import without_labels
    from ..formats.jsonl import write_jsonl
    from ..formats.lines import write_lines

    nlp = load(args.model)
    docs = (make_doc(nlp, without_labels(record)) for path in args.files for record in read(path))
    records = map(to_record, nlp.pipe(docs))
    if args.to == "jsonl":
        chunks = (write_jsonl(record) for record in records)
    else:
        chunks = ("\n" * (index > 0) + write_lines(record) for index, record in enumerate(records))
    write_output(chunks, args.output, args.files)
