"""A JSON Lines or Parquet file as rows of JSON text. A fault becomes a row, so that it ends no job."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .stage import as_json

SUFFIXES = (".jsonl", ".ndjson", ".parquet")
WHOLE_FILE = 0  # in place of a row's number, which counts from 1
_BLOCK_ROWS, _BLOCK_CHARACTERS = 256, 200_000


def read_blocks(files: Any) -> Iterator[Any]:
    """Small tables, so that one large file keeps many workers busy and a lost worker loses little."""
    import pyarrow

    text, number = pyarrow.large_string(), pyarrow.int64()
    schema = pyarrow.schema({"file": number, "row": number, "json": text, "error": text})
    for file in files.to_pylist():
        block, size = [], 0
        for row, content, error in _rows(Path(file["path"])):
            block.append({"file": file["file"], "row": row, "json": content, "error": error})
            size += len(content)
            if len(block) >= _BLOCK_ROWS or size >= _BLOCK_CHARACTERS:
                yield pyarrow.Table.from_pylist(block, schema)
                block, size = [], 0
        if block:
            yield pyarrow.Table.from_pylist(block, schema)


def _rows(path: Path) -> Iterator[tuple[int, str, str | None]]:
    import pyarrow

    try:
        yield from _parquet_rows(path) if path.suffix.lower() == ".parquet" else _lines(path)
    except (OSError, pyarrow.ArrowException) as error:
        yield WHOLE_FILE, "", getattr(error, "strerror", None) or "not a whole Parquet file"


def _lines(path: Path) -> Iterator[tuple[int, str, str | None]]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                if (text := line.decode("utf-8-sig")).strip():
                    yield number, text, None
            except UnicodeDecodeError:
                yield number, "", "not UTF-8 text"


def _parquet_rows(path: Path) -> Iterator[tuple[int, str, str | None]]:
    from pyarrow.parquet import ParquetFile

    with ParquetFile(path) as file:
        if "utterances" not in file.schema_arrow.names:
            yield WHOLE_FILE, "", 'has no column "utterances"'
            return
        rows = (row for batch in file.iter_batches(_BLOCK_ROWS) for row in batch.to_pylist())
        for number, row in enumerate(rows, 1):
            yield number, as_json(row), None
