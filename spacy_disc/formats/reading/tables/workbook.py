"""xlsx workbooks, through openpyxl. Every visible sheet that has a column of text is read."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from typing import Any

from ..messages import Thread
from ..options import Options
from ..source import Source
from .columns import HEADER_REACH, find_header
from .rows import Row, read_rows


def is_workbook(source: Source, options: Options) -> bool:
    return source.is_workbook


def read_workbook(source: Source, options: Options) -> Iterator[Thread]:
    """Where several sheets are read, each one's name is its threads' title. Hidden ones get a warning."""
    with source.path.open("rb") as file, closing(_load(source, file, read_only=True, data_only=True)) as book:
        sheets = [
            sheet
            for sheet in book.worksheets
            if find_header([row.cells for row in islice(_rows(source, sheet), HEADER_REACH)], options.columns)
        ]
        # Whoever passes the output on has not seen a hidden sheet, and may not know that it is there.
        if hidden := [sheet for sheet in sheets if sheet.sheet_state != "visible"]:
            warnings.warn(
                f"{source.name}: left out {len(hidden)} hidden sheet(s); show one to have it read",
                stacklevel=1,
            )
        sheets = [sheet for sheet in sheets if sheet not in hidden]
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets or shown[:1]:  # with no header anywhere, the first sheet tells why
            for thread in read_rows(partial(_rows, source, sheet), source.name, options):
                if len(sheets) > 1:
                    thread.keys["title"] = sheet.title
                yield thread


@contextmanager
def _damage_reported(source: Source) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise source.error(f"not an xlsx workbook, or a damaged one ({type(error).__name__})") from None


def _load(source: Source, file: Any, **settings: bool) -> Any:
    from openpyxl import load_workbook

    with _damage_reported(source), warnings.catch_warnings(action="ignore"):  # about styles
        return load_workbook(file, **settings)


def _rows(source: Source, sheet: Any) -> Iterator[Row]:
    with _damage_reported(source):
        sheet.reset_dimensions()  # some programs declare a sheet as one cell
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            # A carriage return is stored as _x000D_. Blanks of that length keep the offsets.
            cells = ["" if value is None else str(value).replace("_x000D_", "\0" * 7) for value in values]
            yield Row(number, cells, sheet.title)
