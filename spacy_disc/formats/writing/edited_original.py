"""The file that came in, with the restored words added and nothing else changed."""

import re
import zipfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from ...conversation.record import Conversation, Edit, Utterance
from ..reading.files import to_records
from ..reading.messages import FILLER, VISIBLE, Message, Thread
from ..reading.options import Options
from ..reading.registry import Format, find_format
from ..reading.source import Source
from .suffixes import names_a_format

_UNSUPPORTED = "--to source writes only into subtitles, tables, OpenAI messages and ShareGPT"


def check_writable(source: Source, options: Options, target: str) -> None:
    """Refuse, before any work is done, what cannot be written back or would not be what `target` promises."""
    format = _writable_format(source, options)
    if source.rereadable:
        for _, messages in islice(to_records(format.read(source, options), source, options), 1):
            _require_origins(messages, source)
    suffix, fitting = Path(target).suffix.lower(), _suffixes_of(source, format)
    if suffix not in (source.suffix, *fitting) and names_a_format(suffix):
        raise source.error(f"this is written back as {fitting[0]}, so the output cannot be called {target}")


def _writable_format(source: Source, options: Options) -> Format:
    if source.is_unpacked:
        raise source.error(f"{_UNSUPPORTED}, and not into a Word file or a zip archive")
    format = find_format(source, options)
    if format.rewrite is None:
        raise source.error(_UNSUPPORTED)
    return format


def _require_origins(messages: list[Message], source: Source) -> None:
    if not messages or messages[0].origin is None:
        raise source.error(_UNSUPPORTED)


def _suffixes_of(source: Source, format: Format) -> tuple[str, ...]:
    if source.is_workbook:
        with zipfile.ZipFile(source.path) as archive:  # Excel refuses either kind under the other's name
            return (".xlsm",) if b"macroEnabled.main" in archive.read("[Content_Types].xml") else (".xlsx",)
    head = source.head.lstrip()
    if ".tsv" in format.suffixes:
        return (".tsv",) if head.count("\t") >= head.count("\n") / 2 else (".csv",)
    if ".srt" not in format.suffixes:
        return format.suffixes
    if re.search(r"^\[Events\]|^\[Script Info\]", head, re.MULTILINE | re.IGNORECASE):
        return ".ass", ".ssa"
    return (".vtt",) if head.startswith("WEBVTT") else (".srt",)


def write_back(
    source: Source, options: Options, annotate: Callable[[Iterable[Conversation]], Iterable[Conversation]]
) -> bytes:
    """The edited file. `annotate` must yield one record for each that it is given, in order."""
    waiting: deque[list[Message]] = deque()

    def records(found: Iterable[Thread | Conversation]) -> Iterator[Conversation]:
        for record, messages in to_records(found, source, options):
            _require_origins(messages, source)
            waiting.append(messages)
            yield record

    def restore(found: Iterable[Thread | Conversation]) -> Iterator[tuple[Message, list[Edit]]]:
        for record in annotate(records(found)):
            for utterance, message in zip(record["utterances"], waiting.popleft(), strict=True):
                if utterance.get("edits"):
                    yield message, list(_edits_in(message.text, utterance))

    rewrite = _writable_format(source, options).rewrite
    assert rewrite
    return rewrite(source, options, restore)


def _edits_in(raw: str, utterance: Utterance) -> Iterator[Edit]:
    """The utterance's edits by offset in the message, whose visible characters are the same."""
    spans = {}
    for said, written in zip(VISIBLE.finditer(utterance["text"]), VISIBLE.finditer(raw), strict=True):
        end = written.end()
        while raw[end : end + 1] == FILLER:
            end += 1
        spans[said.start()] = written.start(), end
    for edit in utterance["edits"]:
        start = edit["start"]
        place = spans[start][0] if start in spans else spans[max(each for each in spans if each < start)][1]
        yield Edit(start=place, end=place, text=edit["text"])
        for replaced in range(start, edit["end"]):  # one at a time, to keep any markup between them
            if replaced in spans:
                yield Edit(start=spans[replaced][0], end=spans[replaced][1], text="")
