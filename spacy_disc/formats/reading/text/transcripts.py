"""Plain text: `speaker: text` lines, lines with no speakers, and what speech recognisers print.

It also reads the marks with which writing/text_lines.py makes its output unambiguous.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ....conversation.errors import located
from ....conversation.script import is_han
from ....conversation.times import CLOCK, DATE_AND_TIME
from ...limits import check_conversation_size, check_utterance_size
from ..apps.wechat import as_chat
from ..messages import Message, Thread, scalars, spoken
from ..notices import COLOUR, is_unsigned_notice, looks_spoken
from ..options import Options
from ..source import Source
from ..speakers import name_speakers
from .speaker_lines import split_lines

PAGE_BREAK = "\f"  # on a line of its own it always parts conversations
NO_SPEAKER = ": "
_STRING = r'"(?:[^"\\\x00-\x1f]|\\["\\nrt]|\\u[0-9a-f]{4})*+"'
_QUOTED = re.compile(f"({_STRING}): ({_STRING})")

_MOMENT = r"(\d{1,6}(?::\d\d){0,2}[.,]\d{1,3})s?"
_STAMP = re.compile(rf"\s*\[\s*{_MOMENT}\s*-+>\s*{_MOMENT}\s*\]")
_TIME_DIVIDER = re.compile(rf"{DATE_AND_TIME}|(?:昨天|今天|星期.)\s{CLOCK}")
_MARKUP = re.compile(r"\s*+(?:<\?xml|<!doctype|<html|\{\\rtf|<\w[^<>]*>\s*<\w[^\n:：]*>\n)", re.IGNORECASE)
_DATA = re.compile(
    r"\s*+(?:(?:---\n)?(?:\w+:\n *)*- \w+:.*\n +\w+:|(?:--.*\n\s*)*+(?:CREATE TABLE|INSERT INTO) )", re.ASCII
)
_TITLE_LINES = 4

_Lines = Sequence[Message]


class _Verbatim(Message):
    """From a line in quotes, in which nothing is taken for a name or a notice."""


def has_quoted_lines(source: Source, options: Options) -> bool:
    """Further down, such a line may be JSON that was pasted into a log, but not with an empty name."""
    quoted = [_QUOTED.fullmatch(line) for line in source.head.split("\n")]
    return bool(quoted[0]) or any(each and each[1] == '""' for each in quoted)


def names_speakers(source: Source, options: Options) -> bool:
    """Whether most of the opening lines, and at least two, have a speaker."""
    lines = split_lines(source.head)[0]["utterances"]
    return sum(bool(line["speaker"]) for line in lines) > max(len(lines) / 2, 1)


def read_plain(source: Source, options: Options) -> Iterator[Thread]:
    """The reader of last resort. Unless a format was named, it refuses HTML, XML, RTF, YAML and SQL."""
    if not options.format and _MARKUP.match(source.head):
        raise source.error("unknown format: HTML, XML and RTF are not read; export as text, JSON or CSV")
    if not options.format and _DATA.match(source.head):
        raise source.error("unknown format: YAML and SQL are not read; export as text, JSON or CSV")
    for lines in _pages(source):
        stamps = [_STAMP.match(line.text) for line in lines if line.speaker is None]
        if len(stamps) == len(lines) and sum(map(bool, stamps)) > len(lines) / 2:
            timed = [
                _timed(line, stamp) if stamp else line
                for line, stamp in zip(lines, stamps, strict=True)
                if stamp or any(map(is_han, line.text))  # the recogniser's own chatter is in English
            ]
            name_speakers(timed, [False] * len(timed))
            yield Thread(timed)
        else:
            yield from _conversations(lines)


def _pages(source: Source) -> Iterator[list[Message]]:
    """The lines that are not blank, up to each page break."""
    lines: list[Message] = []
    count = characters = 0
    in_json = False
    for number, line in enumerate(source.lines(), 1):
        if text := spoken(COLOUR.sub("", line)):
            count, characters = count + 1, characters + len(text)
            with located(source.name, number):
                check_utterance_size(text)
                check_conversation_size(count, characters)
            if not in_json and (quoted := _QUOTED.fullmatch(line.rstrip())):
                lines.append(_Verbatim(json.loads(quoted[2]), json.loads(quoted[1]), line=number))
            else:
                lines.append(Message(text, line=number))
            in_json = text.endswith(("{", '",'))
            continue
        count, characters, in_json = 0, 0, False
        if PAGE_BREAK in line and lines:
            yield lines
            lines = []
    if lines:
        yield lines


def _timed(line: Message, stamp: re.Match[str]) -> Message:
    times = {"start": _seconds(stamp[1]), "end": _seconds(stamp[2])}
    return Message(line.text[stamp.end() :], keys=times, line=line.line)


def _seconds(moment: str) -> float:
    parts = reversed(moment.replace(",", ".").split(":"))
    return round(sum(float(part) * 60**place for place, part in enumerate(parts)), 3)


def _conversations(lines: _Lines) -> Iterator[Thread]:
    cuts = [index for index, adjacent in enumerate(_adjacent(lines), 1) if not adjacent]
    paragraphs = [_messages(lines[start:end]) for start, end in pairwise([0, *cuts, len(lines)])]
    if len(paragraphs) == 1 or (_has_names(paragraphs[0]) and _are_conversations(paragraphs)):
        yield from map(Thread, paragraphs)
        return
    whole = _messages(lines)  # in which a name may recur that a paragraph has only once
    named = {message.line or 0 for message in whole if message.speaker}
    title = ""
    if _is_title(lines[: cuts[0]]) and min(named, default=0) == lines[cuts[0]].line:
        title = " ".join(line.text for line in lines[: cuts[0]])
        paragraphs, whole = paragraphs[1:], _messages(lines[cuts[0] :])
    is_misjudged = any(each[0].line in named and not _has_names(each) for each in paragraphs)
    for messages in paragraphs if not is_misjudged and _are_conversations(paragraphs) else [whole]:
        yield Thread(messages, scalars(title=title))


def _adjacent(lines: _Lines) -> list[bool]:
    return [(line.line or 0) + 1 == after.line for line, after in pairwise(lines)]


def _has_names(messages: _Lines) -> bool:
    return any(message.speaker for message in messages)


def _is_title(lines: _Lines) -> bool:
    return len(lines) <= _TITLE_LINES and not any(looks_spoken(line.text) for line in lines)


def _are_conversations(paragraphs: Sequence[_Lines]) -> bool:
    """Blank lines may also stand between all messages, or inside one, whose rest then has no name."""
    if len(paragraphs) == 1:
        return True
    spaced = sum(len(one) == len(other) == 1 for one, other in pairwise(paragraphs))
    if spaced >= sum(len(messages) > 1 for messages in paragraphs):
        return False
    # An empty name is one that the line states, and None one that it lacks.
    return all(each[0].speaker is not None and _has_names(each) for each in paragraphs) or not any(
        map(_has_names, paragraphs)
    )


def _messages(lines: _Lines) -> list[Message]:
    """Where speakers are named, a line without one goes on with the message above."""
    stated = [_stated(line) for line in lines]
    adjacent = _adjacent(lines)
    may_be_a_name = [not before and after for before, after in pairwise([False, *adjacent, False])]
    free = {index: replace(line) for index, line in enumerate(lines) if not stated[index]}
    name_speakers(list(free.values()), [may_be_a_name[index] for index in free])
    found = [each or free[index] for index, each in enumerate(stated)]
    opening = sum(each.speaker is not None for each in found)
    joins = _has_names(found) and (opening * 4 >= len(found) or found[0].speaker is not None)
    messages: list[Message] = []
    above = None
    dividers = _dividers(found) if joins else {}
    for index, line in enumerate(found):
        if index in dividers:
            dividers[index].keys["time"] = line.text
        elif line.speaker is not None or not joins or not above or is_unsigned_notice(line.text):
            messages.append(line)
            above = above if line.speaker is None else line
        else:
            above.text += "\n" + line.text
    return [each if isinstance(each, _Verbatim) else as_chat(each) for each in messages]


def _dividers(lines: _Lines) -> dict[int, Message]:
    """The times that an app shows between messages, by index, each with the message below it.

    A message may end in a date too, so dates divide only in a text that opens with one.
    """
    return {
        index: below
        for index, (line, below) in enumerate(pairwise(lines))
        if line.speaker is None
        and below.speaker
        and _TIME_DIVIDER.fullmatch(line.text)
        and (line.text.startswith("昨天") or _TIME_DIVIDER.fullmatch(lines[0].text))
    }


def _stated(line: Message) -> Message | None:
    """The message of a line that leaves no doubt about its speaker."""
    if isinstance(line, _Verbatim):
        return replace(line)
    if line.text.startswith(NO_SPEAKER):
        return Message(line.text.removeprefix(NO_SPEAKER), "", line=line.line)
    return None
