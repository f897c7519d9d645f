"""A Word file as the plain text that the other readers take."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...conversation.errors import InputError

# Also the runs of tracked insertions, fields and links, which `Paragraph.text` passes over in part.
_RUNS = ".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent or ancestor::w:rt)]"
_HEADING = re.compile("Title|Subtitle|Heading")
_BLOCKS = "./w:p | ./w:tbl | ./w:sdt/w:sdtContent"


def word_text(path: Path) -> str:
    """A line for each paragraph, and for each row of a table, whose cells are parted by tabs."""
    import docx

    try:
        with path.open("rb") as file:
            document = docx.Document(file)
        headings = {each.style_id for each in document.styles if _HEADING.match(each.name or "")}
    except Exception as error:  # python-docx lets through whatever its zip and XML readers raise
        raise InputError(f"a damaged Word file ({type(error).__name__})") from None
    return "".join(line + "\n" for line in _lines(document.element.body, headings))


def _find(element: Any, path: str) -> list[Any]:
    from docx.oxml.xmlchemy import BaseOxmlElement

    return list(BaseOxmlElement.xpath(element, path))  # only some elements know the prefix w: themselves


def _lines(parent: Any, headings: set[str]) -> Iterator[str]:
    for block in _find(parent, _BLOCKS):
        if block.tag.endswith("}p"):
            yield "".join(run.text for run in _find(block, _RUNS))
            if block.style in headings:
                yield ""  # as under a title in plain text
        elif block.tag.endswith("}tbl"):
            for row in _find(block, "./w:tr"):
                cells = ["\n".join(_lines(cell, set())) for cell in _find(row, "./w:tc")]
                yield "\t".join(map(_quoted, cells)) if len(cells) > 1 else "".join(cells)
        else:
            yield from _lines(block, headings)


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set('"\t\n') else cell
