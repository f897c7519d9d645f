"""The formats that hold any number of conversations, as streams of bytes."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from ...conversation.record import Conversation
from ..jsonl import write_jsonl
from .correction import write_for_correction
from .csv_rows import write_csv
from .digest import write_digest
from .graphml import write_graphml
from .json_array import write_json
from .text_lines import write_text
from .xlsx_rows import write_xlsx


def _write_html(records: Iterable[Conversation]) -> Iterator[str]:
    from .html import write_html

    return write_html(records)


_WRITERS: dict[str, Callable[[Iterable[Conversation]], Iterator[str]]] = {
    "text": write_text,
    "json": write_json,
    "jsonl": partial(map, write_jsonl),
    "notation": partial(map, write_for_correction),
    "csv": write_csv,
    "graphml": write_graphml,
    "digest": write_digest,
    "html": _write_html,
}


def write(records: Iterable[Conversation], format: str) -> Iterator[bytes]:
    """The file in chunks, where `format` is a name for --to. Text is encoded as UTF-8."""
    if format == "xlsx":
        return write_xlsx(records)
    # Half a surrogate pair, as in an id or a file's name, becomes the escape that JSON has for it.
    return (chunk.encode(errors="backslashreplace") for chunk in _WRITERS[format](records))
