"""Open a file, tell its format from its content, and yield its conversations."""

import re
from collections.abc import Iterator
from itertools import chain
from os import PathLike
from pathlib import Path

from ..conversation.errors import InputError
from ..conversation.record import Conversation
from .jsonl import read_jsonl
from .lines import split_lines
from .notation import read_notation

_NOTATION = re.compile(r"#\s*(id|labels|keys):|.*\|\s*(0 root|[0_] _)\s*$")
_JSON = re.compile(r'\s*\{\s*("|\}|$)')


def read(path: str | PathLike[str]) -> Iterator[Conversation]:
    """The conversations in a file of JSON Lines, corpus notation or `speaker: text` lines."""
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            opening = []
            for line in file:
                opening.append(line)
                if line.strip() and not line.startswith("#"):
                    break
            lines = chain(opening, file)
            if opening and _JSON.match(opening[-1]):
                yield from read_jsonl(lines, path)
            elif any(map(_NOTATION.match, opening)):
                yield from read_notation(lines, path)
            else:
                yield {"id": Path(path).stem, **split_lines("".join(lines))[0]}
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
