"""The formats that can be read, in the order in which a file is tried against them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from itertools import groupby
from typing import Any, TypeVar

from ...conversation.errors import InputError, located
from ...conversation.record import Conversation, checked
from ..limits import check_nesting
from ..notation import read_notation
from ..writing.edited_workbook import rewrite_workbook
from .apps.line import is_history, read_history
from .apps.memotrace import is_ai_export, read_ai_export
from .apps.qq_chat_exporter_text import is_text_export, read_text_export
from .json_files.archives import is_json_archive, read_json_archive
from .json_files.files import is_json, read_json, rewrite_json
from .messages import Restorer, Thread
from .options import Options
from .source import Source
from .subtitles.files import is_subtitles, read_subtitles, rewrite_subtitles
from .tables.delimited import has_table_shape, is_table, read_table, rewrite_table
from .tables.workbook import is_workbook, read_workbook
from .text.logs import is_log, read_log
from .text.transcripts import has_quoted_lines, names_speakers, read_plain

_Reader = TypeVar("_Reader", bound=Callable[[Iterator[str]], Iterable[Mapping[str, Any]]])
_NOTATION_HEADER = re.compile(r"#\s*(?:id|labels|new-labels|keys|split):")
_NOTATION_LINK = re.compile(r"\|\s*(?:\d+|_)\s+[^\s\d|][^\s|\"]*(?:\s+@[^|]*)?\s*$")


@dataclass(frozen=True)
class Format:
    """How to tell a format, how to read it, and how to write restored words back into it if one can."""

    detect: Callable[[Source, Options], bool]
    read: Callable[[Source, Options], Iterable[Thread | Conversation]]
    rewrite: Callable[[Source, Options, Restorer], bytes] | None = None
    suffixes: tuple[str, ...] = ()  # asked only when the content tells nothing, for a better message


def _is_notation(source: Source, options: Options) -> bool:
    lines = [line for line in source.head.split("\n") if line.strip()]
    said = [line for line in lines if not line.startswith("#")]
    opening = lines[: lines.index(said[0])] if said else lines
    if any(map(_NOTATION_HEADER.match, opening)):
        return True
    if not said:
        return all(line.split()[0] == "#" for line in lines)  # comments, and not hashtags
    linked = [bool(_NOTATION_LINK.search(line)) and bool(re.search("[:：]", line)) for line in said]
    return sum(linked) >= len(said) / 2 or bool(
        re.search(r"\|\s*(?:0 root|[0_] _)(?:\s+@[^|]*)?\s*$", said[0])
    )


def _read_notation(source: Source, options: Options) -> Iterator[Conversation]:
    for _, block in groupby(enumerate(source.lines(), 1), lambda pair: bool(pair[1].strip())):
        numbers, lines = zip(*block, strict=True)
        with source.one_record(numbers[0]):
            for record in read_notation(lines, source.name, numbers[0]):
                with located(source.name):
                    check_nesting(record)
                yield record


_WORKBOOK = Format(is_workbook, read_workbook, rewrite_workbook, (".xlsx", ".xlsm"))
_JSON = Format(is_json, read_json, rewrite_json, (".json", ".jsonl", ".ndjson", ".bcc"))
_JSON_ARCHIVE = Format(is_json_archive, read_json_archive)
_SUBTITLES = Format(is_subtitles, read_subtitles, rewrite_subtitles, (".srt", ".vtt", ".ass", ".ssa"))
_NOTATION = Format(_is_notation, _read_notation)
_TABLE = Format(is_table, read_table, rewrite_table, (".csv", ".tsv"))
_LOG = Format(is_log, read_log)
_LINE = Format(is_history, read_history)
_MEMOTRACE_AI = Format(is_ai_export, read_ai_export)
_QQ_CHAT_EXPORTER = Format(is_text_export, read_text_export)
_PLAIN = Format(names_speakers, read_plain)
_QUOTED_LINES = Format(has_quoted_lines, read_plain)
_ZIPPED = (_WORKBOOK, _JSON_ARCHIVE)  # these tell their archives by `source.members`
_DETECTED = (
    _QUOTED_LINES,
    _LINE,
    _MEMOTRACE_AI,
    _QQ_CHAT_EXPORTER,
    _JSON,
    _SUBTITLES,
    _NOTATION,
    _TABLE,
    _LOG,
)

# What --from takes. Where a program writes several formats, the content chooses, and else the last is taken.
_NAMED: dict[str, tuple[Format, ...]] = {
    "lines": (_PLAIN,),
    "notation": (_NOTATION,),
    "xlsx": (_WORKBOOK,),
    "line": (_LINE,),
    "qq": (_WORKBOOK, _QQ_CHAT_EXPORTER, _JSON, _LOG),
    "wechat": (_WORKBOOK, _MEMOTRACE_AI, _JSON, _TABLE, _LOG),
    "telegram": (_LOG, _JSON),
    **dict.fromkeys(("whatsapp", "feishu", "tencent"), (_LOG,)),
    **dict.fromkeys(("whisper", "whisperx"), (_JSON, _SUBTITLES, _TABLE, _PLAIN)),
    **dict.fromkeys(("json", "jsonl", "funasr", "openai", "sharegpt", "stac"), (_JSON,)),
    **dict.fromkeys(("chatlab", "bilibili"), (_JSON,)),
    "discord": (_JSON, _TABLE, _LOG),
    **dict.fromkeys(("slack", "messenger", "chatgpt"), (_JSON_ARCHIVE, _JSON)),
    **dict.fromkeys(("srt", "vtt", "ass"), (_SUBTITLES,)),
    **dict.fromkeys(("csv", "tsv"), (_TABLE,)),
}
_added: dict[str, Format] = {}

READ_SUFFIXES = (
    ".txt",
    ".log",
    ".zip",
    ".docx",
    *(each for format in (_WORKBOOK, *_DETECTED) for each in format.suffixes),
)


def register_reader(
    name: str, *, detect: Callable[[str], object] | None = None
) -> Callable[[_Reader], _Reader]:
    """Make a decorator that adds a format to those of `read` and the command.

    The decorated function takes a file's decoded lines, without their ends, and yields records. It should
    raise an InputError for a bad file.

    name (str): The format's name, for `format` and --from. A built-in one is a ValueError.
    detect (Callable[[str], object] | None): Says from a text file's opening whether it has this format. It
        is asked before the built-in formats are. Without it, the reader is used only by name.
    RETURNS (Callable): The decorator, which returns the function unchanged.
    """
    if name in _NAMED:
        raise ValueError(f'"{name}" is the name of a built-in format')

    def register(reader: _Reader) -> _Reader:
        def read(source: Source, options: Options) -> Iterator[Conversation]:
            for record in reader(line.rstrip("\r\n") for line in source.lines()):
                with located(source.name):
                    conversation = checked(record)
                yield conversation

        _added[name] = Format(lambda source, options: bool(detect and detect(source.head)), read)
        return reader

    return register


@cache
def _load_plugins() -> None:
    for entry_point in entry_points(group="spacy_disc_readers"):
        entry_point.load()


def formats_named(name: str) -> tuple[Format, ...]:
    """The formats that a name for --from stands for: several where a program writes several."""
    _load_plugins()
    if name not in _NAMED and name not in _added:
        raise InputError(f'no format is called "{name}"; there are: {", ".join(sorted([*_NAMED, *_added]))}')
    return _NAMED.get(name) or (_added[name],)


def find_format(source: Source, options: Options) -> Format:
    """By the name that was given and by the content, then by the suffix. The last resort is plain lines."""
    _load_plugins()
    candidates = formats_named(options.format) if options.format else (*_added.values(), *_DETECTED)
    if source.members:
        zipped = next((format for format in _ZIPPED if format.detect(source, options)), None)
        if zipped is None:
            raise source.error("a zip archive that is neither a workbook nor one chat; unpack it first")
        if options.format and zipped not in candidates:
            raise source.error(f"a workbook or another program's archive, not {options.format}")
        return zipped
    if found := next((format for format in candidates if format.detect(source, options)), None):
        return found
    if options.format:
        return candidates[-1]
    if "text" in options.columns or has_table_shape(source, options):
        return _TABLE
    if names_speakers(source, options):
        return _PLAIN
    return next((format for format in (_WORKBOOK, *_DETECTED) if source.suffix in format.suffixes), _PLAIN)
