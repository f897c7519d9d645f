"""An input as decoded text that can be read more than once, be it a file, a pipe or a zipped export."""

import codecs
import io
import json
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from ...conversation.errors import InputError, located
from ...conversation.record import Edit, apply_edits
from ..limits import MAX_CONVERSATION_CHARACTERS, check_file_size
from .encodings import byte_order_mark, guess_encoding

_BLOCK = 1 << 16


class Source:
    rereadable = True

    def __init__(self, name: str, path: Path, encoding: str | None = None, is_workbook: bool = False) -> None:
        self.name, self.path, self.is_workbook = name, path, is_workbook
        self.stem, self.suffix = Path(name).stem, Path(name).suffix.lower()
        self._given_encoding = encoding

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError(f"{self.name}{'' if line is None else f':{line}'}: {cause}")

    @cached_property
    def _codec(self) -> tuple[str, bytes]:
        """The encoding and the byte order mark."""
        with located(self.name), self.path.open("rb") as file:
            block = file.read(_BLOCK)
            declared, mark = byte_order_mark(block)
            if known := declared or self._given_encoding:
                return codecs.lookup(known).name.removesuffix("-sig"), mark
            while block.isascii() and b"\0" not in block and (following := file.read(_BLOCK)):
                block = following  # ASCII reads the same in all encodings but UTF-16
            return guess_encoding(block + file.read(_BLOCK)), b""

    @contextmanager
    def _open(self) -> Iterator[IO[str]]:
        encoding, mark = self._codec
        with self.path.open("rb") as file:
            file.seek(len(mark))
            yield io.TextIOWrapper(file, encoding, newline="")

    def pieces(self, size: int = _BLOCK) -> Iterator[str]:
        """The lines with their ends as written. One longer than `size` comes in several pieces."""
        try:
            with self._open() as file:
                yield from iter(partial(file.readline, size), "")
        except UnicodeError as error:
            if any(word in str(error) for word in ("end of data", "incomplete", "truncated")):
                raise self.error("cut off in the middle of a character") from None
            raise self.error(f"damaged, or not {self._codec[0]} text throughout") from None
        except OSError as error:
            raise self.error(str(error.strerror)) from None

    def lines(self) -> Iterator[str]:
        """The lines with their ends as written."""
        for number, line in enumerate(self.pieces(MAX_CONVERSATION_CHARACTERS + 1), 1):
            if len(line) > MAX_CONVERSATION_CHARACTERS:
                raise self.error(
                    f"longer than the limit of {MAX_CONVERSATION_CHARACTERS:,} characters", number
                )
            yield line

    @cached_property
    def head(self) -> str:
        """The opening, to tell the format by. Its lines end in \\n."""
        head = ""
        for piece in self.pieces():
            head += piece.rstrip("\r\n") + "\n"
            if len(head) >= _BLOCK and not piece.isspace():
                break
        return head

    @cached_property
    def text(self) -> str:
        return "".join(self.pieces())

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """The file with `edits` made to its text, in its own encoding."""
        text = apply_edits(self.text, sorted(edits, key=lambda edit: edit["start"]))
        encoding, mark = self._codec
        try:
            return mark + text.encode(encoding)
        except UnicodeEncodeError as error:
            raise self.error(f"{encoding} cannot hold {text[error.start]}; save the file as UTF-8") from None


class _JsonLinesPipe(Source):
    """Read once, as it arrives, so that a stream may be endless."""

    rereadable = False
    _codec = ("utf-8", b"")

    def __init__(self, name: str, first_line: str, rest: IO[bytes]) -> None:
        super().__init__(name, Path(name))
        self.head, self._rest = first_line, rest

    @contextmanager
    def _open(self) -> Iterator[IO[str]]:
        yield io.TextIOWrapper(self._rest, "utf-8", newline="")

    def pieces(self, size: int = _BLOCK) -> Iterator[str]:
        yield self.head
        yield from super().pieces(size)


def open_source(path: Path | None, encoding: str | None, cleanup: ExitStack) -> Source:
    """A file, or standard input for None. Any temporary copy lasts until `cleanup` closes."""
    name = "stdin" if path is None else str(path)
    with located(name):
        try:
            if path is None or not path.is_file():
                pipe = sys.stdin.buffer if path is None else cleanup.enter_context(path.open("rb"))
                first_line = pipe.readline(16 * _BLOCK)
                with suppress(ValueError, RecursionError):
                    if not encoding and isinstance(json.loads(first_line.decode()), dict):
                        return _JsonLinesPipe(name, first_line.decode(), pipe)
                path = _copy(pipe, cleanup, first_line)
            check_file_size(path.stat().st_size)
            with path.open("rb") as file:
                is_zip = file.read(4) == b"PK\x03\x04"
            return _open_zip(name, path, encoding, cleanup) if is_zip else Source(name, path, encoding)
        except OSError as error:
            raise InputError(error.strerror or str(error)) from None


def _copy(stream: IO[bytes], cleanup: ExitStack, already_read: bytes = b"") -> Path:
    path = Path(cleanup.enter_context(TemporaryDirectory(prefix="spacy-disc-"))) / "input"
    with path.open("wb") as file:
        file.write(already_read)
        while block := stream.read(_BLOCK):
            file.write(block)
            check_file_size(file.tell())
    return path


def _open_zip(name: str, path: Path, encoding: str | None, cleanup: ExitStack) -> Source:
    """A workbook, or the one text file that WhatsApp zips with its media."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.namelist()
            if "xl/workbook.xml" in members:
                check_file_size(sum(member.file_size for member in archive.infolist()))
                return Source(name, path, is_workbook=True)
            if "word/document.xml" in members:
                raise InputError("a Word file; save it as plain text")
            texts = [each for each in members if each.endswith(".txt") and not each.startswith("__MACOSX")]
            if len(texts) != 1:
                raise InputError("a zip archive that is neither a workbook nor one chat; unpack it first")
            check_file_size(archive.getinfo(texts[0]).file_size)
            with archive.open(texts[0]) as member:
                return Source(name, _copy(member, cleanup), encoding)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        raise InputError("a zip archive or workbook that is cut off, damaged or encrypted") from None
