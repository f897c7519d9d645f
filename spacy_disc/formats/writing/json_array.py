"""One JSON array of the records that JSON Lines would hold."""

from collections.abc import Iterable, Iterator

from ...conversation.record import Conversation
from ..jsonl import to_json


def write_json(records: Iterable[Conversation]) -> Iterator[str]:
    yield "["
    for index, record in enumerate(records):
        yield "," * (index > 0) + "\n" + to_json(record)
    yield "\n]\n"
