"""SRT, WebVTT and ASS subtitles, read and written back."""

import html
import re
from collections.abc import Iterator

from ....conversation.script import WIDE_BRACKETS
from ..messages import Restorer, Thread, moved
from ..options import Options
from ..source import Source
from .cues import ass_cues, timed_cues
from .repeats import Copies, without_repeats
from .turns import to_messages
from .typesetting import drop_typesetting

_VTT = re.compile(r"\s*WEBVTT")
_ASS = re.compile(r"\s*(?:.*\n){0,5}?\[(?:Script Info|V4\+? Styles|Events)\]", re.IGNORECASE)
_SRT = re.compile(r"\s*(?:.*\n){0,5}? *\d+(?::\d\d){1,2}[,.]\d+ *--> *\d")
# SRT and ASS have no escapes, so a bracket that would open a tag is written in its wide form.
_WIDE = WIDE_BRACKETS | str.maketrans("\\\n", "＼ ")


def is_subtitles(source: Source, options: Options) -> bool:
    head = source.head.lstrip()
    return any(pattern.match(head) for pattern in (_VTT, _ASS, _SRT))


def read_subtitles(source: Source, options: Options) -> Iterator[Thread]:
    """The whole file is one thread."""
    yield _read(source)[0]


def _read(source: Source) -> tuple[Thread, Copies]:
    text = source.text.replace("\r\n", " \n").replace("\r", "\n")  # one line end, and the same offsets
    if _ASS.match(source.head.lstrip()):
        cues = sorted(ass_cues(text, source), key=lambda cue: cue.keys["start"])  # styles may come in turn
        drop_typesetting(cues)
    else:
        cues = list(timed_cues(text, source, is_vtt=bool(_VTT.match(text))))
    cues, copies = without_repeats(cues)
    return Thread(to_messages(cues)), copies


def rewrite_subtitles(source: Source, options: Options, restore: Restorer) -> bytes:
    """The file with the restored words put into its cues, and into the cues that repeat them."""

    def escape(word: str) -> str:
        return html.escape(word, quote=False).replace("\n", " ") if is_vtt else word.translate(_WIDE)

    is_vtt = _VTT.match(source.head)
    thread, copies = _read(source)
    edits = (edit for message, own in restore([thread]) for edit in moved(own, message.origin, escape))
    return source.edited(copies.extended(edits))
