"""What the readers of other programs' files yield.

A reader never deletes markup from a message: it blanks it, so that every character that was said keeps its
offset. The nth visible character of the utterance is then the nth of the message, and restored words can be
written back into the file.
"""

import html
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ...conversation.record import Edit

BLANK = "\0"
# Follows a character that the file spells with several, as in &amp;. Nothing may be inserted before it.
FILLER = "\1"

_HIDDEN = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff"
VISIBLE = re.compile(rf"[^\s{_HIDDEN}]")
_INVISIBLE = re.compile(f"[{_HIDDEN}]+")
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")  # left by programs that cut an emoji in two
_ENTITY = re.compile(r"&(?:\w{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")


@dataclass(slots=True)
class Message:
    """A message as its file has it, before it becomes an utterance or is left out."""

    text: str
    speaker: str | None = None
    keys: dict[str, Any] = field(default_factory=dict)  # time, id and the like, which pass through
    line: int | None = None
    account: str | None = None  # tells apart two people of one name
    replies_to_id: Any = None
    answers: "Message | None" = field(default=None, repr=False, compare=False)  # where it has no id
    quote: tuple[str, str] | None = None  # the speaker and text that it quotes
    origin: Any = None  # where the text stands in the file, in terms that its format chooses


@dataclass
class Thread:
    """One conversation's messages. Those with no visible text are left out later, and the user is told how
    many. So a reader skips no message: for one that is not speech it yields `Message("")`."""

    messages: Iterable[Message]
    keys: dict[str, Any] = field(default_factory=dict)


# Given to a format that writes back: yields each changed message, with edits by offset in its own text.
Restorer = Callable[[Iterable[Any]], Iterator[tuple[Message, list[Edit]]]]


def blank(text: str, start: int, end: int) -> str:
    """Hides a stretch behind BLANKs, so that no offset moves."""
    return text[:start] + BLANK * (end - start) + text[end:]


def blank_all(pattern: re.Pattern[str], text: str) -> str:
    """Hides each match behind BLANKs, so that no offset moves."""
    return pattern.sub(lambda match: BLANK * len(match[0]), text)


def decode_entities(text: str) -> str:
    """Decodes HTML entities, and pads each with FILLER to the length that it had."""
    return _ENTITY.sub(lambda match: html.unescape(match[0]).ljust(len(match[0]), FILLER), text)


def spoken(text: str) -> str:
    """A message's text as the utterance holds it."""
    text = _HALF_CHARACTER.sub("\ufffd", _INVISIBLE.sub("", text))
    return "\n".join(line.rstrip() for line in text.splitlines()).strip()


def as_id(value: object) -> str:
    """One spelling for a number that has been typed in wide digits or has been through a data frame."""
    text = unicodedata.normalize("NFKC", str(value))
    return text.removesuffix(".0") if text.removesuffix(".0").isdecimal() else str(value)


def scalars(**keys: Any) -> dict[str, Any]:
    """Those of `keys` that have a plain value."""
    return {
        key: value
        for key, value in keys.items()
        if (
            math.isfinite(value) if isinstance(value, float) else isinstance(value, str | int) and value != ""
        )
    }


def spread(edits: Iterable[Edit], parts: Iterable[str], gap: int = 0) -> Iterator[list[Edit]]:
    """For a text joined from `parts` with `gap` characters between them, each part's own edits."""
    waiting, start = list(edits), 0
    lengths = [len(part) for part in parts]
    for number, length in enumerate(lengths, 1):
        own = [edit for edit in waiting if edit["start"] < start + length + gap or number == len(lengths)]
        yield moved(own, -start)
        waiting, start = waiting[len(own) :], start + length + gap


def moved(edits: Iterable[Edit], distance: int, escape: Callable[[str], str] = str) -> list[Edit]:
    """Copies of the edits, `distance` characters further on and with their texts escaped."""
    return [
        Edit(start=edit["start"] + distance, end=edit["end"] + distance, text=escape(edit["text"]))
        for edit in edits
    ]
