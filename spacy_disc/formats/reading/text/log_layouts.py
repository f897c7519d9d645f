"""The lines that open a message in chat logs and meeting minutes, and which of them a file uses."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from ....conversation.times import CLOCK, DATE, DATE_AND_TIME
from ..apps import qq

_DATED, _UNDATED = rf"(?P<time>{DATE_AND_TIME})", rf"(?P<time>{CLOCK})"
_EITHER = rf"(?P<time>{DATE_AND_TIME}|{CLOCK})"
_NO_DATE = rf"(?!{DATE}[\s,，])"
# Before a time a name could be a sentence's beginning, so it has no sentence's punctuation.
_NAME = (
    rf"{_NO_DATE}(?P<speaker>[^\s:：，。！？,][^:：，。！？\t]{{0,59}}?)"
    r"(?<!时间)(?<!時間)(?<!日期)(?<!时长)"
)
_ANY_NAME = rf"{_NO_DATE}(?!{DATE_AND_TIME})(?P<speaker>[^:：]{{0,59}}?[^\s:：])"
# A colon inside an open quotation belongs to a notice: … changed the subject to "a: b"
_SAID = (
    r"(?![^:：\"“]*(?:\s\"|“)[^:：\"”]*[:：].*[\"”]$)"
    r"(?P<speaker>[^:：]{1,80}?)(?:: |：|:(?![\d/]))(?P<text>.*)"
)
_SAID_OR_UNSIGNED = rf"(?:{_SAID}|(?P<unsigned>.*))"
_IN_BRACKETS = rf"\s*[(（\[]{_EITHER}[)）\]]\s*"
_ABOVE_ITS_TEXT = rf"{_ANY_NAME}\s*(?!\d{{3}}:){_EITHER}"
_DIRECTION_MARKS = "\u200e\u200f\ufeff"
_NUMBERED = re.compile(r"(?:说话人|发言人|讲话人|speaker)\s?\d+", re.IGNORECASE)
_PLAIN_PREFIX = re.compile(r"([^:：\d]{1,20})[:：]")
SAMPLE = 300  # lines


@dataclass(frozen=True)
class Layout:
    """One way of writing a message's header, with the habits of the file that uses it."""

    pattern: re.Pattern[str]
    loose: re.Pattern[str] | None = None  # takes any name, and so counts only where a header is expected
    is_whatsapp: bool = False
    spaced: bool = False  # a blank line comes before most messages
    inline: bool = False  # most messages begin on their header's line
    shape: str = ""  # that of most times
    speakers: frozenset[str] = field(default_factory=frozenset)  # those who recur in the file's opening

    def match(self, line: str, expected: bool = False) -> re.Match[str] | None:
        line = line.strip().lstrip(_DIRECTION_MARKS)
        if line.startswith('"') and '": "' in line:  # pasted JSON, or a line that `--to text` put in quotes
            return None
        return self.pattern.fullmatch(line) or (
            self.loose.fullmatch(line) if expected and self.loose else None
        )


def _layout(pattern: str, loose: str | None = None, is_whatsapp: bool = False) -> Layout:
    return Layout(re.compile(pattern), re.compile(loose) if loose else None, is_whatsapp)


_LAYOUTS = [
    _layout(rf"{_DATED}\s[-–]\s{_SAID_OR_UNSIGNED}", is_whatsapp=True),  # Android
    _layout(rf"\[{_DATED}\]\s?{_SAID_OR_UNSIGNED}", is_whatsapp=True),  # iOS
    _layout(rf"{_DATED}:\s{_SAID_OR_UNSIGNED}", is_whatsapp=True),  # older iOS
    _layout(rf"\[{_EITHER}\]\s?{_SAID_OR_UNSIGNED}"),
    _layout(rf"{_DATED} +(?![-–] ){_SAID_OR_UNSIGNED}"),
    _layout(rf"{_DATED}(?: +(?![-–] )(?P<speaker>.*))?"),  # WeChat and QQ exports
    _layout(rf"\[{_DATED}\] (?P<speaker>.*?)(?: \(pinned\))?"),  # DiscordChatExporter
    _layout(rf"(?P<speaker_above>){_DATED}"),  # copied from WeChat 4
    _layout(  # Tencent Meeting; copied from Telegram
        rf"{_NAME}{_IN_BRACKETS}[:：]?\s*(?P<text>.*)",
        rf"{_ANY_NAME}{_IN_BRACKETS}(?:[:：]|$)\s*(?P<text>.*)",
    ),
    _layout(  # copied from QQ and WeChat
        rf"{_NAME}(?:\s+|[:：]\s?(?=.*:\d\d:\d\d)){_DATED}[:：]?", rf"{_ANY_NAME}\s*{_DATED}"
    ),
    _layout(rf"{_NAME}\s+{_EITHER}(?:[:：]?\s+|：|$)(?P<text>.*)", _ABOVE_ITS_TEXT),  # Feishu
    _layout(rf"{_UNDATED}\s+{_SAID}"),
    _layout(rf"{_UNDATED} +{_NAME}", rf"{_UNDATED} +{_ANY_NAME}"),
]


