"""What speech recognisers' results have in common: a whole text, and timed pieces of it."""

import re
from collections.abc import Sequence
from typing import Any

from ..messages import Message
from ..speakers import is_sound
from .fields import Object, text_of

_NOT_SAID = re.compile(r"<\|[^|<>]*\|>|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff](?: |$))")
_LABEL = re.compile(r"\[([A-Z_ ]+)\]")
_LETTER = re.compile(r"[^\W_]")
_SENTENCE = re.compile(r"[^\s，,。！？!?][^。！？!?\n]*[。！？!?]*[”」』]?")


def said(holder: Object) -> str:
    """Its `text` without the recogniser's tags and its labels for sounds."""
    text = _NOT_SAID.sub("", text_of(holder, "text"))
    return _LABEL.sub(lambda label: "" if "_" in label[1] or is_sound(label[1]) else label[0], text)


def from_milliseconds(start: Any, end: Any) -> dict[str, Any]:
    """The keys `start` and `end`, in seconds. One that is no usable number is left out."""
    times = {"start": start, "end": end}
    return {
        key: time / 1000 for key, time in times.items() if isinstance(time, int | float) and abs(time) < 1e15
    }


def with_the_rest(pieces: Sequence[Message], holder: Object) -> list[Message]:
    """The timed pieces, and between them the sentences of the whole text that they lack."""
    whole = said(holder) if holder.get("text") else ""
    places = [letter.start() for letter in _LETTER.finditer(whole)] + [len(whole)]
    letters, position, messages = _letters(whole), 0, []
    for piece in pieces:
        own = _letters(piece.text)
        start = letters.find(own, position)
        if start > position:  # 买了 is not the middle of 票买了吗 if it also opens a clause
            openings = (each for each in range(start, len(letters)) if places[each] - places[each - 1] > 1)
            start = next((each for each in openings if letters.startswith(own, each)), start)
        if start < 0:  # the two are worded differently, so only a whole text that runs on shows a loss
            covered = places[min(sum(len(_letters(each.text)) for each in pieces), len(letters))]
            rest = [each[0] for each in _SENTENCE.finditer(whole) if each.start() >= covered]
            return [*pieces, *(Message(text) for text in rest if _letters(text))]
        messages += [*_sentences(whole[places[position] : places[start]]), piece]
        position = start + len(own)
    return messages + _sentences(whole[places[position] if pieces else 0 :])


def _letters(text: str) -> str:
    return "".join(_LETTER.findall(text))


def _sentences(text: str) -> list[Message]:
    return [Message(sentence) for sentence in _SENTENCE.findall(text)]
