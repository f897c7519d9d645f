"""An input as decoded text that can be read more than once, be it a file, a pipe or a zipped export."""

import codecs
import io
import json
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

import chardet

from ...conversation.errors import InputError, located
from ...conversation.record import Edit, apply_edits
from ..limits import MAX_CONVERSATION_CHARACTERS, check_file_size
from .word import word_text

_BLOCK = 1 << 16
JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
_ENCODINGS = (*_MARKED, "utf-8", "utf-16-le", "utf-16-be", "gb18030", "big5hkscs")
_WHATSAPP_CHAT = re.compile(r"_chat\.txt|.*WhatsApp.*")
_NOT_ONE_TEXT = ("workbook.xml", "channels.json", "conversations.json", "message_1.json")


class Source:
    """One input file, whose encoding is detected on first use. `name` is what messages call it."""

    rereadable = True
    left_out = 0  # the messages that were not speech, once the file has been read through
    line: int | None = None  # where the record that was read last begins, if its format tells
    has_bad_records = False
    skip: Callable[[InputError], object] | None = None  # takes the fault of a record, and reading goes on

    def __init__(
        self,
        name: str,
        path: Path,
        encoding: str | None = None,
        *,
        members: Sequence[str] = (),
        is_unpacked: bool = False,
    ) -> None:
        """A zip archive that is not one text has `members`, and its reader opens `path` itself."""
        self.name, self.path, self.members, self.is_unpacked = name, path, members, is_unpacked
        self.is_workbook = "xl/workbook.xml" in members
        self.stem, self.suffix = Path(name).stem, Path(name).suffix.lower()
        self._given_encoding = encoding

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError(f"{self.name}{'' if line is None else f':{line}'}: {cause}")

    @contextmanager
    def one_record(self, line: int | None) -> Iterator[None]:
        """Around the reading of one of the file's records, whose fault need not cost the others."""
        self.line = line
        try:
            yield
        except InputError as error:
            if self.skip is None:
                raise
            self.has_bad_records = True
            self.skip(error)

    @cached_property
    def _codec(self) -> tuple[str, bytes]:
        """The encoding and the byte order mark."""
        with self.path.open("rb") as file:
            sample = opening = file.read(_BLOCK)
            if b"\0" not in opening:  # outside UTF-16, a line of ASCII tells nothing of the encoding
                file.seek(0)
                lines = iter(partial(file.readline, _BLOCK), b"")
                sample = next(lines, b"") + b"".join(
                    islice((each for each in lines if not each.isascii()), 200)
                )
        found = chardet.detect(
            sample, compat_names=False, include_encodings=_ENCODINGS, no_match_encoding="utf-8"
        )
        name = (
            found["encoding"] if found["encoding"] in _MARKED else self._given_encoding or found["encoding"]
        )
        if name is None:
            raise self.error(
                f"not text but a binary file ({found['mime_type']}); save it as text, CSV or xlsx"
            )
        # The mark is kept apart, so that an edited copy has the same one.
        name = codecs.lookup(name).name.removesuffix("-sig")
        if name in _MARKED:
            name += "-be" if opening.startswith("\ufeff".encode(f"{name}-be")) else "-le"
        mark = "\ufeff".encode(name, "ignore")
        return name, mark if opening.startswith(mark) else b""

    @contextmanager
    def _open(self, errors: str) -> Iterator[IO[str]]:
        encoding, mark = self._codec
        with self.path.open("rb") as file:
            file.seek(len(mark))
            yield io.TextIOWrapper(file, encoding, errors, newline="")

    def pieces(self, size: int = _BLOCK, errors: str = "strict") -> Iterator[str]:
        """The lines with their ends as written. One longer than `size` comes in several pieces."""
        try:
            with self._open(errors) as file:
                yield from iter(partial(file.readline, size), "")
        except UnicodeError as error:
            if any(word in str(error) for word in ("end of data", "incomplete", "truncated")):
                raise self.error("cut off in the middle of a character") from None
            raise self.error(f"damaged, or not {self._codec[0]} text; if so, name its --encoding") from None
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
        for piece in self.pieces(errors="replace" if self.suffix in JSON_LINES_SUFFIXES else "strict"):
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


class TextSource(Source):
    """Text that is at hand already."""

    def __init__(self, text: str) -> None:
        super().__init__("text", Path())
        self.text = text

    @contextmanager
    def _open(self, errors: str) -> Iterator[IO[str]]:
        yield io.StringIO(self.text, newline="")


class _JsonLinesPipe(Source):
    """Read once, as it arrives, so that a stream may be endless."""

    rereadable = False
    _codec = ("utf-8", b"")

    def __init__(self, name: str, first_line: str, rest: IO[bytes]) -> None:
        super().__init__(name, Path(name))
        self.head, self._rest = first_line, rest

    @contextmanager
    def _open(self, errors: str) -> Iterator[IO[str]]:
        yield io.TextIOWrapper(self._rest, "utf-8", errors, newline="")

    def pieces(self, size: int = _BLOCK, errors: str = "strict") -> Iterator[str]:
        yield self.head
        yield from super().pieces(size, errors)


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
    # A file without a name is gone even after SIGKILL. Only Linux has a path by which to open it again.
    path = Path(f"/proc/self/fd/{cleanup.enter_context(TemporaryFile()).fileno()}")  # noqa: SIM115
    if not path.is_file():
        path = Path(cleanup.enter_context(TemporaryDirectory(prefix="spacy-disc-"))) / "input"
    with path.open("wb") as file:
        file.write(already_read)
        while block := stream.read(_BLOCK):
            file.write(block)
            check_file_size(file.tell())
    return path


def _open_zip(name: str, path: Path, encoding: str | None, cleanup: ExitStack) -> Source:
    """Of a Word file, or of the one chat that WhatsApp zips with its media, the text is taken out."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.namelist()
            if {"xl/workbook.xml", "word/document.xml"} & set(members):
                check_file_size(sum(member.file_size for member in archive.infolist()))
            if "word/document.xml" in members:
                text = io.BytesIO(word_text(path).encode())
                return Source(name, _copy(text, cleanup), "utf-8", is_unpacked=True)
            texts = [each for each in members if each.endswith(".txt") and not each.startswith("__MACOSX")]
            if len(texts) > 1:  # the others were sent in the chat
                texts = [each for each in texts if _WHATSAPP_CHAT.fullmatch(Path(each).name)]
            if len(texts) != 1 or any(Path(each).name in _NOT_ONE_TEXT for each in members):
                return Source(name, path, members=members)
            check_file_size(archive.getinfo(texts[0]).file_size)
            with archive.open(texts[0]) as member:
                return Source(name, _copy(member, cleanup), encoding, is_unpacked=True)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        raise InputError("a zip archive or workbook that is cut off, damaged or encrypted") from None
