"""A workbook with some of its cells edited. Only the sheets that hold them are written anew.

A spreadsheet library would save what it understands, and lose shapes, macros and the values of formulas.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from functools import cached_property
from typing import Any

from ...conversation.record import Edit, apply_edits
from ...editing.offsets import shifted
from ..reading.messages import Restorer, spread
from ..reading.options import Options
from ..reading.source import Source
from ..reading.tables.workbook import read_workbook

LONGEST_CELL = 32_767  # Excel calls a workbook with a longer text damaged
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_CHARACTER = re.compile("x005F_|(.)", re.DOTALL)  # openpyxl reads a shared string without that escape

_Place = tuple[int, int]  # a row and a column, from 1


def rewrite_workbook(source: Source, options: Options, restore: Restorer) -> bytes:
    changes: dict[str, dict[_Place, list[Edit]]] = defaultdict(dict)
    for message, edits in restore(read_workbook(source, options)):
        row, column = message.origin
        changes[row.origin][row.line, column + 1] = edits
    saved = io.BytesIO()
    try:
        with zipfile.ZipFile(source.path) as original, zipfile.ZipFile(saved, "w") as copy:
            book = _Book(original)
            sheets = dict(book.edited_sheets(changes))
            copy.comment = original.comment
            for part in original.infolist():
                copy.writestr(deepcopy(part), sheets.get(part.filename) or original.read(part))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, SyntaxError):  # in a part not read before
        raise source.error("a workbook that is cut off, damaged or encrypted") from None
    return saved.getvalue()


class _Book:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._relations = list(self._parse("xl/_rels/workbook.xml.rels").iterfind("{*}Relationship"))

    def _parse(self, part: str) -> Any:
        from lxml import etree

        return etree.fromstring(self._archive.read(part), etree.XMLParser(resolve_entities=False))

    def _part(self, attribute: str, ending: str) -> str:
        relation = next(each for each in self._relations if f"/{each.get(attribute)}".endswith(f"/{ending}"))
        return posixpath.normpath(posixpath.join("/xl", relation.get("Target"))).lstrip("/")

    @cached_property
    def _shared_strings(self) -> list[Any]:
        return self._parse(self._part("Type", "sharedStrings")).findall("{*}si")

    def edited_sheets(self, changes: dict[str, dict[_Place, list[Edit]]]) -> Iterator[tuple[str, bytes]]:
        """The name and the new content of each part. Nobody would check a hidden sheet, so it is left."""
        from lxml import etree

        for entry in self._parse("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
            if (own := changes.get(entry.get("name"))) and entry.get("state", "visible") == "visible":
                part = self._part("Id", entry.xpath("string(@*[local-name()='id'])"))
                sheet = self._parse(part)
                for place, cell in _typed_cells(sheet):
                    if place in own:
                        self._edit(cell, own[place])
                yield part, etree.tostring(sheet, encoding="UTF-8", xml_declaration=True, standalone=True)

    def _edit(self, cell: Any, edits: list[Edit]) -> None:
        if cell.get("t") == "s":
            # Other cells may share the string, so this one gets a copy of its own.
            value = cell.find("{*}v")
            string = deepcopy(self._shared_strings[int(value.text)])
            string.tag, string.tail = cell.tag.removesuffix("c") + "is", None
            edits = _past_escapes(edits, "".join(run.text or "" for run in _runs(string)))
            cell.replace(value, string)
            cell.set("t", "inlineStr")
        runs = cell.findall("{*}v") if cell.get("t") == "str" else _runs(cell.find("{*}is"))
        texts = [run.text or "" for run in runs]
        if not runs or len(apply_edits("".join(texts), edits).encode("utf-16-le")) > 2 * LONGEST_CELL:
            return
        for run, text, own in zip(runs, texts, spread(edits, texts), strict=True):
            run.text = apply_edits(text, own)
            if run.text != run.text.strip():
                run.set(_SPACE, "preserve")
        for guide in cell.iterfind("{*}is/{*}rPh"):  # a pronunciation stays over its characters
            guide.set("sb", str(shifted(int(guide.get("sb")) + 1, edits) - 1))
            guide.set("eb", str(shifted(int(guide.get("eb")), edits)))


def _typed_cells(sheet: Any) -> Iterator[tuple[_Place, Any]]:
    """Those that no formula fills. A row or a cell may leave its address out, and then follows the last."""
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.worksheet.cell_range import CellRange

    arrays = [CellRange(each.get("ref")) for each in sheet.iterfind(".//{*}c/{*}f[@t='array'][@ref]")]
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column = int(float(row.get("r", number + 1))), 0
        for cell in row.iterfind("{*}c"):
            column = coordinate_to_tuple(cell.get("r"))[1] if cell.get("r") else column + 1
            is_filled = cell.find("{*}f") is not None or any(
                each.min_row <= number <= each.max_row and each.min_col <= column <= each.max_col
                for each in arrays
            )
            if not is_filled:
                yield (number, column), cell


def _runs(string: Any) -> list[Any]:
    """The pieces of a string's text, one for each style."""
    return [] if string is None else [*string.iterfind("{*}t"), *string.iterfind("{*}r/{*}t")]


def _past_escapes(edits: list[Edit], stored: str) -> list[Edit]:
    places = [*(each.start() for each in _CHARACTER.finditer(stored) if each[1]), len(stored)]
    return [Edit(start=places[each["start"]], end=places[each["end"]], text=each["text"]) for each in edits]
