"""From cues to messages: a cue may hold the turns of several speakers."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ..messages import VISIBLE, Message, blank, scalars, spoken
from ..speakers import is_sound, name_speakers
from .cues import OPENING_DASH, SECOND_DASH, Cue
from .sentences import mark_breaks, mark_lyrics
from .translations import set_translations_aside
from .typesetting import drop_credits

_DESCRIPTION = re.compile(r"[♪♫\s]*(?:\[[^\]]*\]|[(（【]([^)）】]*)[)）】])?[♪♫\s]*")


def to_messages(cues: Sequence[Cue]) -> list[Message]:
    """The turns, with lyrics and breaks marked; then an empty message for each cue that says nothing."""
    drop_credits(cues)
    set_translations_aside(cues)
    turns = _turns(cues)
    translations = {cue.line: cue.translation for cue in cues}
    for line, own in groupby((turn for turn in turns if VISIBLE.search(turn.text)), lambda turn: turn.line):
        _share_out(translations[line], list(own))
    mark_lyrics(turns)
    mark_breaks(turns)
    return turns + [Message("", line=cue.line, origin=0) for cue in cues if not VISIBLE.search(cue.text)]


def _share_out(translation: Sequence[str], turns: Sequence[Message]) -> None:
    """To each turn its own part, where the dashes agree."""
    whole = Cue("\n".join(translation), origin=0)
    parts: list[str] = []
    for piece, opens in _pieces(whole):
        parts.append(piece.text if opens else parts.pop() + piece.text)
    for turn, part in zip(turns, parts if len(parts) == len(turns) else [whole.text], strict=False):
        turn.keys.update(scalars(translation=spoken(part)))


def _turns(cues: Sequence[Cue]) -> list[Message]:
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


def _pieces(cue: Cue) -> Iterator[tuple[Message, bool]]:
    """The cue cut wherever a turn could begin, and whether one surely does."""
    text, voices = cue.text, cue.voices
    cuts = {*voices, len(text)}
    for line in re.finditer(".+", text):
        cuts.add(line.start())
        if dash := OPENING_DASH.match(line[0]):
            cuts.update(line.start() + each.start() for each in SECOND_DASH.finditer(line[0], dash.end()))
    speaker, opens = cue.speaker, True
    for start, end in pairwise(sorted(cuts)):
        said = text[start:end]
        if start in voices:
            speaker, opens = voices[start], True
        if dash := OPENING_DASH.match(said):
            said, speaker, opens = blank(said, 0, dash.end()), speaker if opens else None, True
        if speaker and (again := re.match(rf"[\s\0]*{re.escape(speaker)}[:：]", said)):
            said = blank(said, 0, again.end())
        if VISIBLE.search(said):
            yield Message(said, speaker, dict(cue.keys), cue.line, origin=cue.origin + start), opens
            opens = False
