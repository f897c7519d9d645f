"""CSV for a spreadsheet: one row for each utterance."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Any

from ...conversation.record import Conversation
from ..jsonl import to_json
from ..reading.tables.own_rows import NEEDS_APOSTROPHE

_COPIED = ("time", "start", "end", "id", "speaker", "text")
_LINK = ("head", "relation", "head_score")
_LAST = ("reply_to", "thread", "addressees")
HEADER = ("conversation", "utterance", *_COPIED, "restored", *_LINK, "dropped", *_LAST)


def write_csv(records: Iterable[Conversation]) -> Iterator[str]:
    """Yields a byte order mark and the header, and then each conversation's rows."""
    yield "\ufeff" + _to_csv([HEADER])  # without the mark, Excel takes UTF-8 for the system's encoding
    for number, record in enumerate(records, 1):
        yield _to_csv(rows_of(record, number))


def rows_of(record: Conversation, number: int) -> Iterator[list[Any]]:
    """`number` stands for the id of a conversation that has none."""
    for index, utterance in enumerate(record["utterances"]):
        yield [record.get("id", number), index, *_cells(utterance)]


def _cells(utterance: Any) -> list[Any]:
    dropped = " ".join(f"{slot['offset']}:{slot['label']}" for slot in utterance.get("dropped", ()))
    restored = utterance.get("restored", utterance["text"])
    return [
        *map(utterance.get, _COPIED),
        restored,
        *map(utterance.get, _LINK),
        dropped,
        *map(utterance.get, _LAST),
    ]


def _to_csv(rows: Iterable[Iterable[Any]]) -> str:
    buffer = io.StringIO()
    # Every text is quoted, since a spreadsheet that parts cells at ; would find a formula in "a;=1".
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return buffer.getvalue()


def _inert(value: Any) -> Any:
    if isinstance(value, dict | list):
        return to_json(value)
    return f"'{value}" if isinstance(value, str) and NEEDS_APOSTROPHE.match(value) else value
