"""Which stretches of a text must not be edited: code, addresses, titles, quotations, names, tags and lyrics.

A missing pronoun costs little and a broken URL a lot, so a stretch whose end is in doubt is taken long.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..conversation.record import Utterance
from ..conversation.script import is_han
from .code import code_lines, fenced_code
from .words import splits_word


class _Stretch(NamedTuple):
    start: int
    end: int
    delimited: bool = False  # its own marks show where it ends, so a word may touch it


_STOPS = "，。！？；、…“”‘’「」（）《》【】"
_NOTES = "♪♫♬♩🎵🎶"
_DELIMITED = re.compile(
    r"""``[^\n]{1,2000}?``|`[^`\n]+`
      | "(?:[^"\\]|\\.){0,2000}+"
      | (?<![A-Za-z\d])'[^'\n]{1,200}'(?![A-Za-z\d])
      | <[/!?]?[A-Za-z][^<>]{0,2000}> | <[^\s<>][^<>\n]{0,200}>
      | \$[^\s\d$][^$\n]{0,200}\$""",
    re.VERBOSE,
)
_TOPIC = re.compile(r"(?<![A-Za-z])[#＃][^#＃\n]{1,40}[#＃](?<!\s[#＃](?=\w))")
# Chinese punctuation ends a URL only if that has been ASCII so far.
_URL = re.compile(
    rf"""(?<![a-z\d.+-])
        (?:[a-z\d.+-]++://|www\.|mailto:|(?:[a-z\d-]++\.)+[a-z]{{2,}}(?::\d+)?(?:/|\?(?=\w+=)))
        (?:[!-~]*+(?=[{_STOPS}])|\S*)""",
    re.VERBOSE | re.IGNORECASE,
)
# A word that touched one of these would become part of it, or would keep it from being recognised.
_UNDELIMITED = [
    re.compile(pattern, re.VERBOSE | re.IGNORECASE)
    for pattern in (
        r"(?:(?<![!-~])[!-?A-~]++|(?<!\w)\w++)@[\w-]+(?:\.[a-z\d-]+)+",  # an e-mail address
        # WeChat ends an @name, which may hold spaces and punctuation, with a space of its own.
        rf"(?<![a-z\d])[@＠](?:[^@＠\n\u2005]{{1,32}}(?=\u2005)|[^\s@＠:：,!?{_STOPS}]+)",
        r"(?<![a-z])[a-z]:\\(?:[^\\\n，。！？]{1,60}\\)*",  # Windows folders, whose names may hold spaces
        r"<!--(?s:.{0,2000}?)-->",
        # An element of HTML or XML, unless it only styles speech.
        r"<(?!(?:[biu]|em|strong|font)\b)([a-z][\w:.-]*+)[^<>]{0,2000}>(?s:.{0,2000}?)</\1>",
        r"\]\([^()\n]*\)",  # the target of a Markdown link
        r"(?m:^[ \t]*>.*)",  # a quoted line
        rf"(?s:^\s*+[{_NOTES}][^{_NOTES}]*+\Z)",  # a lyric, whose end may have no mark
        rf"(?m:^[^{_NOTES}\n]*+[{_NOTES}](?:(?s:.*)[{_NOTES}])?.*)",
    )
]
_HASHTAG = re.compile(rf"(?<![A-Za-z\d])[#＃][^\s#＃,!?{_STOPS}]+")
_UNBROKEN = re.compile(rf"[^\s,!?;{_STOPS}]+")
_PATH = re.compile(
    r"""^[~.]*/\w | \\\w | /(?!\d+/)[\w.~-]+/ | [A-Za-z]/[^\x00-\x7f]
      | \w\.(?:[a-z][a-z\d]{0,4}|7z|[A-Z][A-Z\d]{2,3})(?![A-Za-z\d])""",
    re.VERBOSE,
)
_LINE_MARKER = re.compile(r"^[ \t]*(?:[-*+•][ \t]+(?:\[[ x]\] )?|\d{1,3}[.)][ \t]+)", re.MULTILINE)
_CLOSERS = dict(zip("《〈“‘「『【[［{｛(", "》〉”’」』】]］}｝)", strict=True))
_BRACKET = re.compile(f"[{re.escape(''.join([*_CLOSERS, *_CLOSERS.values()]))}]")
_DATA = re.compile(r"""\{|\[\s*["'{\[]""")
_QUOTED_DATA = re.compile(r"""[{\[]\s*["']""")
_CALLED = re.compile(r"[A-Za-z_][\w.]*\Z", re.ASCII)
_WHOLLY_QUOTED = re.compile(r'“[^“”]*”|「[^「」]*」|"[^"]*"')


class Verbatim:
    """The parts of one text that stay as they are."""

    def __init__(self, text: str, others: Iterable[_Stretch] = ()) -> None:
        self._text = text
        self._kept = bytearray(len(text))  # for each character
        self._closed = bytearray(len(text) + 1)  # for each gap
        # Some people put all that a speaker says in quotation marks.
        said = f" {text[1:-1]} " if _WHOLLY_QUOTED.fullmatch(text) else text
        for stretch in (*others, *_stretches(said)):
            self._keep(*stretch)
        for marker in _LINE_MARKER.finditer(text):
            self._closed[marker.start() : marker.end()] = b"\1" * len(marker[0])
        if any(map(is_han, text)):
            for line in re.finditer(".+", text):
                # What is left of such a line is not Chinese speech: a command, a key or a translation.
                if not any(is_han(text[at]) and not self._kept[at] for at in range(*line.span())):
                    self._keep(*line.span())

    def _keep(self, start: int, end: int, delimited: bool = False) -> None:
        self._kept[start:end] = b"\1" * (end - start)
        gaps = range(start + delimited, end + 1 - delimited)
        self._closed[gaps.start : gaps.stop] = b"\1" * len(gaps)

    def allows(self, start: int, end: int) -> bool:
        """Whether `text[start:end]` may be replaced or, if it is empty, a word inserted there."""
        if start == end:
            return not self._closed[start] and not splits_word(self._text, start)
        return not any(self._kept[start:end])


class VerbatimFinder:
    """For one conversation, since its speakers' names are verbatim and a code block can span utterances."""

    def __init__(self) -> None:
        self.names: set[str] = set()
        self._names_by_opening: defaultdict[str, list[str]] = defaultdict(list)
        self._fences: list[str] = []  # for each utterance, the fence that is open as it begins
        self._open_fence = ""

    def observe(self, utterance: Utterance) -> None:
        speaker = utterance["speaker"] or ""
        # A line of code can look as if it had a speaker, so only a known one ends a block that was left open.
        if speaker in self.names:
            self._open_fence = ""
        elif speaker and not self._open_fence:
            self.names.add(speaker)
            self._names_by_opening[speaker[:2]].append(speaker)
        self._fences.append(self._open_fence)
        self._open_fence = fenced_code(utterance["text"], self._open_fence)[1]

    def find(self, index: int, text: str) -> Verbatim:
        """In the text of the utterance that was observed as the `index`th."""
        blocks = [_Stretch(*span) for span in fenced_code(text, self._fences[index])[0]]
        return Verbatim(text, [*blocks, *self._names_in(text)])

    def _names_in(self, text: str) -> Iterator[_Stretch]:
        for start in range(len(text) - 1):
            for name in self._names_by_opening.get(text[start : start + 2], ()):
                if text.startswith(name, start):
                    is_called = text[start - 1 : start] in ("@", "＠")
                    yield _Stretch(start, start + len(name), delimited=not is_called)


def _stretches(text: str) -> Iterator[_Stretch]:
    yield from (_Stretch(*span) for span in code_lines(text))
    yield from (_Stretch(*match.span(), delimited=True) for match in _DELIMITED.finditer(text))
    yield from _bracketed(text)
    for pattern in (_URL, *_UNDELIMITED):
        yield from (_Stretch(*match.span()) for match in pattern.finditer(text))
    for topic in _TOPIC.finditer(text):
        yield _Stretch(topic.start(), topic.end() - 1)  # speech may follow its last mark at once
    text = _blank(_TOPIC, _blank(_URL, text))  # or their marks would be taken for a hashtag's or a path's
    yield from (_Stretch(*match.span()) for match in _HASHTAG.finditer(text))
    yield from (_Stretch(*run.span()) for run in _UNBROKEN.finditer(text) if _PATH.search(run[0]))


def _blank(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: " " * len(match[0]), text)


def _bracketed(text: str) -> Iterator[_Stretch]:
    """Titles, quotations, stickers, data and the arguments of a call, nested to any depth."""
    opened: defaultdict[str, list[int]] = defaultdict(list)  # by the mark that would close them
    for mark in _BRACKET.finditer(text):
        if mark[0] in _CLOSERS:
            opened[_CLOSERS[mark[0]]].append(mark.start())
        elif opened[mark[0]]:
            start = opened[mark[0]].pop()
            if mark[0] != ")":
                yield _Stretch(start, mark.end(), delimited=not _DATA.match(text, start))
            elif function := _CALLED.search(text, max(start - 60, 0), start):
                yield _Stretch(function.start(), mark.end())
    # Data or a title that was cut off.
    unclosed = [start for start in opened["}"] + opened["]"] if _QUOTED_DATA.match(text, start)]
    if unclosed := unclosed + opened["》"]:
        yield _Stretch(min(unclosed), len(text))
