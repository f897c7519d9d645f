"""JSON Lines in which a line that cannot be parsed costs only itself."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise

from ....conversation.errors import InputError
from ...limits import MAX_CONVERSATION_CHARACTERS
from ..source import Source
from .values import json_values

_LONGEST = MAX_CONVERSATION_CHARACTERS
_LINES_SAMPLED = 50
_UNDECODED = re.compile("[\udc80-\udcff]")
_GOES_ON = re.compile(r"[ \t\]}]")


def usable_pieces(source: Source, prepare: Callable[[Iterable[str]], Iterable[str]] = iter) -> Iterable[str]:
    """The file's text after `prepare`, without the bad lines of JSON Lines if `source` may skip them."""
    if source.skip is None or not is_json_lines(source):
        return prepare(source.pieces())
    return _bad_lines_blanked(prepare(_lenient_lines(source)), source)


def is_json_lines(source: Source) -> bool:
    """Whether a line near the top is an object of its own, and not the last item of something larger."""
    if not source.rereadable:
        return True
    sample = islice((line for line in _lenient_lines(source) if line.strip()), _LINES_SAMPLED)
    for number, (line, following) in enumerate(pairwise(chain(sample, [""]))):
        if len(line) >= _LONGEST or not (number or following):
            return False
        stands_alone = line.startswith(("{", "[{")) and not following.lstrip().startswith(("]", "}", ","))
        if stands_alone and _is_whole(line, source):
            return True
    return False


def _lenient_lines(source: Source) -> Iterator[str]:
    return source.pieces(_LONGEST, errors="surrogateescape")


def _bad_lines_blanked(lines: Iterable[str], source: Source) -> Iterator[str]:
    """Spaces stand for each bad line, which `source` is told of, so that every other keeps its place."""
    held: list[str] = []  # a line that is not whole, and those that continue it as indented JSON does
    number, is_long = 1, False
    for line in lines:
        if held and not _GOES_ON.match(line):
            yield from _settled(held, source, number - len(held))
            held = []
        if is_long or len(line) >= _LONGEST:  # it comes in pieces, and goes through unchecked
            is_long = not line.endswith(("\n", "\r"))
            yield line
        elif held or not _is_whole(line, source):
            held.append(line)
        else:
            yield line
        number += not is_long
    yield from _settled(held, source, number - len(held))


def _settled(lines: list[str], source: Source, first: int) -> Iterator[str]:
    if _is_whole("".join(lines), source):
        yield from lines
        return
    for number, line in enumerate(lines, first):
        kept = re.sub(r"[^\r\n]", " ", line)
        with source.one_record(number):
            _check(line, source, number)
            kept = line
        yield kept


def _is_whole(text: str, source: Source) -> bool:
    with suppress(InputError):
        _check(text, source, 0)
        return True
    return False


def _check(text: str, source: Source, number: int) -> None:
    if _UNDECODED.search(text):
        raise source.error("damaged: the line has bytes that are not text", number)
    for each in json_values([text], source.name, first_line=number):
        if each.array is None and not isinstance(each.value, dict):
            raise source.error("unknown format: each line must be a JSON object", number)
