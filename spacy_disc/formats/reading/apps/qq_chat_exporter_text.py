"""The text export of qq-chat-exporter, and the placeholders that it shares with its workbook."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from ..messages import Message, Thread, blank_all, scalars
from ..notices import without_notices
from ..options import Options
from ..source import Source

_BANNER = re.compile(r"\s*(?:\[QQChatExporter|={20,}\s+QQ聊天记录导出文件\s)")
_TITLE = re.compile(r"^聊天名称: (.*)", re.MULTILINE)
_TIME = re.compile(r"时间: (.*\d.*)")
_FIELDS = re.compile(r"(?:类型: (?P<kind>.*)\n)?内容: ?")
_TRAILER = re.compile(
    r"(?:\n资源: \d+ 个文件(?:\n +- .*)*)?(?:\n提及: .*)?"
    r"(?:\n回复: (?P<speaker>.*?) - (?P<text>(?s:.*?)))?"
    r"(?:\n\n+\[\d+\]|\n+={20,}\n\s*导出完成\n(?s:.*))?\Z"  # the next message's number, or the footer
)
_REPLY = re.compile(r"^\[回复 (?P<speaker>[^:\n]{1,60}): (?P<text>(?:[^\[\]]|\[[^\[\]]*\])*)\]")
_PLACEHOLDER = re.compile(
    r"""\[(?:表情\d+|无文本内容|空消息|(?:[a-z、]+|JSON|Markdown|回复|位置|长|表情|推荐|置顶|卡片)消息
        |(?:图片|视频|文件|语音|卡片消息|image|video|audio|file):[^\]\n]*|通话记录|Giphy动图|内联键盘|操作栏)\]
      | \[转发消息(?::\ \d+条)?\](?:\n\ \ .*)*""",
    re.VERBOSE,
)


def is_text_export(source: Source, options: Options) -> bool:
    return bool(_BANNER.match(source.head))


def read_text_export(source: Source, options: Options) -> Iterator[Thread]:
    title = _TITLE.search(source.head)
    yield Thread(map(_message, _entries(source.lines())), scalars(title=title and title[1].strip()))


def without_markup(message: Message) -> Message:
    """Changes the message in place: a reply's header becomes its `quote`, and placeholders are blanked."""
    if reply := _REPLY.match(message.text):
        message.quote = reply["speaker"], reply["text"]
    message.text = blank_all(_PLACEHOLDER, blank_all(_REPLY, message.text))
    return message


def _entries(lines: Iterable[str]) -> Iterator[Message]:
    """A message opens with its sender and a colon, above its time and its content."""
    entry, below = None, list[str]()
    for number, (line, following) in enumerate(pairwise(chain(map(str.rstrip, lines), [""])), 1):
        time = _TIME.fullmatch(line)
        if time and following.startswith(("内容:", "类型: ")):
            speaker = below.pop()[:-1] if below and below[-1].endswith(":") else None
            if entry:
                entry.text = "\n".join(below)
                yield entry
            entry, below = Message("", speaker, {"time": time[1]}, number), []
        else:
            below.append(line)
    if entry:
        entry.text = "\n".join(below)
        yield entry


def _message(entry: Message) -> Message:
    text = entry.text.rstrip()
    fields, trailer = _FIELDS.match(text), _TRAILER.search(text)
    if fields and trailer:
        text = "" if fields["kind"] == "system" else text[fields.end() : trailer.start()]
        if trailer["speaker"]:
            entry.quote = trailer["speaker"], trailer["text"]
    entry.text = "" if entry.speaker == "系统消息" else text  # its name for the sender of grey notices
    entry.text = without_notices(without_markup(entry).text, entry.speaker)
    return entry
