"""Logs in which a line with a time opens each message: WeChat, QQ, WhatsApp, Feishu and Tencent Meeting."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import NamedTuple

from ....conversation.times import CLOCK, DATE
from ..apps import discord_text, feishu, qq, tencent_meeting, whatsapp
from ..apps.wechat import as_chat
from ..messages import Message, Thread, scalars
from ..notices import is_unsigned_notice, looks_spoken
from ..options import Options
from ..source import Source
from .log_layouts import Layout, find_layout, time_shape

_DAY_DIVIDER = re.compile(rf"[-—]{{3,}}\s*({DATE})\s*[-—]{{3,}}")


class _Line(NamedTuple):
    number: int
    text: str
    after_blank: bool
    following: str  # the next line that is not blank


@dataclass
class _Entry:
    chat: tuple[int, str | None]  # QQ writes many chats into one file: a count, and the chat's name
    number: int
    time: str
    speaker: str | None
    lines: list[str] = field(default_factory=list)


def is_log(source: Source, options: Options) -> bool:
    return find_layout(_without_summary(source.head)[1]) is not None


def read_log(source: Source, options: Options) -> Iterator[Thread]:
    """A thread for each chat in the file. A summary above the messages is skipped."""
    skipped, head = _without_summary(source.head)
    layout = find_layout(head, insist=True)
    if layout is None:
        raise source.error("not a chat log: no line opens a message with a time and a speaker")
    lines = _filled(islice(enumerate(source.lines(), 1), skipped, None))
    for (_, title), entries in groupby(_entries(lines, layout), key=lambda entry: entry.chat):
        yield Thread((_to_message(entry, layout) for entry in entries), scalars(title=title))


def _without_summary(head: str) -> tuple[int, str]:
    """How many lines stand above the transcript of minutes, and the rest."""
    heading = feishu.TRANSCRIPT_HEADING.search(head)
    summary = head[: heading.start()] if heading else ""
    if not heading or find_layout(summary) and not feishu.SUMMARY_HEADING.search(summary):
        return 0, head  # messages stand above it, so someone said those words
    return summary.count("\n") + 1, head[len(summary) :].partition("\n")[2]


def _filled(lines: Iterable[tuple[int, str]]) -> Iterator[_Line]:
    waiting, last = None, -1
    for number, line in lines:
        if text := line.rstrip():
            if waiting:
                yield _Line(*waiting, text)
            waiting, last = (number, text, number > last + 1), number
    if waiting and not tencent_meeting.FOOTER.fullmatch(waiting[1]):
        yield _Line(*waiting, "")


def _entries(lines: Iterable[_Line], layout: Layout) -> Iterator[_Entry]:
    chat: tuple[int, str | None] = (0, None)
    entry = preamble = _Entry(chat, 1, "", None)
    day, previous = "", _Line(0, "", True, "")
    speakers = set(layout.speakers)
    for line in lines:
        if qq.RULE.fullmatch(previous.text) and (banner := qq.BANNER.fullmatch(line.text)):
            chat = line.number, banner[1]
        elif qq.RULE.fullmatch(line.text) and (
            qq.BANNER.match(line.following) or qq.BANNER.match(previous.text)
        ):
            pass
        elif (divider := _DAY_DIVIDER.fullmatch(line.text)) and layout.match(line.following, True):
            day = f"{divider[1]} "
        elif parts := _header(layout, line, previous, speakers, is_first=entry is preamble):
            if "speaker_above" in parts and entry.lines:
                entry.lines.pop()
            yield from _speech_above(entry) if entry is preamble else [entry]
            time = day + parts["time"] if day and re.fullmatch(CLOCK, parts["time"]) else parts["time"]
            text = parts.get("text") or parts.get("unsigned")
            entry = _Entry(chat, line.number, time, parts.get("speaker"), [text] if text else [])
            speakers.add(parts.get("speaker") or "")
        else:
            entry.lines.append(line.text)
        previous = line
    yield entry


def _speech_above(preamble: _Entry) -> Iterator[_Entry]:
    """Above the first header stands a title or a summary, but a copy may also begin inside a message."""
    if any(map(looks_spoken, preamble.lines)) and not any(map(feishu.SUMMARY_HEADING.match, preamble.lines)):
        yield preamble


def _header(
    layout: Layout, line: _Line, previous: _Line, speakers: set[str], is_first: bool
) -> dict[str, str] | None:
    """The parts of a line that opens a message. One like 明天 8:30 出发 may be a line inside a message."""
    found = layout.match(line.text, expected=True)
    if not found:
        return None
    parts = {key: value for key, value in found.groupdict().items() if value is not None}
    is_usual, after_blank = time_shape(parts["time"]) == layout.shape, line.after_blank
    if "speaker_above" in parts:
        parts["speaker"], after_blank = previous.text.strip(), previous.after_blank
    in_place = after_blank or not layout.spaced
    speaker, text = parts.get("speaker"), parts.get("text")
    if "unsigned" in parts:
        return _unsigned(layout, parts, is_first, is_usual and in_place)
    if speaker and speaker in speakers:
        return parts
    if not speaker:
        return parts if is_usual and in_place and (layout.spaced or is_first) else None
    has_colon = found.string.removesuffix(text or "").rstrip().endswith((":", "："))
    is_dated = not re.fullmatch(CLOCK, parts["time"])
    has_text_below = _has_text_below(layout, line, parts["time"])
    if found.re is layout.loose and not has_colon:
        in_place = after_blank and (layout.spaced or is_first) or not layout.spaced and is_dated
    if not is_usual and not is_first and (is_dated or not has_colon) and not (after_blank and layout.spaced):
        return parts if not is_dated and not text and in_place and has_text_below else None
    if has_colon or (is_first and found.re is not layout.loose):
        return parts
    if text:
        return parts if in_place and (layout.spaced or layout.inline) else None
    # WeChat puts a notice where the name would be, and nothing below it.
    is_notice = is_dated and is_usual and (layout.spaced or is_unsigned_notice(speaker))
    return parts if in_place and (is_notice or has_text_below) else None


def _has_text_below(layout: Layout, line: _Line, time: str) -> bool:
    """Programs pad their clocks, so below 00:05 a line such as 明天 8:30 is text."""
    below = layout.match(line.following)
    return len(below["time"]) < len(time) if below else bool(line.following)


def _unsigned(layout: Layout, parts: dict[str, str], is_first: bool, is_usual: bool) -> dict[str, str] | None:
    """A time with no name: a notice, a line of an agenda, or the words of someone unknown."""
    text = parts["unsigned"]
    if is_unsigned_notice(text) or (layout.is_whatsapp and is_usual and whatsapp.is_notice(text)):
        return {"time": parts["time"]}
    return parts if is_first or re.fullmatch(CLOCK, parts["time"]) else None


def _to_message(entry: _Entry, layout: Layout) -> Message:
    text, name = discord_text.speech("\n".join(entry.lines)), entry.speaker and entry.speaker.strip(" ,")
    if layout.is_whatsapp:
        text, name = whatsapp.speech(text), name and whatsapp.sender(name)
    message = Message(text, name, scalars(time=entry.time), entry.number)
    qq.take_account(message)
    return as_chat(message)
