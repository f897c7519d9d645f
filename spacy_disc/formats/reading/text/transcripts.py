"""Plain text: `speaker: text` lines, lines with no speakers, and what speech recognisers print."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ....conversation.errors import located
from ...limits import check_conversation_size, check_utterance_size
from ..apps.wechat import as_chat
from ..messages import Message, Thread, scalars, spoken
from ..notices import is_unsigned_notice
from ..options import Options
from ..source import Source
from ..speakers import name_speakers
from ..times import CLOCK, DATE_AND_TIME
from .speaker_lines import split_lines

_MOMENT = r"(\d{1,6}(?::\d\d){0,2}[.,]\d{1,3})s?"
_STAMP = re.compile(rf"\s*\[\s*{_MOMENT}\s*-+>\s*{_MOMENT}\s*\]")
_TIME_DIVIDER = re.compile(rf"{DATE_AND_TIME}|(?:昨天|今天|星期.)\s{CLOCK}")
_MARKUP = re.compile(r"\s*+(?:<\?xml|<!doctype|<html|\{\\rtf|<\w[^<>]*>\s*<\w[^\n:：]*>\n)", re.IGNORECASE)


def names_speakers(source: Source, options: Options) -> bool:
    lines = split_lines(source.head)[0]["utterances"]
    return sum(bool(line["speaker"]) for line in lines) > max(len(lines) / 2, 1)


def read_plain(source: Source, options: Options) -> Iterator[Thread]:
    if not options.format and _MARKUP.match(source.head):
        raise source.error("unknown format: HTML, XML and RTF are not read; export as text, JSON or CSV")
    lines = list(_lines(source))
    timed = [line for line in lines if line.keys]
    if len(timed) > len(lines) / 2:  # the rest is the recogniser's own chatter
        name_speakers(timed, [False] * len(timed))
        yield Thread(timed)
        return
    adjacent = [(line.line or 0) + 1 == after.line for line, after in pairwise(lines)]
    opens_paragraph = [True, *(not each for each in adjacent)]
    name_speakers(
        lines, [a and b for a, b in zip(opens_paragraph, [*adjacent, False], strict=True)][: len(lines)]
    )
    named = [index for index, line in enumerate(lines) if line.speaker]
    if len(named) * 4 < len(lines) or not named:
        yield Thread(map(as_chat, lines))
        return
    first = named[0] if opens_paragraph[named[0]] else 0
    title = " ".join(spoken(line.text) for line in lines[:first])
    yield Thread(map(as_chat, _joined(lines[first:])), scalars(title=title))


def _lines(source: Source) -> Iterator[Message]:
    count = characters = 0
    for number, line in enumerate(source.lines(), 1):
        if text := spoken(line):
            count, characters = count + 1, characters + len(text)
            with located(source.name, number):
                check_utterance_size(text)
                check_conversation_size(count, characters)
            if stamp := _STAMP.match(text):
                times = {"start": _seconds(stamp[1]), "end": _seconds(stamp[2])}
                yield Message(text[stamp.end() :], keys=times, line=number)
            else:
                yield Message(text, line=number)


def _seconds(moment: str) -> float:
    parts = reversed(moment.replace(",", ".").split(":"))
    return round(sum(float(part) * 60**place for place, part in enumerate(parts)), 3)


def _joined(lines: list[Message]) -> list[Message]:
    """Where speakers are named, a line without one goes on with the message above."""
    messages: list[Message] = []
    for line in lines:
        if line.speaker or not messages:
            messages.append(line)
        elif not is_unsigned_notice(line.text) and not _TIME_DIVIDER.fullmatch(line.text):
            messages[-1].text += "\n" + line.text
    return messages
