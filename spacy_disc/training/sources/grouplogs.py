"""Real group chat, a day to a conversation: gingerhot/QQLog-HaskellChina and chusiang/irc_log.

The project keeps none of its text or nicknames. Where a writer marked whom they reply to, the mark is taken
out of the text and the name is kept as `replied_name`, to score against.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from ...conversation.record import Conversation

_QQ_MESSAGE = re.compile(
    r'^#### (.*?) ?:\s+<span class="article-duration">(.*?)</span>(.*?)<hr ', re.M | re.S
)
# A channel's line starts with a time, dated or not, and then has the nick in one of three ways.
_CHANNEL_LINE = re.compile(
    r"\[?(?P<time>(?:\d{4}-\d\d-\d\d )?\d\d:\d\d(?::\d\d)?)\]?"
    r"(?: <[ @+]?(?P<nick>[^>]+)>:? |\t[@+]?(?P<column>[^\s<*-][^\t]*)\t)(?P<text>.*)"
)
_BRIDGE = re.compile(r"tgBot|bridge_bo|matterbot")
_BRIDGED = re.compile(r"<([^>]+)>:? ?(.*)")
_REPLY_MARK = re.compile(
    r"^\(Reply to ([^)]+)\) ?|^\(@?([^:()]+): (?:.{0,10}?\.\.\.|.{0,5}?)\) ?| ?\(re @?([^:]+): .*\)$"
)
_NAMELESS = "undefined"


def read_qq_days(folder: Path) -> Iterator[Conversation]:
    """From `qq/*.md`, with each message's time and without the pictures."""
    for file in sorted((folder / "qq").glob("*.md")):
        messages: list[Any] = [
            {"speaker": name.strip() or "_", "text": text.replace("<br />", "\n").strip(), "time": time}
            for name, time, text in _QQ_MESSAGE.findall(file.read_text("utf8"))
        ]
        # A picture is logged as an empty message.
        yield {"id": f"qq/{file.stem[-8:]}", "utterances": [each for each in messages if each["text"]]}


def read_channel_days(folder: Path) -> Iterator[Conversation]:
    """From `irc/*.log`, where a file holds many days."""
    for file in sorted((folder / "irc").glob("*.log")):
        for day, messages in groupby(_channel_messages(file), key=lambda pair: pair[0]):
            utterances = [message for _, message in messages]
            yield {"id": f"channels/{file.stem.removeprefix('irc-')}-{day}", "utterances": utterances}


def _channel_messages(file: Path) -> Iterator[tuple[int, Any]]:
    """Each message, with the number of its day."""
    day, last_time = 1, ""
    for line in filter(None, map(_CHANNEL_LINE.match, file.read_text("utf8", "replace").split("\n"))):
        time = line["time"] if line["time"].count(":") == 2 else f"{line['time']}:00"
        day += time[:-8] != last_time[:-8] and bool(last_time) or time[-8:-6] < last_time[-8:-6]
        last_time = time
        speaker, text = line["nick"] or line["column"], line["text"]
        if _BRIDGE.search(speaker):
            if not (bridged := _BRIDGED.match(text)):
                continue  # the bridge's own words, such as the title of a link
            speaker, text = bridged.groups()
        message = {"speaker": speaker, "text": _REPLY_MARK.sub("", text).strip(), "time": time}
        if (mark := _REPLY_MARK.search(text)) and (name := mark[mark.lastindex or 0]) != _NAMELESS:
            message["replied_name"] = name
        if message["text"]:
            yield day, message
