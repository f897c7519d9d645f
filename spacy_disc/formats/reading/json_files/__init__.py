"""JSON in any arrangement: one value, an array, or a value a line. Each value's keys tell whose it is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from ....conversation.errors import InputError, located
from ....conversation.record import Conversation, checked
from ...limits import check_nesting
from ..apps import telegram
from ..messages import Restorer, Thread
from ..options import Options
from ..source import Source
from ..tables.columns import find_header
from ..tables.rows import Row, read_rows
from . import llm, speech, stac
from .values import Value, json_values, objects

# A code fence or a comment is matched too, so that it is reported as a fault rather than read as speech.
_OPENING = re.compile(r"""\s*+(?:(?:```|//|#).*\n\s*+)*+(?:\[[\[\s]*+(?:[{"\]]|$)|\{\s*(?:["'}]|$))""")
_CONTAINERS = (
    "utterances",
    "edus",
    "chats",
    "messages",
    "conversations",
    "sentence_info",
    *speech.SEGMENT_KEYS,
)


def is_json(source: Source, options: Options) -> bool:
    return bool(_OPENING.match(source.head))


def read_json(source: Source, options: Options) -> Iterator[Thread | Conversation]:
    return _read(json_values(source.pieces(), source.name), source, options)


def rewrite_json(source: Source, options: Options, restore: Restorer) -> bytes:
    changes = restore(_read(json_values([source.text], source.name, placed=True), source, options))
    return source.edited(
        edit for message, own in changes for edit in llm.edits_in_file(source.text, message, own)
    )


def _read(values: Iterable[Value], source: Source, options: Options) -> Iterator[Thread | Conversation]:
    for (_, are_messages), group in groupby(
        values, lambda each: (each.array, _is_message(each.value, options))
    ):
        if are_messages:
            gathered = list(group)
            group = iter([gathered[0]._replace(value=[each.value for each in gathered])])
        for value, line, _ in group:
            with located(source.name, line):
                found = list(_conversations(value, options))
            for each in found:
                yield from _read_objects(each, source, options) if isinstance(each, list) else [each]


def _is_message(value: Any, options: Options) -> bool:
    if not isinstance(value, dict) or speech.is_funasr(value):
        return False
    if any(isinstance(value.get(key), list) for key in _CONTAINERS):
        return False
    flat_keys = [key for key, item in value.items() if not isinstance(item, dict | list)]
    return llm.is_turn(value) or find_header([flat_keys], options.columns) is not None


def _conversations(value: Any, options: Options) -> Iterator[Thread | Conversation | list[dict[str, Any]]]:
    """A list stands for messages of no known program, which are read as a table's rows."""
    holder = {"messages": value} if isinstance(value, list) else value
    if not isinstance(holder, dict):
        raise InputError('unknown format: a conversation is a JSON object, such as one with "utterances"')
    if "utterances" in holder:
        check_nesting(holder)
        yield checked(holder)
    elif "edus" in holder:
        yield stac.read_edus(holder)
    elif telegram.is_export(holder):
        yield from telegram.read_export(holder)
    elif turns := llm.find_turns(holder):
        yield llm.read_turns(turns, holder)
    elif speech.is_funasr(holder):
        yield speech.read_funasr(holder)
    elif key := next((key for key in speech.SEGMENT_KEYS if isinstance(holder.get(key), list)), None):
        yield speech.read_segments(objects(holder, key))
    elif "messages" in holder or "conversations" in holder:
        yield objects(holder, "messages" if "messages" in holder else "conversations")
    elif inner := holder.get("data") or holder.get("dialogues"):
        are_messages = isinstance(inner, list) and _is_message(inner[0], options)
        for each in inner if isinstance(inner, list) and not are_messages else [inner]:
            yield from _conversations(each, options)
    else:
        keys = ", ".join(repr(key[:20]) for key in list(holder)[:6]) or "no keys"
        raise InputError(f'unknown format: JSON with {keys}, and no "utterances", "messages" or "segments"')


def _read_objects(messages: list[dict[str, Any]], source: Source, options: Options) -> Iterator[Thread]:
    keys = list({key: None for message in messages for key in message})

    def rows() -> Iterator[Row]:
        yield Row(0, keys)
        for number, message in enumerate(messages, 1):
            values = map(message.get, keys)
            yield Row(
                number, [str(value) if isinstance(value, str | int | float) else "" for value in values]
            )

    for thread in read_rows(rows, source.name, options) if messages else ():
        # A row's number and place are not the file's.
        yield Thread([replace(message, line=None, origin=None) for message in thread.messages], thread.keys)
