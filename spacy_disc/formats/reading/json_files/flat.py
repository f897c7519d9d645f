"""Messages of no known program, read as the rows of a table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..messages import Thread
from ..options import Options
from ..tables.columns import find_header
from ..tables.rows import Row, read_rows
from .fields import Object, unknown_format

_HOW_TO_READ = "; name the keys, as in --column speaker=author.name --column text=body"


def is_row(value: Object, options: Options) -> bool:
    """Whether its keys would do as a table's header."""
    cells = _cells(value, options)
    flat_keys = [key for key, item in cells.items() if not isinstance(item, dict | list)]
    return find_header([flat_keys], options.columns) is not None


def check_rows(messages: Sequence[Object], options: Options) -> None:
    """Where a program nests its messages, the speaker or the words may lie deeper than a table reaches."""
    rows = [_cells(message, options) for message in messages]
    keys = list({key: None for row in rows for key in row})
    nested = {key for row in rows for key, item in row.items() if item and isinstance(item, dict | list)}
    if not nested:
        return
    header = find_header([keys], options.columns)
    columns = header.columns if header else {}
    speakers = [*columns.get("speaker", ()), *columns.get("account", ())]
    is_named = speakers or "sent" in columns or "text" in options.columns
    if not is_named or any(keys[column] in nested for column in [*columns.get("text", ()), *speakers]):
        raise unknown_format(keys, f"whose messages are of no known program{_HOW_TO_READ}")


def read_flat(messages: Sequence[Object], name: str, options: Options) -> Iterator[Thread]:
    """The keys of all the objects make the header. Such messages cannot be written back."""
    cells = [_cells(message, options) for message in messages]
    keys = list({key: None for row in cells for key in row})

    def rows() -> Iterator[Row]:
        yield Row(0, keys)
        for number, row in enumerate(cells, 1):
            values = map(row.get, keys)
            yield Row(number, [str(each) if isinstance(each, str | int | float) else "" for each in values])

    for thread in read_rows(rows, name, options) if messages else ():
        # A row's number and place are not the file's.
        yield Thread([replace(message, line=None, origin=None) for message in thread.messages], thread.keys)


def _cells(message: Object, options: Options) -> Object:
    """The message's keys, and the paths such as author.name that --column has named."""
    cells = dict(message)
    for path in map(str, options.columns.values()):
        first, *steps = path.split(".")
        if steps and isinstance(found := message.get(first), dict):
            for step in steps:
                found = found.get(step) if isinstance(found, dict) else None
            cells.pop(first, None)
            cells[path] = found
    return cells
