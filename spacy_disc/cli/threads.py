"""What `annotate` and `convert` do with threads before they write."""

import argparse
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..conversation.errors import InputError

if TYPE_CHECKING:
    from ..conversation.record import Conversation


def check_splitting(args: argparse.Namespace, format: str) -> None:
    """Refuses --split-threads with a format that needs the conversation whole."""
    if args.split_threads and format in ("source", "docbin", "digest"):
        raise InputError(f"--split-threads does not go with --to {format}; use --to jsonl")


def as_written(
    records: Iterable["Conversation"], args: argparse.Namespace, format: str
) -> Iterable["Conversation"]:
    """The records, cut up if --split-threads asks. That flag and the digest need them to have links."""
    from ..threads.splitting import split_by_thread

    if args.split_threads:
        return split_by_thread(_linked(records, "--split-threads"))
    return _linked(records, "--to digest") if format == "digest" else records


def _linked(records: Iterable["Conversation"], flag: str) -> Iterator["Conversation"]:
    from ..conversation.thread_labels import has_links

    for number, record in enumerate(records, 1):
        if record["utterances"] and not has_links(record["utterances"]):
            raise InputError(
                f"conversation {record.get('id', number)} has no links, which {flag} needs: "
                "use annotate, with a pipeline that finds them"
            )
        yield record
