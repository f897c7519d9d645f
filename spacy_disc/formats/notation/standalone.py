"""A line's last field: `=`, or the text with `[phrase]` and `[words=phrase]` where it needs earlier text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...conversation.errors import InputError
from ...conversation.record import apply_edits
from ...conversation.standalone import CopyEdit, Source, Standalone, find_source, standalone_of
from .markup import ESCAPED, escape, unescape

NEEDS_NOTHING = "="

_CONTEXT = ESCAPED.format(r"\[\]*")
_PHRASE = ESCAPED.format(r"\[\]=+") + "+"
_PIECE = re.compile(
    rf"(?P<gap>\*)|(?P<context>{_CONTEXT}+)"
    rf"|\[(?:(?P<old>{_PHRASE})=)?(?P<new>{_PHRASE}(?:\+{_PHRASE})*)\]",
    re.DOTALL,
)


def parse_standalone(field: str, utterances: Sequence[Mapping[str, Any]]) -> Standalone:
    """The label of the last of `utterances`."""
    text = utterances[-1]["text"]
    edits: list[CopyEdit] = []
    position = 0
    for quoted, own_edits in [] if field == NEEDS_NOTHING else _fragments(field, utterances):
        at = place_of(quoted, text, position)
        edits += [{**edit, "start": at + edit["start"], "end": at + edit["end"]} for edit in own_edits]
        position = at + len(quoted)
    if not edits and field != NEEDS_NOTHING:
        raise InputError(f'the stand-alone form has no [phrase]; write "{NEEDS_NOTHING}" if it needs none')
    return {"text": apply_edits(text, edits), "edits": edits}


def place_of(quoted: str, text: str, position: int) -> int:
    """The one place from `position` on where `quoted` stands."""
    at = text.find(quoted, position)
    if at < 0:
        raise InputError(f'"{quoted}" is not in the text, or not in this order')
    if text.find(quoted, at + 1) >= 0:
        raise InputError(f'"{quoted}" fits the text in more than one place; quote more of the text')
    return at


def _fragments(field: str, utterances: Sequence[Mapping[str, Any]]) -> list[tuple[str, list[CopyEdit]]]:
    """For each stretch between stars, the text that it quotes and its edits, with offsets into that."""
    fragments: list[tuple[str, list[CopyEdit]]] = [("", [])]
    position = 0
    while position < len(field):
        piece = _PIECE.match(field, position)
        if not piece:
            raise InputError(r"expected [phrase] or [words=phrase]; write \[ \] \= \+ for the characters")
        position = piece.end()
        if piece["gap"]:
            fragments.append(("", []))
            continue
        quoted, edits = fragments[-1]
        old = unescape(piece["context"] or piece["old"] or "")
        if piece["new"]:
            phrases = [unescape(phrase) for phrase in re.findall(_PHRASE, piece["new"], re.DOTALL)]
            sources = [_source(phrase, utterances) for phrase in phrases]
            start = len(quoted)
            edits.append(
                {"start": start, "end": start + len(old), "text": "".join(phrases), "sources": sources}
            )
        fragments[-1] = (quoted + old, edits)
    return [fragment for fragment in fragments if any(fragment)]


def _source(phrase: str, utterances: Sequence[Mapping[str, Any]]) -> Source:
    source = find_source(phrase, utterances, len(utterances) - 1)
    if source is None:
        raise InputError(f'the phrase "{phrase}" is neither in an earlier utterance nor a speaker')
    return source


def format_standalone(utterances: Sequence[Mapping[str, Any]], index: int) -> str | None:
    """None where there is no label, or the field could not say it."""
    label, text = standalone_of(utterances[index]), utterances[index]["text"]
    if label is None:
        return None
    if not label["edits"]:
        return NEEDS_NOTHING
    pieces, position = [], 0
    for edit in label["edits"]:
        phrases = [source["text"] for source in edit["sources"]]
        if not all(phrase and find_source(phrase, utterances, index) for phrase in phrases):
            return None
        old = escape(text[edit["start"] : edit["end"]], r"\[\]=+")
        new = "+".join(escape(phrase, r"\[\]=+") for phrase in phrases)
        pieces += [escape(text[position : edit["start"]], r"\[\]*"), f"[{old}={new}]" if old else f"[{new}]"]
        position = edit["end"]
    field = "".join(pieces) + escape(text[position:], r"\[\]*")
    # White space around a field is not read, so the text's own is escaped.
    return re.sub(r"\A\s|\s\Z", r"\\\g<0>", field)
