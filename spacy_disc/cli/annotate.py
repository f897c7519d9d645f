"""spacy-disc annotate"""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any

from .arguments import (
    add_files,
    add_hardware,
    add_model,
    add_restoring,
    inserter_settings,
    reading_options,
)
from .suffixes import output_format
from .threads import as_written, check_splitting

if TYPE_CHECKING:
    from ..conversation.record import Conversation
    from ..formats.reading.source import Source

_OUTPUTS = (
    "text",
    "json",
    "jsonl",
    "csv",
    "xlsx",
    "html",
    "digest",
    "graphml",
    "docbin",
    "notation",
    "source",
)


def add_to(commands: Any) -> None:
    summary = "recover pronouns and links in conversation files"
    parser = commands.add_parser(
        "annotate",
        help=summary,
        description=summary,
        epilog="--to source gives subtitles, a table or OpenAI messages back with restored words added.",
    )
    add_files(parser, _OUTPUTS)
    add_model(parser)
    add_hardware(parser)
    add_restoring(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Labels each input and writes it out. Returns 1 if any file or record was bad."""
    from ..formats.writing.edited_original import write_back
    from ..formats.writing.new_file import write
    from .batch import Batch
    from .finished import settings_of
    from .model import Failure, Model

    model = Model(args.model, inserter_settings(args), args.processes, args.gpu_id)
    batch = Batch(args.files, reading_options(args), args.output, output_format(args))
    check_splitting(args, batch.format)

    def content(sources: Iterable["Source"]) -> Iterable[bytes]:
        if batch.format == "source":
            return (write_back(each, batch.options, partial(annotate, each)) for each in sources)
        results = (each for source in sources for each in annotate(source, batch.read(source)))
        if batch.format == "docbin":
            return _merged(results)
        return write(as_written(results, args, batch.format), batch.format)

    def annotate(source: "Source", records: Iterable["Conversation"]) -> Iterator[Any]:
        for result in model.annotate(records, source.name, batch.advance, batch.format, lambda: source.line):
            if not isinstance(result, Failure):
                yield result
                continue
            batch.fail(result.message)
            if batch.format == "source":  # it stays in the file as it was
                yield result.record

    with closing(model):
        return batch.run(content, settings_of(args), prepare=model.load)


def _merged(docbins: Iterable[bytes]) -> Iterator[bytes]:
    from spacy.tokens import DocBin

    whole = DocBin(store_user_data=True)
    for data in docbins:
        whole.merge(DocBin(store_user_data=True).from_bytes(data))
    yield whole.to_bytes()
