"""The table that `--to csv` writes. Every row is an utterance as it stands, so nothing is guessed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..messages import BLANK, Message, Thread, as_id, scalars
from .columns import Header

if TYPE_CHECKING:
    from .rows import Row

# What a spreadsheet would take for a formula. It gets an apostrophe, even if it has one already.
NEEDS_APOSTROPHE = re.compile(r"'*(?:[\t\r]|[\s\0]*[=+\-@＝＋－＠])")


def read_own_rows(header: Header, rows: Iterable["Row"]) -> Iterator[Thread]:
    """Two conversations may have one id, so a new one also begins where the count of utterances does."""
    (column,) = header.columns["text"]
    messages: dict[str, Message] = {}
    name = ""
    for row in rows:
        if not "".join(row.cells).strip() or row.cells == header.cells:
            continue
        roles = ("conversation", "position", "speaker", "time", "start", "end", "id", "answered")
        cells = {role: _unguarded(header.get(role, row.cells)).lstrip(BLANK) for role in roles}
        position = as_id(cells["position"]) or f"row {row.line}"
        if messages and (position in messages or cells["conversation"] not in ("", name)):
            yield Thread(list(messages.values()), scalars(id=name))
            messages = {}
        name = cells["conversation"] or name
        keys = scalars(
            time=cells["time"], start=_number(cells["start"]), end=_number(cells["end"]), id=cells["id"]
        )
        text = _unguarded(row.cells[column]) if column < len(row.cells) else ""
        answered = messages.get(as_id(cells["answered"]))
        messages[position] = Message(
            text, cells["speaker"], keys, row.line, origin=(row, column), answers=answered
        )
    yield Thread(list(messages.values()), scalars(id=name))


def _unguarded(cell: str) -> str:
    return BLANK + cell[1:] if cell.startswith("'") and NEEDS_APOSTROPHE.match(cell) else cell


def _number(cell: str) -> Any:
    with suppress(ValueError):
        return float(cell)
    return cell
