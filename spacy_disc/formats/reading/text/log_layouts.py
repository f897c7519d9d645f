"""The lines that open a message in chat logs and meeting minutes, and which of them a file uses."""

import re
from collections import Counter
from dataclasses import dataclass

from ..times import CLOCK, DATE, DATE_AND_TIME

_DATED, _UNDATED = rf"(?P<time>{DATE_AND_TIME})", rf"(?P<time>{CLOCK})"
_EITHER = rf"(?P<time>{DATE_AND_TIME}|{CLOCK})"
# Before a time a name could be a sentence's beginning, so it has no sentence's punctuation.
_NAME = (
    rf"(?!{DATE}\s)(?P<speaker>[^\s:：，。！？,][^:：，。！？\t]{{0,59}}?)"
    r"(?<!时间)(?<!時間)(?<!日期)(?<!时长)"
)
_SAID = r"(?P<speaker>[^:：\"“]{1,80}?)(?:: |：|:$)(?P<text>.*)"
_SAID_OR_NOTICE = rf"(?:{_SAID}|.*)"
_LAYOUTS = [
    re.compile(pattern)
    for pattern in (
        rf"{_DATED}\s[-–]\s{_SAID_OR_NOTICE}",  # WhatsApp on Android
        rf"\[{_EITHER}\]\s?{_SAID_OR_NOTICE}",  # WhatsApp on iOS
        rf"{_DATED} +{_SAID_OR_NOTICE}",
        rf"{_DATED}(?: +(?![-–] )(?P<speaker>.*))?",  # WeChat and QQ exports
        rf"(?P<speaker_above>){_DATED}",  # copied from WeChat 4
        rf"{_NAME}\s*[(（\[]{_EITHER}[)）\]]\s*[:：]?\s*(?P<text>.*)",  # Tencent; copied from Telegram
        rf"{_NAME}(?:\s+|[:：]\s?(?=.*:\d\d:\d\d)){_DATED}[:：]?",  # copied from QQ and WeChat
        rf"{_NAME}\s+{_EITHER}(?:[:：]?\s+|：|$)(?P<text>.*)",  # Feishu
        rf"{_UNDATED}\s+{_SAID}",
        rf"{_UNDATED} +{_NAME}",
    )
]
_DIRECTION_MARKS = "\u200e\u200f\ufeff"
QQ_BANNER = re.compile(r"(?:消息|訊息)(?:分组|分組|对象|對象)[:：](.*)")
_NUMBERED = re.compile(r"(?:说话人|发言人|讲话人|speaker)\s?\d+", re.IGNORECASE)
_PLAIN_PREFIX = re.compile(r"([^:：\d]{1,20})[:：]")
_SAMPLE = 300  # lines


@dataclass
class Layout:
    pattern: re.Pattern[str]
    spaced: bool = False  # a blank line comes before most messages
    inline: bool = False  # most messages begin on their header's line

    def match(self, line: str) -> re.Match[str] | None:
        return self.pattern.fullmatch(line.strip().lstrip(_DIRECTION_MARKS))

    def is_unusual(self, header: re.Match[str], after_blank: bool) -> bool:
        """Whether this may be a line of a message, such as 明天 8:30 出发, that only looks like a header."""
        text = header.groupdict().get("text")
        if header.string.removesuffix(text or "").rstrip().endswith((":", "：")):
            return False
        return not after_blank if self.spaced else bool(text) and not self.inline


def find_layout(head: str, insist: bool = False) -> Layout | None:
    """The layout of the file that opens with `head`. Unless told to `insist`, None if it is hardly a log."""
    lines = head.split("\n")[:_SAMPLE]
    found = [_headers(Layout(pattern), lines) for pattern in _LAYOUTS]
    most = max(map(len, found))
    if not most:
        return None
    # The list goes from the particular to the general, and the general also match a few lines of speech.
    pattern, headers = next(pair for pair in zip(_LAYOUTS, found, strict=True) if len(pair[1]) >= 0.75 * most)
    if not insist and not _is_log(lines, headers):
        return None
    after_blank = sum(not lines[index - 1].strip() for index in list(headers)[1:])
    with_text = sum(bool(header.groupdict().get("text")) for header in headers.values())
    return Layout(pattern, after_blank > (len(headers) - 1) / 2, with_text > len(headers) / 3)


def _headers(layout: Layout, lines: list[str]) -> dict[int, re.Match[str]]:
    """The lines that would open a message with a speaker, by index."""
    groups = layout.pattern.groupindex
    matches = {index: match for index, line in enumerate(lines) if (match := layout.match(line))}
    if "text" not in groups and sum(map(bool, map(str.strip, lines))) < len(matches) * 4 / 3:
        return {}  # no lines are left to be their text
    return {index: match for index, match in matches.items() if "speaker" not in groups or match["speaker"]}


def _is_log(lines: list[str], headers: dict[int, re.Match[str]]) -> bool:
    """Plain lines may mention a time or two, and reading them as a log would lose what stands above."""
    first, header = next(iter(headers.items()))
    above = [line for line in lines[:first] if line.strip() and not Layout(header.re).match(line)]
    below = [
        line for index, line in enumerate(lines) if index > first and line.strip() and index not in headers
    ]
    if any(map(QQ_BANNER.fullmatch, above)):
        return True
    names = _plain_speakers(above + below)
    if sum(names[name] for name in _plain_speakers(above) if names[name] > 1) >= len(headers):
        return False
    may_be_speech = re.fullmatch(r"\D*\d+:\d\d\D*", header["time"]) and not _NUMBERED.fullmatch(
        header["speaker"]
    )
    if may_be_speech and (len(headers) < 2 or len(below) > 3 * len(headers)):  # as in 明天 8:30 出发
        return False
    return len(above) <= 4 * (len(headers) - 1) + ("speaker_above" in header.re.groupindex)


def _plain_speakers(lines: list[str]) -> Counter[str]:
    return Counter(prefix[1] for line in lines if (prefix := _PLAIN_PREFIX.match(line)))
