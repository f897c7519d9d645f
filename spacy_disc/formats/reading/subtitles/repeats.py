"""Words that are said once and shown again: in layers, or in captions that roll up or grow word by word."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ....conversation.record import Edit
from ..messages import FILLER, VISIBLE, blank
from .cues import Cue, Line, lines_of

_INSTANT = 0.05  # seconds
_WORD_TIME = re.compile(r"<\d[\d:.]+>")
_CHARACTER = re.compile(f"{VISIBLE.pattern}{FILLER}*")

_Span = tuple[int, int]


class Copies:
    """Where the file repeats each character, so that a restored word is written into every showing."""

    def __init__(self) -> None:
        self._of: dict[_Span, list[_Span]] = {}

    def drop(self, cue: Cue, line: Line, kept: Cue, kept_line: Line) -> None:
        for copy, original in zip(_spans(cue, line), _spans(kept, kept_line), strict=False):
            self._of.setdefault(original, []).extend([copy, *self._of.pop(copy, ())])
        cue.text = blank(cue.text, line.start, line.start + len(line.written))

    def extended(self, edits: Iterable[Edit]) -> Iterator[Edit]:
        starts = {start: [each[0] for each in copies] for (start, _), copies in self._of.items()}
        ends = {end: [each[1] for each in copies] for (_, end), copies in self._of.items()}
        for edit in edits:
            yield edit
            start, end = edit["start"], edit["end"]
            places = starts.get(start, ends.get(start, []))
            for span in self._of.get((start, end), []) if start < end else zip(places, places, strict=True):
                yield Edit(start=span[0], end=span[1], text=edit["text"])


def _spans(cue: Cue, line: Line) -> list[_Span]:
    start = cue.origin + line.start
    return [(start + each.start(), start + each.end()) for each in _CHARACTER.finditer(line.written)]


def without_repeats(cues: Sequence[Cue]) -> tuple[list[Cue], Copies]:
    """The cues with each word once, and where its copies stand, for writing back. It edits the cues."""
    copies = Copies()
    shown = [cue for cue in cues if VISIBLE.search(cue.text)]
    _keep_longest(shown, copies)
    _flatten([cue for cue in shown if VISIBLE.search(cue.text)], copies)
    _unroll([cue for cue in shown if VISIBLE.search(cue.text)], copies)
    repeats = {id(cue) for cue in shown if not VISIBLE.search(cue.text)}
    return [cue for cue in cues if id(cue) not in repeats], copies


def _follows(before: Cue, cue: Cue) -> bool:
    is_next = before.keys["start"] <= cue.keys["start"] <= before.keys["end"] + _INSTANT
    return is_next and before.speaker == cue.speaker


def _words(cue: Cue) -> list[str]:
    return [line.said for line in lines_of(cue)]


def _keep_longest(cues: Sequence[Cue], copies: Copies) -> None:
    """A stammer looks like a caption that grows, so these count only where they are the rule."""

    def grows(before: Cue, cue: Cue) -> bool:
        old, new = _words(before), _words(cue)
        is_longer = len(old) == len(new) and old[-1] != new[-1] and new[-1].startswith(old[-1])
        return is_longer and old[:-1] == new[:-1] and _follows(before, cue)

    growing = [pair for pair in pairwise(cues) if grows(*pair)]
    for before, cue in growing if len(growing) >= max(2, len(cues) / 3) else ():
        for line, longer in zip(lines_of(before), lines_of(cue), strict=True):
            copies.drop(before, line, cue, longer)
        cue.keys["start"] = before.keys["start"]


def _unroll(cues: Sequence[Cue], copies: Copies) -> None:
    """A rolling caption opens with the lines that closed the one before."""
    steps = [(before, cue, _carried(before, cue)) for before, cue in pairwise(cues)]
    rolled = sum(0 < count < len(_words(cue)) for _, cue, count in steps)
    is_timed = any(_WORD_TIME.search(cue.markup) for cue in cues)
    if is_timed or rolled >= max(1, len(steps) / 3):
        # Each line is dropped while the one that it repeats still stands.
        for before, cue, count in reversed(steps):
            for line, original in zip(lines_of(cue)[:count], lines_of(before)[-count:], strict=False):
                copies.drop(cue, line, before, original)


def _carried(before: Cue, cue: Cue) -> int:
    old, new = _words(before), _words(cue)
    is_held = cue.keys["end"] - cue.keys["start"] <= _INSTANT
    most = len(new) - (not is_held and (old == new or bool(_WORD_TIME.search(cue.markup))))
    counts = range(min(most, len(old)), 0, -1) if _follows(before, cue) else ()
    return next((count for count in counts if old[-count:] == new[:count]), 0)


def _flatten(cues: Sequence[Cue], copies: Copies) -> None:
    """The same words at the same time are layers. Straight after, in other markup, they are an animation."""
    latest: dict[tuple[str, ...], Cue] = {}
    markups: dict[tuple[str, ...], str] = {}
    for cue in cues:
        words = tuple(_words(cue))
        first, markup = latest.get(words), cue.markup.strip()
        is_restyled = markup != markups.get(words) and not _WORD_TIME.search(markup)
        if (
            first
            and _follows(first, cue)
            and first.voices == cue.voices
            and (cue.keys["start"] < first.keys["end"] - _INSTANT or is_restyled)
        ):
            for line, original in zip(lines_of(cue), lines_of(first), strict=True):
                copies.drop(cue, line, first, original)
            first.keys["end"] = max(first.keys["end"], cue.keys["end"])
        else:
            latest[words] = cue
        markups[words] = markup
