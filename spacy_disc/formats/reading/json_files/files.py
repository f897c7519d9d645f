"""JSON in any arrangement: one value, an array, or a value a line. Each value's keys tell whose it is."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from ....conversation.errors import InputError, located
from ....conversation.record import Conversation, checked
from ...limits import check_nesting
from ..apps import (
    bilibili,
    chatgpt,
    chatlab,
    discord,
    funasr,
    messenger,
    openai,
    qq_chat_exporter,
    slack,
    stac,
    telegram,
    whisper,
)
from ..messages import Restorer, Thread
from ..options import Options
from ..source import JSON_LINES_SUFFIXES, Source
from . import flat
from .bad_lines import is_json_lines, usable_pieces
from .fields import Object, objects, unknown_format
from .values import Value, edits_in_file, json_values

# A code fence or a comment is matched too, so that it is reported as a fault rather than read as speech.
_OPENING = re.compile(r"""\s*+(?:(?:```|//|#).*\n\s*+)*+(?:\[[\[\s]*+(?:[{"\]]|$)|\{\s*(?:["'}]|$))""")
# Each has `is_export` and `read_export`. Those whose keys are the least telling come last.
_APPS = (
    stac,
    chatlab,
    qq_chat_exporter,
    discord,
    messenger,
    telegram,
    chatgpt,
    bilibili,
    openai,
    funasr,
    whisper,
)
_CONTAINERS = ("utterances", "messages", "conversations")


def is_json(source: Source, options: Options) -> bool:
    return bool(_OPENING.match(source.head)) or source.suffix in JSON_LINES_SUFFIXES and is_json_lines(source)


def read_json(source: Source, options: Options) -> Iterator[Thread | Conversation]:
    prepare = chatlab.without_comments if chatlab.has_header(source.head) else iter
    return _read(json_values(usable_pieces(source, prepare), source.name), source, options)


def rewrite_json(source: Source, options: Options, restore: Restorer) -> bytes:
    """The file with the restored words put into its strings, and its layout as it was."""
    text = "".join(usable_pieces(source))
    changes = restore(_read(json_values([text], source.name, placed=True), source, options))
    return source.edited(
        edit for message, own in changes for edit in edits_in_file(source.text, message, own)
    )


def _read(values: Iterable[Value], source: Source, options: Options) -> Iterator[Thread | Conversation]:
    for (_, are_messages), group in groupby(
        values, lambda each: (each.array, _is_message(each.value, options))
    ):
        if are_messages:
            gathered = list(group)
            group = iter([gathered[0]._replace(value=[each.value for each in gathered])])
        for value, line, _ in group:
            with source.one_record(line):
                with located(source.name, line):
                    found = list(_conversations(value, source, options))
                for each in found:
                    yield from (
                        flat.read_flat(each, source.name, options) if isinstance(each, list) else [each]
                    )


def _is_message(value: Any, options: Options) -> bool:
    """Whether the value is one of a conversation's messages, and not a conversation."""
    if not isinstance(value, dict) or any(isinstance(value.get(key), list) for key in _CONTAINERS):
        return False
    if slack.is_message(value) or chatlab.is_line(value) or qq_chat_exporter.is_message(value):
        return True
    if any(app.is_export(value) for app in _APPS):
        return False
    return openai.is_item(value) or flat.is_row(value, options)


def _conversations(
    value: Any, source: Source, options: Options
) -> Iterator[Thread | Conversation | list[Any]]:
    """A list stands for messages of no known program, which are read as a table's rows."""
    holder = {"messages": value} if isinstance(value, list) else value
    if not isinstance(holder, dict):
        raise InputError('unknown format: a conversation is a JSON object, such as one with "utterances"')
    if "utterances" in holder:
        check_nesting(holder)
        yield checked(holder)
    elif slack.is_export(holder):
        yield slack.read_day(holder, source.path)
    elif app := next((app for app in _APPS if app.is_export(holder)), None):
        yield from app.read_export(holder)
    elif "messages" in holder or "conversations" in holder:
        messages = objects(holder, "messages" if "messages" in holder else "conversations")
        flat.check_rows(messages, options)
        yield messages
    else:
        for each in _wrapped(holder, options):
            yield from _conversations(each, source, options)


def _wrapped(holder: Object, options: Options) -> list[Any]:
    """The conversations of a data set, or of a web service's answer."""
    content = holder.get("data") or holder.get("dialogues")
    if not content:
        raise unknown_format(holder, 'and no "utterances", "messages" or "segments"')
    return content if isinstance(content, list) and not _is_message(content[0], options) else [content]
