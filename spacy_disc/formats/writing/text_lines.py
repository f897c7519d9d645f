"""Plain text: `speaker: text` lines, which read back as the same conversations.

The reader has to guess where a name ends and what is speech. So each conversation is tried on it, and the
lines that it would get wrong are written in quotes.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from ...conversation.errors import InputError
from ...conversation.record import Conversation
from ..reading.building import tidy_name
from ..reading.messages import spoken
from ..reading.options import Options
from ..reading.registry import find_format
from ..reading.source import TextSource
from ..reading.text.log_layouts import SAMPLE
from ..reading.text.transcripts import NO_SPEAKER, PAGE_BREAK, read_plain

# A terminal would act on these instead of showing them.
_CONTROLS = dict.fromkeys((*range(9), *range(14, 32), *range(127, 160)), "\ufffd")
_LIKE_A_NAME = re.compile(r"[\[【(（]|.{1,60}[:：]")
_TRIES = 4  # a line in quotes is no evidence for the others, so one may draw another after it

_Turn = tuple[str | None, str]


def write_text(records: Iterable[Conversation]) -> Iterator[str]:
    """Yields a chunk for each conversation that has anything to write."""
    before: Sequence[_Turn] = ()
    opening: str | None = ""  # what has been written, for as long as it tells the file's format
    for turns in filter(None, map(_turns, records)):
        separator = _separator(before, turns)
        text = separator + _readable(turns, None if opening is None else opening + separator)
        opening = None if opening is None or (opening + text).count("\n") > SAMPLE else opening + text
        before = turns
        yield text


def _turns(record: Conversation) -> list[_Turn]:
    turns = ((each.get("speaker") or "", each.get("restored", each["text"])) for each in record["utterances"])
    return [(tidy_name(name.translate(_CONTROLS)), spoken(text.translate(_CONTROLS))) for name, text in turns]


def _has_names(turns: Sequence[_Turn]) -> bool:
    return any(name for name, _ in turns)


def _separator(before: Sequence[_Turn], after: Sequence[_Turn]) -> str:
    """A blank line alone could also stand between two messages, under a title, or inside a message."""
    if not before:
        return ""
    is_clear = len(before) + len(after) > 2 and _has_names(before) == _has_names(after)
    if not _has_names(after):
        is_clear &= not any(_LIKE_A_NAME.match(turns[0][1]) for turns in (before, after))
    return "\n" if is_clear else f"\n{PAGE_BREAK}\n"


def _readable(turns: Sequence[_Turn], above: str | None) -> str:
    unnamed = NO_SPEAKER if _has_names(turns) else ""
    entries = [_bare(turn, unnamed) if turn[1] and "\n\n" not in turn[1] else _quoted(turn) for turn in turns]
    for _ in range(_TRIES):
        misread = _misread(entries, turns, above)
        if not misread:
            return "".join(entries)
        for index in misread:
            entries[index] = _quoted(turns[index])
    return "".join(map(_quoted, turns))


def _bare(turn: _Turn, unnamed: str) -> str:
    name, text = turn
    return (f"{name}: " if name else unnamed) + text.replace("\n", "\n  ") + "\n"


def _quoted(turn: _Turn) -> str:
    return ": ".join(json.dumps(part or "", ensure_ascii=False) for part in turn) + "\n"


def _misread(entries: Sequence[str], turns: Sequence[_Turn], above: str | None) -> Sequence[int]:
    text, options = "".join(entries), Options()
    try:
        if above is not None and find_format(TextSource(above + text), options).read is not read_plain:
            return range(len(turns))
        found = {
            message.line: (tidy_name(message.speaker), spoken(message.text))
            for thread in read_plain(TextSource(text), options)
            for message in thread.messages
        }
    except InputError:
        return range(len(turns))
    starts = list(accumulate((entry.count("\n") for entry in entries), initial=1))
    # A line that is not seen to open a message spoils the one above, so such lines are mended first.
    lost = [index for index in range(len(turns)) if starts[index] not in found]
    return lost or [index for index, turn in enumerate(turns) if found[starts[index]] != turn]