def time_shape(time: str) -> str:
    """What stays the same between the times that one program writes: their punctuation."""
    return "".join(re.findall(r"[-/.:年月日]", time))


def find_layout(head: str, insist: bool = False) -> Layout | None:
    """The layout of the file that opens with `head`. Unless told to `insist`, None if it is hardly a log."""
    lines = head.split("\n")[:SAMPLE]
    found = [_headers(layout, lines) for layout in _LAYOUTS]
    most = max(map(len, found))
    if not most:
        return None
    # The list goes from the particular to the general, and the general also match a few lines of speech.
    layout, headers = next(pair for pair in zip(_LAYOUTS, found, strict=True) if len(pair[1]) >= 0.75 * most)
    if not insist and not _is_log(layout, lines, headers):
        return None
    shape = Counter(time_shape(each["time"]) for each in headers.values()).most_common(1)[0][0]
    usual = [index for index, header in headers.items() if time_shape(header["time"]) == shape]
    height = 1 + ("speaker_above" in layout.pattern.groupindex)
    after_blank = sum(not lines[index - height].strip() for index in usual[1:])
    with_text = sum(bool(header.groupdict().get("text")) for header in headers.values())
    names = Counter(headers[index].groupdict().get("speaker") or "" for index in usual)
    return replace(
        layout,
        spaced=after_blank >= max(len(usual) - 1, 1) / 2,
        inline=with_text > len(headers) / 3,
        shape=shape,
        speakers=frozenset(name for name, count in names.items() if name and count > 1),
    )


def _headers(layout: Layout, lines: list[str]) -> dict[int, re.Match[str]]:
    """The lines that would open a message with a speaker, by index."""
    groups = layout.pattern.groupindex
    filled = [False, *(bool(line.strip()) for line in lines), False]
    matches = {
        index: match
        for index, line in enumerate(lines)
        if (match := layout.match(line, expected=not filled[index] and filled[index + 2]))
    }
    if "speaker_above" in groups:
        matches = {
            index: match for index, match in matches.items() if filled[index] and any(filled[index + 2 :])
        }
    if "text" not in groups and sum(filled) < len(matches) * 4 / 3:
        return {}  # no lines are left to be their text
    return {index: match for index, match in matches.items() if "speaker" not in groups or match["speaker"]}


def _is_log(layout: Layout, lines: list[str], headers: dict[int, re.Match[str]]) -> bool:
    """Plain lines may mention a time or two, and reading them as a log would lose what stands above."""
    first, header = next(iter(headers.items()))
    above = [line for line in lines[:first] if line.strip() and not layout.match(line)]
    below = [
        line for index, line in enumerate(lines) if index > first and line.strip() and index not in headers
    ]
    if any(map(qq.BANNER.fullmatch, above)):
        return True
    names = _plain_speakers(above + below)
    if sum(names[name] for name in _plain_speakers(above) if names[name] > 1) >= len(headers):
        return False
    name_above = "speaker_above" in layout.pattern.groupindex
    if name_above and first and _PLAIN_PREFIX.match(lines[first - 1]):
        return False
    may_be_speech = re.fullmatch(r"\D*\d+:\d\d\D*", header["time"]) and not _NUMBERED.fullmatch(
        header["speaker"]
    )
    if may_be_speech and (len(headers) < 2 or len(below) > 3 * len(headers)):  # as in 明天 8:30 出发
        recurs = len({each["speaker"] for each in headers.values()}) < len(headers) - 1
        if not recurs or above:
            return False
    return len(above) <= 4 * (len(headers) - 1) + name_above


def _plain_speakers(lines: list[str]) -> Counter[str]:
    return Counter(prefix[1] for line in lines if (prefix := _PLAIN_PREFIX.match(line)))
