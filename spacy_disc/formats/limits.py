"""How large an input may be. docs/command.md states these figures."""

from typing import Any

from ..conversation.errors import InputError
from ..conversation.record import Conversation

MAX_FILE_BYTES = 1_000_000_000
MAX_UTTERANCE_CHARACTERS = 50_000
MAX_UTTERANCES = 250_000
MAX_CONVERSATION_CHARACTERS = 10_000_000
MAX_NESTING = 50

TOO_DEEP = f"the JSON is nested too deeply; the limit is {MAX_NESTING} levels"


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"larger than the limit of {MAX_FILE_BYTES:,} bytes; split it into several files")


def check_conversation_size(utterances: int, characters: int) -> None:
    for count, limit, unit in (
        (utterances, MAX_UTTERANCES, "utterances"),
        (characters, MAX_CONVERSATION_CHARACTERS, "characters"),
    ):
        if count > limit:
            raise InputError(
                f"a conversation is longer than the limit of {limit:,} {unit}; "
                "cut it, with --split-gap if it has times"
            )


def check_utterance_size(text: str) -> None:
    if len(text) > MAX_UTTERANCE_CHARACTERS:
        raise InputError(
            f"the utterance that begins {text[:12]!r} has {len(text):,} characters; "
            f"the limit is {MAX_UTTERANCE_CHARACTERS:,}"
        )


def length_of(record: Conversation) -> int:
    """No less than the length of the record's Doc, which has a `speaker: text` line for each utterance."""
    return sum(len(each["text"]) + len(each.get("speaker") or "") + 3 for each in record["utterances"])


def check_limits(record: Conversation) -> None:
    """Raises an InputError if the conversation, or any utterance of it, is too long."""
    check_conversation_size(len(record["utterances"]), length_of(record))
    for utterance in record["utterances"]:
        check_utterance_size(utterance["text"])


def check_nesting(value: Any) -> None:
    """Raises an InputError if a dict or list is more than MAX_NESTING levels deep."""
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            item
            for holder in level
            for item in (holder.values() if isinstance(holder, dict) else holder)
            if isinstance(item, dict | list)
        ]
        if not level:
            return
    raise InputError(TOO_DEEP)
