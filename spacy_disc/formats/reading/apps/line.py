"""LINE's chat history: under a line for each day, a time, a name and a text on each line.

Phones part these by tabs and put a text of several lines in quotes. Computers part them by spaces.
"""

import os.path
import re
from collections import defaultdict
from collections.abc import Iterator

from ....conversation.script import fold
from ....conversation.times import CLOCK
from ..messages import Message, Thread, scalars
from ..notices import without_notices
from ..options import Options
from ..source import Source

_TITLE = re.compile(
    r"(?:\[LINE\] ?)?Chat history (?:with|in) (.*)"
    r"|\[LINE\] ?[与與]?(.*?)(?:的聊天[记記紀纪][录錄]|と?のトーク履歴)?"
)
_WEEKDAY = r"(?:[(（]\w{1,3}[)）]|(?:星期|周|週)\w|[A-Z][a-z]{2,5}day|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)|\w曜日)"
_DAY = re.compile(rf"(?:{_WEEKDAY},\s?(?=[\d/.]+$)|(?=[\d/.]+,?\s?{_WEEKDAY}$))(\d+[/.]\d\d?[/.]\d+).*")
_TABBED = re.compile(rf"({CLOCK})\t(?:([^\t]*)\t)?(.*)")
_SPACED = re.compile(rf"({CLOCK}) ()(.*)")
_PLACEHOLDER = re.compile(
    r"""☎.* | \[(?:写真|スタンプ|動画|动画|ファイル|ボイスメッセージ|礼物|gift|联络资讯|联系人)\]
      | \[(?:位置资讯|位置信息|位置情报|location|null|记事本|notes|ノート|相簿|相册|albums?|投票|poll)\].*""",
    re.VERBOSE | re.DOTALL,
)
_BARE_PLACEHOLDER = re.compile(r"贴图|图片|影片|语音讯息|stickers|photos|videos|audio|通话时间\s?[\d:]+")
_NOTICE = re.compile(
    r".*(?:已收回讯息|撤回了一条消息|已?(?:加入|离开|退出)(?:群组|该群|聊天)|已退群|至群组|已设定公告"
    r"|unsent a message|(?:joined|left|to) the (?:group|chat))[.。]?"
)
_LATIN_NAME = re.compile(r"(?:[A-Z][a-z]+ ){2,3}(?=[^\x00-\x7f])")


def is_history(source: Source, options: Options) -> bool:
    lines = [line.strip() for line in source.head.split("\n", 40)[:40] if line.strip()]
    lines = lines[2:] if lines and _TITLE.fullmatch(lines[0]) else lines
    if len(lines) < 2 or not _DAY.fullmatch(lines[0]):
        return source.head.lstrip().startswith("[LINE] ") and (not lines or any(map(_TABBED.match, lines)))
    return bool(_TABBED.match(lines[1]) or ("." in lines[0] and _SPACED.match(lines[1])))


def read_history(source: Source, options: Options) -> Iterator[Thread]:
    """One thread, from a phone's export with tabs or a computer's with spaces."""
    head = source.head.strip().split("\n")
    title = _TITLE.fullmatch(head[0].strip())
    if any(map(_TABBED.match, head)):
        messages = (_from_a_phone(entry) for entry in _entries(source, _TABBED))
    elif any(map(_SPACED.match, head)) or title:
        entries = list(_entries(source, _SPACED))
        names = _names(entries)
        messages = (_from_a_computer(entry, names) for entry in entries)
    else:
        raise source.error("not a LINE chat: no line opens with a time")
    yield Thread(messages, scalars(title=title and (title[1] or title[2])))


def _entries(source: Source, opening: re.Pattern[str]) -> Iterator[Message]:
    entry, day = None, ""
    lines = [line.rstrip("\r\n") for line in source.lines() if line.strip()]
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if (date := _DAY.fullmatch(line.strip())) and opening.match(following):
            day = f"{date[1]} "
        elif found := opening.match(line):
            if entry and opening is _SPACED and " " not in found[3].strip() and not _is_notice(found[3]):
                entry.text += "\n" + line  # a line of an agenda, which has no name
                continue
            if entry:
                yield entry
            entry = Message(found[3], found[2], {"time": day + found[1]})
        elif entry:
            entry.text += "\n" + line
    if entry:
        yield entry


def _is_notice(text: str) -> bool:
    return bool(_NOTICE.fullmatch(fold(text).strip()))


def _from_a_phone(entry: Message) -> Message:
    text = entry.text.strip()
    if "\n" in text and text.startswith('"') and text.endswith('"'):
        text = text[1:-1].replace('""', '"')
    # A notice has no name, or repeats the one that it is filed under.
    if (
        not entry.speaker
        or _PLACEHOLDER.fullmatch(fold(text))
        or text.startswith(entry.speaker)
        and _is_notice(text)
    ):
        text = ""
    entry.text = without_notices(text, entry.speaker)
    return entry


def _names(entries: list[Message]) -> dict[str, str]:
    """For each first word, the name that it opens: the words that all of its lines have in common."""
    lines: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        if not _is_notice(entry.text):
            lines[entry.text.partition(" ")[0]].add(entry.text.partition("\n")[0])
    names = {}
    for word, own in lines.items():
        shared = os.path.commonprefix(list(own))
        latin = _LATIN_NAME.match(shared)
        name = shared.rpartition(" ")[0] if len(own) > 1 else latin[0].strip() if latin else word
        names[word] = name or word
    return names


def _from_a_computer(entry: Message, names: dict[str, str]) -> Message:
    name = names.get(entry.text.partition(" ")[0], "")
    text = entry.text.removeprefix(name).strip()
    is_notice = _is_notice(entry.text) and (not name or " " not in text or text.isascii())
    if is_notice or _BARE_PLACEHOLDER.fullmatch(fold(text)):
        text = ""
    return _from_a_phone(Message(text, name, entry.keys))
