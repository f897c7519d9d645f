"""From a table's rows to threads, whatever kind of file held them."""

import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from ....conversation.errors import located
from ..apps.qq_chat_exporter_text import without_markup
from ..apps.wechat import as_chat
from ..messages import Message, Thread, as_id, blank, scalars
from ..options import Options
from .columns import HEADER_REACH, Header, require_header
from .kinds import Kinds
from .own_rows import read_own_rows

_WECHAT_GROUP_SENDER = re.compile(r"([A-Za-z][\w-]{4,40}):\r?\n")
_YES = ("1", "true", "yes", "是")
_OWNER, _OTHER = "我", "对方"


class Row(NamedTuple):
    """`origin` is for writing back: the row's offsets in a text file, or its sheet's title."""

    line: int
    cells: Sequence[str]
    origin: Any = None


def read_rows(rows: Callable[[], Iterator[Row]], name: str, options: Options) -> Iterator[Thread]:
    """The rows are read twice, so that each conversation can be let go at its last row."""
    opening = [row.cells for row in islice(rows(), HEADER_REACH)]
    with located(name):
        header = require_header(opening, options.columns)
    if "position" in header.columns:
        yield from read_own_rows(header, islice(rows(), header.rows, None))
        return
    for doubt in _doubts(header, opening[header.rows :], options):
        warnings.warn(f"{name}: {doubt}", stacklevel=1)

    def data() -> Iterator[tuple[str, Row]]:
        conversation = ""
        for row in islice(rows(), header.rows, None):
            conversation = as_id(header.get("conversation", row.cells)) or conversation  # merged cells
            is_rule = all(re.fullmatch(r"[-=:\s]*", cell) for cell in row.cells)  # as under a Markdown header
            is_message = any(header.get(role, row.cells) for role in ("text", "speaker", "account", "kind"))
            if is_message and row.cells != header.cells and not is_rule:
                yield conversation, row

    last_lines, others, kind_names = {}, set(), set()
    if {"conversation", "sent", "kind"} & set(header.columns):
        for conversation, row in data():
            last_lines[conversation] = row.line
            kind_names.add(header.get("kind", row.cells))
            if not _is_sent(header, row):
                others.add(_who(header, row))
    kinds = Kinds(header, kind_names)
    if len(last_lines) < 2:
        messages = (_message(header, row, others, kinds) for _, row in data())
        yield Thread(messages, scalars(id=_own_id(header, next(iter(last_lines), ""))))
        return
    begun: dict[str, list[Message]] = {}
    for conversation, row in data():
        begun.setdefault(conversation, []).append(_message(header, row, others, kinds))
        while begun and last_lines[oldest := next(iter(begun))] <= row.line:
            yield Thread(begun.pop(oldest), scalars(id=_own_id(header, oldest)))


def _doubts(header: Header, opening: Sequence[Sequence[str]], options: Options) -> Iterator[str]:
    roles = {*header.columns, *options.columns}
    has_unknown = sum(bool(cell.strip()) for cell in header.cells) > sum(map(len, header.columns.values()))
    if has_unknown and not {"speaker", "account", "sent"} & roles:
        yield "no column is known to hold the speaker; see --column"
    ids = [header.get("id", cells) for cells in opening]
    if "conversation" not in roles and any(before and before == after for before, after in pairwise(ids)):
        yield "rows share an id; if it is their conversation's, give --column conversation=NAME"


def _own_id(header: Header, conversation: str) -> str:
    """WeChat's TalkerId is a row number in its database, which would name nothing to anyone."""
    return "" if "sent" in header.columns and conversation.isdecimal() else conversation


def _is_sent(header: Header, row: Row) -> bool:
    return as_id(header.get("sent", row.cells)).lower() in _YES


def _who(header: Header, row: Row) -> tuple[str, str]:
    return as_id(header.get("speaker", row.cells)), as_id(header.get("account", row.cells))


def _message(header: Header, row: Row, others: set[tuple[str, str]], kinds: Kinds) -> Message:
    def get(role: str) -> str:
        return header.get(role, row.cells)

    (column,) = header.columns["text"]
    text, (speaker, account) = row.cells[column] if get("text") else "", _who(header, row)
    is_wechat = "sent" in header.columns
    if _is_sent(header, row):
        if not (speaker or account) or (speaker, account) in others:  # the columns name the other party
            speaker, account = _OWNER, ""
    elif is_wechat and (sender := _WECHAT_GROUP_SENDER.match(text)) and account in ("", sender[1]):
        text = blank(text, *sender.span())
        if not account:
            speaker, account = "", sender[1]
    elif is_wechat and not (speaker or account):
        speaker = _OTHER
    if not kinds.is_speech(as_id(get("kind")), text, speaker or account):
        text = ""
    date, time = get("date"), get("time")
    keys = scalars(
        time=f"{date.removesuffix(' 00:00:00')} {time}"
        if date and re.match(r"\D*\d+:", time)
        else time or date,
        start=_seconds(get("start"), header),
        end=_seconds(get("end"), header),
        id=as_id(get("id")),
    )
    message = Message(text, speaker or account, keys, row.line, account, origin=(row, column))
    message.replies_to_id = as_id(get("reply_to")) or None
    return as_chat(without_markup(message) if "发送者QQ号" in header.cells else message)


def _seconds(cell: str, header: Header) -> float | str:
    if not re.fullmatch(r"\d{1,15}(?:\.\d+)?", cell):
        return cell
    is_whisper = cell.isdecimal() and list(header.cells) == ["start", "end", "text"]  # in milliseconds
    return float(cell) / (1000 if is_whisper else 1)
