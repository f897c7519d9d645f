"""A file's JSON values one at a time, so that a large array or a long stream is never held whole."""

import json
import json.scanner
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ....conversation.errors import InputError, located
from ....conversation.record import Edit
from ...limits import TOO_DEEP
from ..messages import Message, spread

_SPACE = re.compile(r"[\s\ufeff]*")
_SPELLING = re.compile(r'\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|[^"]')  # of one character
_CUT_OFF = "not valid JSON: it is cut off"
_LONGEST_TOKEN = 12  # a fault this near the end of what has been read may be a token that goes on


class Value(NamedTuple):
    """A parsed value, and where in the file it stands."""

    value: Any
    line: int
    array: int | None  # which of the file's outermost arrays holds it


class PlacedString(str):
    """A string that knows where its first character is spelled in the file."""

    start: int


def json_values(
    pieces: Iterable[str], name: str, placed: bool = False, first_line: int = 1
) -> Iterator[Value]:
    """The outermost values, with each array's items in its place. For `placed` strings, give one piece."""
    text = _Text(iter(pieces), name, _placing_decoder() if placed else json.JSONDecoder(), first_line)
    arrays = 0
    while opening := text.peek():
        if opening != "[":
            yield text.take_value(None)
            continue
        arrays += 1
        text.take("[")
        more = text.peek() != "]" or text.take("]") == ","
        while more:
            yield text.take_value(arrays)
            more = text.take(",]") == ","


class _Text:
    def __init__(self, pieces: Iterator[str], name: str, decoder: json.JSONDecoder, line: int) -> None:
        self._pieces, self._name, self._decoder = pieces, name, decoder
        self._buffer, self._position, self._line = "", 0, line

    def peek(self) -> str:
        """The next character that is not white space, or "" at the end."""
        while True:
            self._advance(_SPACE.match(self._buffer, self._position).end())  # type: ignore[union-attr]
            if self._position < len(self._buffer) or not self._read_on():
                return self._buffer[self._position : self._position + 1]

    def take(self, expected: str) -> str:
        character = self.peek()
        if not character or character not in expected:
            with located(self._name, self._line):
                raise InputError("not valid JSON: expecting ',' or ']'" if character else _CUT_OFF)
        self._advance(self._position + 1)
        return character

    def take_value(self, array: int | None) -> Value:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._buffer, self._position)
            except json.JSONDecodeError as error:
                at_end = "Unterminated" in error.msg or error.pos >= len(self._buffer) - _LONGEST_TOKEN
                if at_end and self._read_on():
                    continue
                cause = self._describe(error)
            except RecursionError:
                cause = TOO_DEEP
            except ValueError:
                cause = "not valid JSON: a number is too long"
            else:
                line = self._line
                self._advance(end)
                return Value(value, line, array)
            with located(self._name, self._line):
                raise InputError(cause)

    def _describe(self, error: json.JSONDecodeError) -> str:
        rest = self._buffer[error.pos :]
        if "Unterminated" in error.msg or re.fullmatch(r"[\w\\.+-]*\s*", rest) or rest == '"':
            return _CUT_OFF
        line = self._line + self._buffer.count("\n", self._position, error.pos)
        return f"not valid JSON: {error.msg.removesuffix(' at')} (line {line}, at {rest[:12]!r})"

    def _advance(self, position: int) -> None:
        self._line += self._buffer.count("\n", self._position, position)
        self._position = position

    def _read_on(self) -> bool:
        """Double what is waiting, so that a value is parsed only a few times however long it is."""
        added, wanted = [], len(self._buffer) - self._position
        for piece in self._pieces:
            added.append(piece)
            wanted -= len(piece)
            if wanted < 0:
                break
        if added:
            self._buffer, self._position = self._buffer[self._position :] + "".join(added), 0
        return bool(added)


def _placing_decoder() -> json.JSONDecoder:
    decoder: Any = json.JSONDecoder()
    parse_string = decoder.parse_string

    def parse_placed(text: str, start: int, strict: bool) -> tuple[str, int]:
        value, end = parse_string(text, start, strict)
        placed = PlacedString(value)
        placed.start = start
        return placed, end

    decoder.parse_string = parse_placed
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder


def edits_in_file(text: str, message: Message, edits: list[Edit]) -> Iterator[Edit]:
    """For a message whose `origin` is its placed strings. Words are spelled with \\u where those are."""
    for part, own in zip(message.origin, spread(edits, message.origin, gap=1), strict=True):
        places = [part.start]
        while spelling := _SPELLING.match(text, places[-1]):
            places.append(spelling.end())
        escaped = text[part.start : places[-1]].isascii()
        for edit in own:
            word = json.dumps(edit["text"], ensure_ascii=escaped)[1:-1]
            yield Edit(start=places[edit["start"]], end=places[edit["end"]], text=word)
