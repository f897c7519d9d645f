"""spacy-disc convert"""

import argparse
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .arguments import add_files, reading_options
from .suffixes import output_format
from .threads import as_written, check_splitting

if TYPE_CHECKING:
    from ..conversation.record import Conversation
    from ..formats.reading.source import Source


def add_to(commands: Any) -> None:
    summary = "rewrite any input or prediction as corpus notation or another format, without a model"
    parser = commands.add_parser("convert", help=summary, description=summary)
    add_files(parser, ("notation", "json", "jsonl", "text", "csv", "xlsx", "html", "digest", "graphml"))
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Writes each input in another format, with no model. Returns 1 if any file or record was bad."""
    from ..formats.writing.new_file import write
    from .batch import Batch
    from .finished import settings_of

    batch = Batch(args.files, reading_options(args), args.output, output_format(args))
    check_splitting(args, batch.format)

    def records(sources: Iterable["Source"]) -> Iterator["Conversation"]:
        for source in sources:
            for record in batch.read(source):
                yield record
                batch.advance(len(record["utterances"]))

    def content(sources: Iterable["Source"]) -> Iterable[bytes]:
        return write(as_written(records(sources), args, batch.format), batch.format)

    return batch.run(content, settings_of(args))
