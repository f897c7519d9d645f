"""Logs in which a line with a time opens each message: WeChat, QQ, WhatsApp, Feishu and Tencent Meeting."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ..apps.wechat import as_chat
from ..messages import Message, Thread, scalars
from ..notices import is_unsigned_notice
from ..options import Options
from ..source import Source
from ..times import CLOCK, DATE
from .log_layouts import QQ_BANNER, Layout, find_layout

_QQ_RULE = re.compile(r"={20,}")
_QQ_ACCOUNT = re.compile(r"(?:【[^】]*】)?(.*?)(?:\((\d{5,12})\)|<([^<>\s]+@[^<>\s]+)>)")
_QQ_SYSTEM_ACCOUNTS = ("10000", "1000000")
_DAY_DIVIDER = re.compile(rf"[-—]{{3,}}\s*({DATE})\s*[-—]{{3,}}")
_TRANSCRIPT_HEADING = re.compile(r"^(?:文字[记記][录錄]|Transcript)[:：]?\s*$", re.MULTILINE)
_KEYWORDS_HEADING = re.compile(r"^(?:关键词|關鍵詞|Keywords)[:：]", re.MULTILINE)
_IOS_MARK = "\u200e"  # WhatsApp on iOS puts it before all that it writes itself, in any language
_IOS_DOCUMENT = re.compile(r".{1,255}\.[a-z]{3,4}(?: • .*)? ")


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
    skipped, head = _without_summary(source.head)
    layout = find_layout(head, insist=True)
    if layout is None:
        raise source.error("not a chat log: no line opens a message with a time and a speaker")
    for (_, title), entries in groupby(_entries(source, layout, skipped), key=lambda entry: entry.chat):
        yield Thread(map(_to_message, entries), scalars(title=title))


def _without_summary(head: str) -> tuple[int, str]:
    """Minutes open with keywords and a summary. Returns how many lines those take, and the rest."""
    heading = _TRANSCRIPT_HEADING.search(head)
    summary = head[: heading.start()] if heading else ""
    if not heading or find_layout(summary) and not _KEYWORDS_HEADING.search(summary):
        return 0, head  # messages stand above it, so someone said those words
    return summary.count("\n") + 1, head[len(summary) :].partition("\n")[2]


def _entries(source: Source, layout: Layout, skipped: int) -> Iterator[_Entry]:
    entry = None
    chat: tuple[int, str | None] = (0, None)
    day = previous = ""
    speakers: set[str | None] = set()
    for number, line in enumerate(map(str.rstrip, source.lines()), 1):
        header = layout.match(line)
        parts = header.groupdict() if header else {}
        if header and entry and parts.get("speaker") and parts["speaker"] not in speakers:
            header = None if layout.is_unusual(header, after_blank=not previous) else header
        if number <= skipped or not line or _QQ_RULE.fullmatch(line):
            pass
        elif _QQ_RULE.fullmatch(previous) and (banner := QQ_BANNER.fullmatch(line)):
            chat = number, banner[1]
        elif divider := _DAY_DIVIDER.fullmatch(line):
            day = f"{divider[1]} "
        elif header:
            speaker = parts.get("speaker")
            if "speaker_above" in parts:
                speaker = entry.lines.pop() if entry and entry.lines else previous
            if entry:
                yield entry
            time = day + parts["time"] if day and re.fullmatch(CLOCK, parts["time"]) else parts["time"]
            entry = _Entry(chat, number, time, speaker, [parts["text"]] if parts.get("text") else [])
            speakers.add(speaker)
        elif entry:
            entry.lines.append(line)
        previous = line
    if entry:
        yield entry


def _to_message(entry: _Entry) -> Message:
    text, speaker, account = "\n".join(entry.lines), entry.speaker, None
    if speaker and (qq := _QQ_ACCOUNT.fullmatch(speaker)):
        speaker, account = qq[1], qq[2] or qq[3]
    if entry.speaker is None or account in _QQ_SYSTEM_ACCOUNTS or is_unsigned_notice(entry.speaker):
        text = ""
    said, mark, added = text.rpartition(_IOS_MARK)
    if mark and (not said.strip() or said.endswith(" ") and "\n" not in added):
        text = "" if text.startswith(_IOS_MARK) or _IOS_DOCUMENT.fullmatch(said) else said
    name = speaker and speaker.strip(" ,").removeprefix("~\u202f")  # WhatsApp marks strangers with a tilde
    return as_chat(Message(text, name, {"time": entry.time}, entry.number, account))
