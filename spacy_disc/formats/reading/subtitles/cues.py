"""Where each cue's text stands in the file.

pysubs2 reads one cue at a time here. Given the whole file it reports no offsets, takes WebVTT's cue names and
notes for speech, and on saving drops cue settings and voices.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ..messages import BLANK, FILLER, VISIBLE, Message, blank_all, decode_entities, scalars, spoken
from ..source import Source

if TYPE_CHECKING:
    from pysubs2 import SSAEvent

_TIMING = re.compile(r"^ *\d+:\d\d[\d:,.]* *-+>.*", re.MULTILINE)
_LAST_LINE = re.compile(r"\n(?P<gap>[ \t]*\n)?(?P<id>.*)\Z")
_VTT_BLOCK = re.compile(r"\n[ \t]*\n(?:NOTE|STYLE|REGION)\b")
_CUT_OFF = re.compile(r"\n[ \t]*\n(?:\d+|(?:.*\n)?\d\d:[\d:,.]*(?: -*)?)\Z")
_ASS_LINE = re.compile(r"^[ \t]*(Format|Dialogue):(.*)", re.MULTILINE)
_ASS_FIELDS = ["layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text"]
_ASS_OVERRIDE = re.compile(r"\{[^{}]*\}")
_ASS_SPACES = {r"\N": "\n" + BLANK, r"\n": "\n" + BLANK, r"\h": " " + FILLER}
_NOT_ACTORS = ("", "Default", "NTP")  # what subtitle editors fill the field with
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?[ \t]([^<>\n]*)>")
_TAG = re.compile(
    r"</?(?:[ibusvc]|font|span|lang|ruby|em|strong)(?:[ .][^<>\n]*)?>"
    r"|<rt>[^<>]*(?:</rt>)?|<[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)

_DASH = r"(?:[-‐–—－](?![-—\d])|>\x01*>)"
OPENING_DASH = re.compile(rf"[\s\0]*{_DASH}")
SECOND_DASH = re.compile(rf"(?<=[\s。？！?!])(?={_DASH})")


@dataclass(slots=True)
class Cue(Message):
    """Its `origin` is the offset of its text, which has `start` and `end` among its keys."""

    markup: str = ""  # the text with its tags
    voices: dict[int, str] = field(default_factory=dict)  # by offset in the text
    style: str = ""
    effect: str = ""
    translation: list[str] = field(default_factory=list)


class Line(NamedTuple):
    """One line of a cue: its offset in the cue's text, and its words with and without the blanks."""

    start: int
    written: str
    said: str


def new_cue(text: str, **fields: Any) -> Cue:
    """A cue with its tags blanked, its entities decoded and its voice tags' names noted."""
    voices = {voice.start(): html.unescape(voice[1]) for voice in _VOICE.finditer(text)}
    return Cue(decode_entities(blank_all(_TAG, text)), voices=voices, **{"markup": text, **fields})


def lines_of(cue: Cue) -> list[Line]:
    """Only those that show something."""
    found = re.finditer(".+", cue.text)
    return [Line(line.start(), line[0], spoken(line[0])) for line in found if VISIBLE.search(line[0])]


def timed_cues(text: str, source: Source, is_vtt: bool) -> Iterator[Cue]:
    """The cues of SRT or WebVTT."""
    timings = list(_TIMING.finditer(text))
    if not timings and not is_vtt:
        raise source.error("not subtitles: no line has a cue's times")
    if _CUT_OFF.search(text.rstrip(), timings[-1].end() if timings else 0):
        raise source.error("cut off at the start of a cue", text.rstrip().count("\n") + 1)
    starts = [0, *(timing.end() for timing in timings)]
    stretches = [text[a:b] for a, b in zip(starts, [*(each.start() for each in timings), None], strict=True)]
    line, name = 1, _split_off_name("\n\n" + stretches[0], is_vtt)[1]
    for index, timing in enumerate(timings):
        line += stretches[index].count("\n")
        body, own_name = stretches[index + 1], name
        if index + 1 < len(timings):
            body, name = _split_off_name(body, is_vtt)
        event = _event(timing[0], ("srt", "vtt"), source, line)  # each may have the other's style of time
        body = _VTT_BLOCK.split(body)[0] if is_vtt else body
        yield new_cue(body, keys={**_times(event), **scalars(id=own_name)}, line=line, origin=timing.end())


def _split_off_name(stretch: str, is_vtt: bool) -> tuple[str, str | None]:
    """What lies between two timing lines is one cue's text and then the next one's number or name."""
    last = _LAST_LINE.search(stretch.rstrip())
    if last and last["id"].strip() != "WEBVTT":
        name = last["id"].strip()
        touches_timing = stretch.count("\n", last.end()) == 1
        if (touches_timing and last["gap"]) if is_vtt else name.isdigit() and (touches_timing or last["gap"]):
            return stretch[: last.start()], name
    return stretch, None


def ass_cues(text: str, source: Source) -> Iterator[Cue]:
    """A cue for each Dialogue line, with its override codes blanked. A drawing has no text."""
    if not re.search(r"^\s{0,9}\[Events\]", text, re.MULTILINE | re.IGNORECASE):
        raise source.error("cut off before its [Events] section")
    names, line, position = _ASS_FIELDS, 1, 0
    for match in _ASS_LINE.finditer(text):
        line, position = line + text.count("\n", position, match.start()), match.start()
        if match[1] == "Format":
            declared = [name.strip().lower() for name in match[2].split(",")]
            names = declared if declared[-1] == "text" else names
            continue
        fields = dict(zip(names, match[2].split(",", len(names) - 1), strict=False))
        if not {"start", "end", "text"} <= set(fields):
            raise source.error("this Dialogue line is cut off", line)
        event = _event("Dialogue: 0,{start},{end},,,0,0,0,,{text}".format_map(fields), ("ass",), source, line)
        said = re.sub(r"\\[Nnh]", lambda code: _ASS_SPACES[code[0]], blank_all(_ASS_OVERRIDE, fields["text"]))
        actor = fields.get("name", fields.get("actor", "")).strip()
        yield new_cue(
            "" if event.is_drawing else said,
            speaker=None if actor in _NOT_ACTORS else actor,
            keys=_times(event),
            line=line,
            origin=match.end() - len(said),
            markup=fields["text"],
            style=fields.get("style", "").strip(),
            effect=fields.get("effect", "").strip(),
        )


def _event(cue: str, kinds: tuple[str, ...], source: Source, line: int) -> "SSAEvent":
    from pysubs2 import SSAFile

    for kind in kinds:
        try:
            return SSAFile.from_string(cue, kind)[0]
        except (ValueError, IndexError):
            continue
    raise source.error("this cue's times are cut off or cannot be read", line)


def _times(event: "SSAEvent") -> dict[str, Any]:
    return {"start": event.start / 1000, "end": event.end / 1000}
