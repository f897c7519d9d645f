"""One line of the notation, taken apart."""

import re
from dataclasses import dataclass

from ...conversation.errors import InputError

ESCAPED = r"(?:\\.|[^\\{}])"  # filled with the characters that end the field
_LINE = re.compile(
    rf"(?P<speaker>{ESCAPED.format(':：')}*)[:：] ?(?P<text>{ESCAPED.format('|')}*?)"
    r" ?\|\s*(?P<head>[^\s|]+)\s+(?P<relation>\S+?)(?:\s+@(?P<time>[^|]+?))?"
    rf"(?:\s*\|\s*(?P<standalone>{ESCAPED.format('|')}+?))?\s*",
    re.DOTALL,
)
_PIECE = re.compile(
    rf"(?P<plain>{ESCAPED.format('<>{}')}+)"
    rf"|<(?P<dropped>{ESCAPED.format('<>{}')}*)>|\{{(?P<spoken>{ESCAPED.format('<>{}')}*)\}}",
    re.DOTALL,
)
_WORD = re.compile(rf"({ESCAPED.format('=')}*)(?:=(.*))?", re.DOTALL)
_PART = re.compile(rf"{ESCAPED.format('+')}+", re.DOTALL)
_LINE_BREAKS = {"n": "\n", "r": "\r"}

UNLABELLED = "_"
UNLABELLED_ANTECEDENT = "?"


@dataclass
class Mark:
    """`<word=antecedent>` if dropped, else `{word=antecedent}`."""

    dropped: bool
    offset: int
    word: str
    antecedents: list[str] | None  # None for `=?`, empty where there is no `=`


@dataclass
class Line:
    """The fields of `speaker: text | head relation`. `text` is what was said, without the marks."""

    speaker: str | None
    head: str
    relation: str
    time: str | None
    standalone: str | None
    text: str
    marks: list[Mark]


def escape(text: str, also: str = "") -> str:
    """Puts a backslash before the notation's own characters and those in `also`. Line breaks become codes."""
    text = re.sub(rf"[<>{{}}|\\{also}]", r"\\\g<0>", text)
    return text.replace("\n", r"\n").replace("\r", r"\r")


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: _LINE_BREAKS.get(match[1], match[1]), text, flags=re.DOTALL)


def parse_line(source: str) -> Line:
    match = _LINE.fullmatch(source)
    if not match:
        raise InputError('expected "speaker: text | head relation"; write \\| for a bar in the text')
    speaker, (text, marks) = unescape(match["speaker"]) or None, parse_marks(match["text"])
    return Line(speaker, match["head"], match["relation"], match["time"], match["standalone"], text, marks)


def parse_marks(marked: str) -> tuple[str, list[Mark]]:
    """The text as it was said, and its pronoun marks with their offsets in that text."""
    text, position = "", 0
    marks: list[Mark] = []
    while position < len(marked):
        piece = _PIECE.match(marked, position)
        if not piece:
            raise InputError(f"unmatched {marked[position]}; write \\{marked[position]} for the character")
        if piece["plain"]:
            text += unescape(piece["plain"])
        else:
            mark = _parse_mark(piece, len(text))
            marks.append(mark)
            text += "" if mark.dropped else mark.word
        position = piece.end()
    return text, marks


def _parse_mark(piece: re.Match[str], offset: int) -> Mark:
    parts = _WORD.fullmatch(piece[0][1:-1])
    if not parts or not parts[1] or parts[2] == "":
        raise InputError(f"{piece[0]} lacks its pronoun or its antecedent")
    names = [unescape(part) for part in _PART.findall(parts[2] or "")]
    antecedents = None if parts[2] == UNLABELLED_ANTECEDENT else names
    return Mark(piece["dropped"] is not None, offset, unescape(parts[1]), antecedents)
