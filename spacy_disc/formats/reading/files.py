"""Open a file, tell its format from its content, and yield its conversations."""

import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Any

from ...conversation.errors import located
from ...conversation.record import Conversation
from ..limits import TOO_DEEP, check_limits
from .building import build
from .gaps import has_times, split_at_gaps
from .messages import Message, Thread
from .options import Options
from .registry import find_format
from .source import Source, open_source


def read(
    path: str | PathLike[str],
    format: str | None = None,
    *,
    encoding: str | None = None,
    columns: Mapping[str, str | int] | None = None,
    speakers: Mapping[str, str] | None = None,
    split_gap: float | None = None,
    date_order: str | None = None,
) -> Iterator[Conversation]:
    """Read the conversations in a file, one at a time. No model is loaded.

    A file that cannot be used raises an InputError as it is read. docs/inputs.md lists the formats.

    path (str | PathLike): A chat export, subtitles, a table, JSON, plain lines or corpus notation.
    format (str | None): The format's name, such as "wechat" or "srt". By default the content tells.
    encoding (str | None): The text's encoding. By default it is detected.
    columns (Mapping[str, str | int] | None): A table's column for each role, by name or by number from 1.
        The roles are "text", "speaker", "time", "id", "reply_to" and "conversation".
    speakers (Mapping[str, str] | None): New names for speakers, by their names in the file.
    split_gap (float | None): Begin a new conversation after a silence of more than this many minutes.
    date_order (str | None): "dmy", "mdy" or "ymd": how `split_gap` reads a date such as 01/02/24.
    YIELDS (Conversation): Each conversation as a record.
    """
    options = Options(format, encoding, columns or {}, speakers or {}, split_gap, date_order)
    with ExitStack() as cleanup:
        yield from read_source(open_source(Path(path), encoding, cleanup), options)


def read_source(source: Source, options: Options) -> Iterator[Conversation]:
    """`read`, for an input that is open already."""
    is_empty = not source.members and not source.head.strip()
    found = () if is_empty else find_format(source, options).read(source, options)
    try:
        for record, _ in to_records(found, source, options):
            yield record
    except RecursionError:
        raise source.error(TOO_DEEP) from None


def to_records(
    found: Iterable[Thread | Conversation], source: Source, options: Options
) -> Iterator[tuple[Conversation, list[Message]]]:
    """What a reader found as finished records, each with the messages behind it, if it was a thread."""
    count, left_out, unmet = 0, 0, set(options.speakers)
    for each in found:
        with source.one_record(source.line):
            if isinstance(each, Thread):
                each.keys = {"id": f"{source.stem}-{count + 1}" if count else source.stem, **each.keys}
                record, messages, silent = build(each, source.name, will_be_cut=options.split_gap is not None)
                left_out += silent
                if not messages:
                    continue
            else:
                record, messages = each, []
            count += 1
            unmet -= _rename_speakers(record, options.speakers)
            with located(source.name, source.line):
                parts = list(_split(record, source, options))
                for part in parts:
                    check_limits(part)
            start = 0
            for part in parts:
                yield part, messages[start : (start := start + len(part["utterances"]))]
    source.left_out = left_out
    if not count and not source.has_bad_records:
        warnings.warn(f"{source.name}: holds no messages", stacklevel=1)
    elif count and unmet:
        warnings.warn(f'{source.name}: no speaker is called "{min(unmet)}"', stacklevel=1)


def _split(record: Conversation, source: Source, options: Options) -> Iterable[Conversation]:
    if options.split_gap is None:
        return [record]
    if not has_times(record):
        warnings.warn(
            f"{source.name}: a conversation has no times, so --split-gap leaves it whole", stacklevel=1
        )
    return split_at_gaps(record, options.split_gap, options.date_order)


def _rename_speakers(record: Conversation, names: Mapping[str, str]) -> set[str]:
    """Rename them in utterances and in antecedents, and return the old names that were met."""
    met = set()
    for utterance in record["utterances"] if names else ():
        if (old := utterance.get("speaker")) and old in names:
            met.add(old)
            utterance["speaker"] = names[old]
        pronouns: list[Any] = [*utterance.get("dropped", ()), *utterance.get("pronouns", ())]
        for antecedent in filter(None, (pronoun.get("antecedent") for pronoun in pronouns)):
            for part in antecedent.get("parts") or [antecedent]:
                if part.get("speaker") in names:
                    part["text"] = part["speaker"] = names[part["speaker"]]
    return met
