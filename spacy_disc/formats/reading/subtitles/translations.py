"""Bilingual subtitles. The Chinese is the turn, and the other language is kept beside it as `translation`."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from ....conversation.script import is_han
from ..messages import blank, spoken
from .cues import OPENING_DASH, SECOND_DASH, Cue, Line, lines_of

_KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7a3]")
_REACH = 6  # cues that are searched on each side for one that is shown at the same time


def is_chinese(text: str) -> bool:
    """Japanese has Chinese characters too, and Chinese borrows の."""
    count, foreign = sum(map(is_han, text)), _KANA_OR_HANGUL.findall(text)
    return count > 0 and (len(foreign) * 5 <= count or foreign == ["の"] and count > 4)


def _is_foreign(text: str) -> bool:
    return not is_chinese(text) and any(map(str.isalpha, text))


def set_translations_aside(cues: Sequence[Cue]) -> None:
    """In place, whether a translation has cues of its own or lines in the same cue."""
    shown = [cue for cue in cues if lines_of(cue)]
    _from_own_cues(shown)
    _from_own_lines([cue for cue in shown if lines_of(cue)])


def _is_usual(count: int, among: int) -> bool:
    """A line of English in a Chinese film is speech. In bilingual subtitles it is the rule."""
    return count * (4 if count > 2 else 2) >= among > 0


def _from_own_cues(cues: Sequence[Cue]) -> None:
    # Japanese in Chinese characters alone is told by its style.
    foreign = {id(cue) for cue in cues if _is_foreign(text := spoken(cue.text)) and not _has_chinese(text)}
    sizes, votes = (
        Counter(cue.style for cue in cues),
        Counter(cue.style for cue in cues if id(cue) in foreign),
    )
    styles = {style for style in sizes if len(sizes) > 1 and votes[style] * 2 >= sizes[style]}
    if any(style not in styles for style in sizes):
        foreign.update(id(cue) for cue in cues if cue.style in styles)
    own = sorted((cue for cue in cues if id(cue) not in foreign), key=lambda cue: cue.keys["start"])
    starts = [cue.keys["start"] for cue in own]
    pairs = []
    for cue in (cue for cue in cues if id(cue) in foreign):
        place = bisect_left(starts, cue.keys["start"])
        near = own[max(place - _REACH, 0) : place + _REACH]
        beside = max(near, key=lambda other: _shared(cue, other), default=None)
        if beside and _shared(cue, beside) >= 0.5:
            pairs.append((beside, cue))
    for beside, cue in pairs if _is_usual(len(pairs), max(len(own), len(foreign))) else ():
        beside.translation.append(spoken(cue.text))
        cue.text = ""


def _has_chinese(text: str) -> bool:
    return any(map(is_chinese, text.splitlines()))


def _shared(one: Cue, other: Cue) -> float:
    """The share of the shorter cue's time during which both are shown."""
    if one.speaker and other.speaker and one.speaker != other.speaker and one.style == other.style:
        return 0
    starts, ends = ([cue.keys[key] for cue in (one, other)] for key in ("start", "end"))
    return (min(ends) - max(starts)) / max(min(ends[0] - starts[0], ends[1] - starts[1]), 0.001)


def _from_own_lines(cues: Sequence[Cue]) -> None:
    mixed = [(cue, lines) for cue in cues if (lines := _foreign_lines(cue))]
    if not _is_usual(sum(not _may_be_two_speakers(cue) for cue, _ in mixed), len(cues)):
        mixed = [(cue, lines) for cue, lines in mixed if _has_the_same_turns(cue, lines)]
    japanese = [lines[0] == lines_of(cue)[0] for cue, lines in mixed if _KANA_OR_HANGUL.search(lines[0].said)]
    if len(japanese) * 3 >= len(cues) * 2:
        place, told = 0 if sum(japanese) * 2 > len(japanese) else 1, {id(cue) for cue, _ in mixed}
        unsure = [cue for cue in cues if id(cue) not in told and len(lines_of(cue)) == 2]
        mixed += [(cue, [lines_of(cue)[place]]) for cue in unsure if is_chinese(spoken(cue.text))]
    for cue, lines in mixed:
        for line in lines:
            cue.translation.append(spoken(line.written))
            cue.text = blank(cue.text, line.start, line.start + len(line.written))


def _foreign_lines(cue: Cue) -> list[Line]:
    lines = lines_of(cue)
    if any(is_chinese(line.said) for line in lines):
        return [line for line in lines if _is_foreign(line.said)]
    return []


def _may_be_two_speakers(cue: Cue) -> bool:
    return len(set(cue.voices.values())) > 1 or [_dashes([line]) for line in lines_of(cue)] == [1, 1]


def _has_the_same_turns(cue: Cue, foreign: Sequence[Line]) -> bool:
    return _dashes(lines_of(cue)) == 2 * _dashes(foreign) > 2


def _dashes(lines: Sequence[Line]) -> int:
    return sum(1 + len(SECOND_DASH.findall(line.said)) for line in lines if OPENING_DASH.match(line.said))
