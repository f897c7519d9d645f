"""CSV and TSV."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ....conversation.errors import InputError
from ....conversation.record import Edit, apply_edits
from ..messages import Message, Restorer, Thread
from ..options import Options
from ..source import Source
from .columns import HEADER_REACH, find_header
from .rows import Row, read_rows

_DELIMITERS = ",\t;|"
_FORMULA = re.compile(r"(?:^|;)\s*[=+\-@＝＋－＠]")  # in some countries, a spreadsheet parts any CSV at ;


def is_table(source: Source, options: Options) -> bool:
    """A header names a text and something else, and the rows below it have several cells too."""
    rows = _opening(source, _delimiter(source, options))
    header = find_header(rows, options.columns)
    if not header or len(header.columns) < 2:
        return False
    below = [row for row in rows[header.rows :] if any(cell.strip() for cell in row)]
    return sum(len(row) > 1 for row in below) >= len(below) / 2


def has_table_shape(source: Source, options: Options) -> bool:
    """All rows are equally wide, which prose with a comma in each line is only by chance."""
    delimiter = _delimiter(source, options)
    rows = [row for row in _opening(source, delimiter) if row]
    widths = {len(row) for row in rows}
    if len(widths) != 1 or all(re.match(r"[^\d]+[:：]", row[0]) for row in rows):
        return False
    return min(len(rows), widths.pop()) >= (2 if delimiter == "\t" else 3)


def read_table(source: Source, options: Options) -> Iterator[Thread]:
    return _read(source, options, _dialect(source, options))


def _read(source: Source, options: Options, dialect: dict[str, Any]) -> Iterator[Thread]:
    header = find_header(_opening(source, dialect["delimiter"]), options.columns)
    width = len(header.cells) if header and header.rows else None

    def rows() -> Iterator[Row]:
        for index, row in enumerate(_rows(source, dialect)):
            if header and width and index >= header.rows and any(cell.strip() for cell in row.cells[width:]):
                cause = (
                    f"more cells than the header's {width}; put quotes around a text that holds the separator"
                )
                raise source.error(cause, row.line)
            yield row

    return read_rows(rows, source.name, options)


def _opening(source: Source, delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        lines = source.head.split("\n")
        rows.extend(islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 2 * HEADER_REACH))
    return rows


def _delimiter(source: Source, options: Options) -> str:
    def fit(delimiter: str) -> tuple[int, int]:
        rows = _opening(source, delimiter)
        header = find_header(rows, options.columns)
        if header and header.rows:
            return len(header.columns), len(header.cells)
        return 0, sum(len(row) > 1 for row in rows)

    return max(_DELIMITERS, key=fit)


def _dialect(source: Source, options: Options) -> dict[str, Any]:
    dialect = {"delimiter": _delimiter(source, options), "skipinitialspace": True, "strict": True}
    if dialect["delimiter"] == "\t":
        try:
            for _ in _rows(source, dialect):
                pass
        except InputError:  # many programs write TSV with no quoting, so a quote is then just text
            if not re.search(r'(?:^|\t)"[^"\t\n]*(?:\n[^"\t]*)?"(?:\t|$)', source.head, re.MULTILINE):
                return {**dialect, "quoting": csv.QUOTE_NONE}
    return dialect


def _rows(source: Source, dialect: dict[str, Any]) -> Iterator[Row]:
    """Each row's `origin` is where it starts and ends in the file's text."""
    end = 0

    def counted(lines: Iterable[str]) -> Iterator[str]:
        nonlocal end
        for line in lines:
            end += len(line)
            yield line

    reader = csv.reader(counted(source.lines()), **dialect)
    line, start = 1, 0
    try:
        for cells in reader:
            yield Row(line, cells, (start, end))
            line, start = reader.line_num + 1, end
    except csv.Error as error:
        if "end of data" in str(error):
            raise source.error("cut off inside a quoted cell, or a quote is never closed", line) from None
        if "field limit" in str(error):
            raise source.error(
                f"a cell is over the limit of {csv.field_size_limit():,} characters", line
            ) from None
        raise source.error('a quote inside a quoted cell must be doubled, as ""', line) from None


def rewrite_table(source: Source, options: Options, restore: Restorer) -> bytes:
    """The file with the restored words put into its text cells, and the other cells as they were."""
    dialect = _dialect(source, options)
    changes = restore(_read(source, options, dialect))
    return source.edited(_change_cell(source.text, dialect, message, own) for message, own in changes)


def _makes_formula(before: str, after: str) -> bool:
    """By a new sign, or by a call or a link after a sign that was there."""
    if len(_FORMULA.findall(after)) > len(_FORMULA.findall(before)):
        return True
    return bool(_FORMULA.search(after)) and any(after.count(mark) > before.count(mark) for mark in "(|!")


def _change_cell(text: str, dialect: dict[str, Any], message: Message, edits: list[Edit]) -> Edit:
    row, column = message.origin
    delimiter, quoting = dialect["delimiter"], "quoting" not in dialect
    quoted = r'"[^"]*(?:""[^"]*)*"|' if quoting else ""
    cell = rf"(?>{quoted}[^{delimiter}\r\n]*)"
    place = re.compile(rf"(?: *+{cell}[{delimiter}]){{{column}}} *+({cell})").match(text, *row.origin)
    assert place, "the csv module has read this row"
    value = apply_edits(row.cells[column], edits)
    if _makes_formula(row.cells[column], value):
        value = row.cells[column]  # CSV has no way to say that such a cell is text
    if quoting and (place[1].startswith('"') or value.startswith('"') or delimiter in value):
        value = '"' + value.replace('"', '""') + '"'
    return Edit(start=place.start(1), end=place.end(1), text=value)
