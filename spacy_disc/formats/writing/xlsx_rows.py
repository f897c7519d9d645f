"""A new workbook, with the rows that CSV gets."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from ...conversation.errors import InputError
from ...conversation.record import Conversation
from ..jsonl import to_json
from ..reading.tables.own_rows import NEEDS_APOSTROPHE
from .csv_rows import HEADER, rows_of
from .edited_workbook import LONGEST_CELL
from .graphml import NOT_IN_XML

_MOST_ROWS = 1_048_576
_LARGEST_NUMBER = 10**15  # a spreadsheet rounds a longer one, such as a message's id


def write_xlsx(records: Iterable[Conversation]) -> Iterator[bytes]:
    """One sheet, built in memory and yielded whole. No text becomes a formula."""
    from openpyxl import Workbook

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.append(HEADER)
    sheet.freeze_panes = "A2"
    rows = (row for number, record in enumerate(records, 1) for row in rows_of(record, number))
    for line, row in enumerate(rows, 2):
        if line > _MOST_ROWS:
            raise InputError(f"a sheet holds at most {_MOST_ROWS:,} rows; write CSV instead")
        for column, value in enumerate(map(_storable, row), 1):
            if value not in (None, ""):
                cell = sheet.cell(line, column, value)
                if isinstance(value, str):  # or =1+1 would be a formula, at once or when someone retypes it
                    cell.data_type, cell.quotePrefix = "s", bool(NEEDS_APOSTROPHE.match(value))
    saved = io.BytesIO()
    book.save(saved)
    yield saved.getvalue()


def _storable(value: Any) -> Any:
    if value is None or isinstance(value, int | float) and abs(value) < _LARGEST_NUMBER:
        return value
    text = NOT_IN_XML.sub("\ufffd", value if isinstance(value, str) else to_json(value))
    if text.startswith("'") and NEEDS_APOSTROPHE.match(text):  # the reader takes one apostrophe off
        text = f"'{text}"
    if len(text.encode("utf-16-le")) > 2 * LONGEST_CELL:
        raise InputError(f"a cell holds at most {LONGEST_CELL:,} characters; write CSV instead")
    return text
