"""The formats that hold any number of conversations, as streams of text."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ..conversation.record import Conversation
from .correction import write_for_correction
from .graphml import write_graphml
from .jsonl import write_jsonl
from .lines import write_lines
from .spreadsheet import write_csv

# A terminal would act on these instead of showing them.
_CONTROLS = dict.fromkeys((*range(9), *range(14, 32), *range(127, 160)), "\ufffd")


def _write_text(records: Iterable[Conversation]) -> Iterator[str]:
    for index, record in enumerate(records):
        yield "\n" * (index > 0) + write_lines(record).translate(_CONTROLS)


def _write_html(records: Iterable[Conversation]) -> Iterator[str]:
    from .html import write_html

    return write_html(records)


_WRITERS: dict[str, Callable[[Iterable[Conversation]], Iterator[str]]] = {
    "text": _write_text,
    "jsonl": partial(map, write_jsonl),
    "notation": partial(map, write_for_correction),
    "csv": write_csv,
    "graphml": write_graphml,
    "html": _write_html,
}


def write(records: Iterable[Conversation], format: str) -> Iterator[bytes]:
    # Half a surrogate pair, as in an id or a file's name, becomes the escape that JSON has for it.
    return (chunk.encode(errors="backslashreplace") for chunk in _WRITERS[format](records))
