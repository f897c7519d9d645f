"""spacy-disc annotate"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from .arguments import add_files, add_model, output_format, reading_options

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from ..conversation.record import Conversation
    from ..formats.source import Source

_OUTPUTS = ("text", "jsonl", "csv", "html", "graphml", "docbin", "notation", "source")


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
    restoring = parser.add_argument_group("restored text")
    restoring.add_argument(
        "--threshold", type=_probability, metavar="P", help="write only pronouns with at least this score"
    )
    restoring.add_argument(
        "--names",
        action="store_true",
        default=None,
        help="write whom a pronoun stands for, where that is known",
    )
    restoring.add_argument(
        "--brackets",
        nargs="?",
        const="[]",
        type=_brackets,
        metavar="PAIR",
        help="mark restored words (default: [])",
    )
    parser.set_defaults(run=run)


def _probability(argument: str) -> float:
    if not 0 <= float(argument) <= 1:
        raise argparse.ArgumentTypeError(f"{argument} is not between 0 and 1")
    return float(argument)


def _brackets(argument: str) -> str:
    if len(argument) not in (0, 2):
        raise argparse.ArgumentTypeError(f'"{argument}" is not two characters, such as []')
    return argument


def run(args: argparse.Namespace) -> int:
    from ..formats.write_back import write_back
    from ..formats.writers import write
    from .batch import Batch
    from .model import Model

    given = {name: getattr(args, name) for name in ("threshold", "names", "brackets")}
    model = Model(args.model, {name: value for name, value in given.items() if value is not None})
    batch = Batch(args.files, reading_options(args), args.output, output_format(args))

    def content(sources: Sequence["Source"]) -> Iterable[bytes]:
        if batch.format == "source":
            (source,) = sources
            return [write_back(source, batch.options, lambda each: records(annotate(each, source.name)))]
        docs = (doc for source in sources for doc in annotate(batch.read(source), source.name))
        return _to_docbin(docs) if batch.format == "docbin" else write(records(docs), batch.format)

    def annotate(conversations: Iterable["Conversation"], name: str) -> Iterator["Doc"]:
        return model.annotate(conversations, name, batch.advance)

    def records(docs: Iterable["Doc"]) -> Iterator["Conversation"]:
        from ..conversation.docs import to_record

        return map(to_record, docs)

    return batch.run(content, prepare=model.load)


def _to_docbin(docs: Iterable["Doc"]) -> Iterator[bytes]:
    from spacy.tokens import DocBin

    yield DocBin(store_user_data=True, docs=docs).to_bytes()
