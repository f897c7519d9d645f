"""Where a subtitle's line is cut in the middle of a sentence, and which lines are sung.

A line that goes on with a sentence has its subject in the line above. Most Chinese subtitles have no full
stops, so the words at the cut must tell.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....conversation.script import fold
from ..messages import Message, spoken
from .translations import is_chinese

_BREATH, _PAUSE = 0.6, 3.0  # seconds
_REACH = 60  # characters before a cut that are looked at
_VERSE = 8  # cues that one pair of notes may enclose
_NOTES = tuple("♪♫♬♩🎵🎶")

_TRAILING = " …—–-]】」”’\"'）)"
_STOPPED = re.compile(r"[。？！?!.～~]$")
_UNFINISHED = re.compile(
    r"""(?:[，,、；;：:] | 如果|要是|假如|因为|所以|但是|可是|不过
        |而且|然后|虽然|既然|或者|还是|就是|只是|只要|为了|其实
        | 的话|的时候|[以之][后前] | 已经|一直|一定|可能|应该|必须|打算|准备
        |决定|希望|觉得|以为|认为|正在|终于|突然|根本|从来
        | [今明昨后前][天年晚早]|[早晚]上|[上中下]午
        |[周期][一二三四五六日天末]|现在|刚才|最近|每天
        | [把被和跟与从向就都也还才又却])$
      | ^(?:那么?|[但可而]是?|如果|要是|因为|所以|其实)?(?:[我你您他她它咱]们?[俩]?|大家)$
      | ^(?:如果|要是|假如|虽然|既然|只要|就算|即使|不管|无论|除非)[^就也都才]*$""",
    re.VERBOSE,
)
_RESPONSE = (
    "好的?|对|是的|行|嗯+|哦|啊|喂|嗨|不是|不行|没有|没事|没问题|没关系|当然"
    "|谢谢你?|对不起|再见|[你您]好|知道了?|明白了?"
)
_FINISHED = re.compile(
    rf""".*[了吗呢吧啊呀啦嘛哦喔哈呗] | (?:{_RESPONSE}) | .*(?:谢谢|[早晚]安|嘿|天哪)
      | .*(?:什么|怎么[样办]|哪[儿里]?|谁|多少|几[点个岁号]|(.)[不没]\1).?
      | (?:请|别|不要|记得|快|赶紧|小心).*""",
    re.VERBOSE,
)
# A clause that names its subject, lacks a verb, or ends in one that takes another.
_MAY_GO_ON = re.compile(
    r"""(?:那|[但可]是?|所以|其实|[今明昨]天)?[我你您他她咱].* | .*把.*
      | (?:.*的)?[^\W是有要想会能去来说看知不没很太真了做听走吃]+
      | .*(?:[想要会能敢该肯]|[帮让请叫陪带][我你他她]们?|怎么|个月|[点时]半?|[去到回].{2,3})""",
    re.VERBOSE,
)
_OPENS_ANOTHER = re.compile(rf"(?:{_RESPONSE})(?:\W|$)|(?:那|[但可]是?|所以)?[我你您他她它咱]")


class _Line(NamedTuple):
    message: Message
    start: int
    text: str


def mark_lyrics(messages: Sequence[Message]) -> None:
    """A note opens a verse, and may close it some cues later."""
    opened: int | None = None
    for index, message in enumerate(messages):
        lines = spoken(message.text).splitlines() or [""]
        opens = lines[0].startswith((*_NOTES, "# ", "＃ "))
        closes = any(line.endswith((*_NOTES, " #", " ＃")) for line in lines)
        if opens or closes:
            begun = (
                opened if closes and not opens and opened is not None and index - opened <= _VERSE else index
            )
            for each in messages[begun : index + 1]:
                each.keys["sung"] = True
            opened = None if closes else index


def mark_breaks(messages: Sequence[Message]) -> None:
    """Give each message the offsets in its text at which a line begins or ends in mid-sentence."""
    lines = [line for message in messages for line in _lines(message)]
    has_stops = sum(line.text.endswith("。") for line in lines) * 4 >= len(lines)
    for before, line in pairwise(lines):
        if _goes_on(before, line, has_stops):
            for message, offset in (
                (before.message, before.start + len(before.text)),
                (line.message, line.start),
            ):
                message.keys.setdefault("mid_sentence", []).append(offset)


def _lines(message: Message) -> Iterator[_Line]:
    for line in re.finditer(r"\S.*", "" if message.keys.get("sung") else spoken(message.text)):
        if is_chinese(line[0]):
            yield _Line(message, line.start(), fold(line[0]))


def _goes_on(before: _Line, line: _Line, has_stops: bool) -> bool:
    pause = _pause(before.message, line.message)
    ending = re.sub(r"\.{2,}", "…", before.text[-_REACH:]).rstrip(_TRAILING)
    if pause > _PAUSE or _STOPPED.search(ending):
        return False
    clause = re.split(r"[\s，。？！,?!]+(?=.)", ending)[-1]
    if _UNFINISHED.search(clause) or line.text.startswith(("…", "...")):
        return True
    if _OPENS_ANOTHER.match(line.text):
        return False
    if has_stops:
        return True
    if pause > _BREATH or _FINISHED.fullmatch(clause):
        return False
    return before.message is line.message or bool(_MAY_GO_ON.fullmatch(clause))


def _pause(before: Message, message: Message) -> float:
    """Endless between two speakers. Two turns of one cue are two speakers', even where they have no names."""
    if before is message:
        return 0
    start, end = message.keys.get("start", 0), before.keys.get("end", 0)
    shares_cue = "start" in message.keys and before.keys.get("start") == start
    if shares_cue or message.speaker not in (None, before.speaker):
        return float("inf")
    return start - end if isinstance(start, int | float) and isinstance(end, int | float) else 0
