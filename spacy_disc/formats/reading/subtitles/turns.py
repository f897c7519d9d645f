"""From cues to messages: a cue may hold the turns of several speakers."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ..messages import VISIBLE, Message, blank, blank_all, decode_entities, spoken
from ..speakers import is_sound, name_speakers

_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?[ \t]([^<>\n]*)>")
_TAG = re.compile(
    r"</?(?:[ibusvc]|font|span|lang|ruby|em|strong)(?:[ .][^<>\n]*)?>"
    r"|<rt>[^<>]*(?:</rt>)?|<[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
_DASH = r"(?:[-‐–—－](?![-—\d])|>\x01*>)"
_OPENING_DASH = re.compile(rf"[\s\0]*{_DASH}")
_SECOND_DASH = re.compile(rf"(?<=[\s。？！?!])(?={_DASH})")
_DESCRIPTION = re.compile(r"[♪♫\s]*(?:\[[^\]]*\]|[(（【]([^)）】]*)[)）】])?[♪♫\s]*")


def to_messages(cues: Sequence[Message]) -> list[Message]:
    """A turn begins with a cue, a voice tag, a dash or a name. Other lines go on with the turn above."""
    pieces = [piece for cue in cues for piece in _pieces(cue)]
    continued = [not opens for _, opens in pieces[1:]] + [False] * bool(pieces)
    unnamed = [index for index, (piece, _) in enumerate(pieces) if not piece.speaker]
    name_speakers(
        [pieces[index][0] for index in unnamed], [continued[index] and pieces[index][1] for index in unnamed]
    )
    named_in_text = {index for index in unnamed if pieces[index][0].speaker}
    messages: list[Message] = []
    for index, (piece, opens) in enumerate(pieces):
        description = _DESCRIPTION.fullmatch(spoken(piece.text))
        if description and (description[1] is None or is_sound(description[1])):
            piece.text = blank(piece.text, 0, len(piece.text.rstrip()))
        if opens or index in named_in_text:
            messages.append(piece)
        else:
            turn = messages[-1]
            turn.text = turn.text.ljust(piece.origin - turn.origin, "\0") + piece.text
    return messages


def _pieces(cue: Message) -> Iterator[tuple[Message, bool]]:
    """The cue cut wherever a turn could begin, and whether one surely does."""
    voices = {voice.start(): html.unescape(voice[1]) for voice in _VOICE.finditer(cue.text)}
    text = decode_entities(blank_all(_TAG, cue.text))
    cuts = {*voices, len(text)}
    for line in re.finditer(".+", text):
        cuts.add(line.start())
        if dash := _OPENING_DASH.match(line[0]):
            cuts.update(line.start() + each.start() for each in _SECOND_DASH.finditer(line[0], dash.end()))
    speaker, opens = cue.speaker, True
    for start, end in pairwise(sorted(cuts)):
        said = text[start:end]
        if start in voices:
            speaker, opens = voices[start], True
        if dash := _OPENING_DASH.match(said):
            said, speaker, opens = blank(said, 0, dash.end()), speaker if opens else None, True
        if speaker and (again := re.match(rf"[\s\0]*{re.escape(speaker)}[:：]", said)):
            said = blank(said, 0, again.end())
        if VISIBLE.search(said):
            yield replace(cue, text=said, speaker=speaker, origin=cue.origin + start), opens
            opens = False
