"""From a reader's messages to a conversation record."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ...conversation.errors import located
from ...conversation.record import FORMAT_VERSION, Conversation
from ..limits import check_conversation_size, check_utterance_size
from .messages import Message, Thread, as_id, spoken

_QUOTE_REACH = 1000  # messages that are searched for a quotation that is cut short


def build(thread: Thread, name: str, will_be_cut: bool) -> tuple[Conversation, list[Message], int]:
    """The record, the message behind each of its utterances, and how many others were not speech."""
    messages: list[Message] = []
    utterances: list[Any] = []
    characters = left_out = 0
    for message in thread.messages:
        if text := spoken(message.text):
            characters += len(text)
            with located(name, message.line):
                check_utterance_size(text)
                if not will_be_cut:  # refuse before the rest is read
                    check_conversation_size(len(messages) + 1, characters)
            messages.append(message)
            utterances.append({"speaker": tidy_name(message.speaker), "text": text, **message.keys})
        else:
            left_out += 1
    for index, target in _replies(messages, utterances):
        utterances[index]["reply_to"] = target
    _name_accounts(messages, utterances)
    record: Any = {"version": FORMAT_VERSION, **thread.keys, "utterances": utterances}
    return record, messages, left_out


def tidy_name(name: str | None) -> str | None:
    """In NFC, with single spaces and no hidden characters. None if nothing is left."""
    return unicodedata.normalize("NFC", " ".join(spoken(name or "").split())) or None


def _name_accounts(messages: Sequence[Message], utterances: Sequence[Any]) -> None:
    """One name for each account: its latest, with the account beside it where two share a name."""
    owned = [pair for pair in zip(messages, utterances, strict=True) if pair[0].account]
    names = {message.account: utterance["speaker"] for message, utterance in owned if utterance["speaker"]}
    bearers = Counter(names.values())
    for message, utterance in owned:
        name = names.get(message.account) or message.account
        utterance["speaker"] = tidy_name(f"{name} ({message.account})" if bearers[name] > 1 else name)


def _replies(messages: Sequence[Message], utterances: Sequence[Any]) -> Iterator[tuple[int, int]]:
    by_id: dict[str, int] = {}
    by_text: dict[tuple[str | None, str], int] = {}
    by_identity = {id(message): index for index, message in enumerate(messages)}
    texts: list[str] = []
    for index, (message, utterance) in enumerate(zip(messages, utterances, strict=True)):
        target = None if message.replies_to_id is None else by_id.get(as_id(message.replies_to_id))
        if message.answers:
            target = by_identity.get(id(message.answers))
        if target is None and message.quote:
            # The quotation may name its speaker by a nickname that the export does not use.
            speaker, text = tidy_name(message.quote[0]), "".join(spoken(message.quote[1]).split())
            target = by_text.get((speaker, text), by_text.get((None, text)))
            if target is None and (opening := text.rstrip(".…")) and opening != text:
                earlier = range(index - 1, max(index - _QUOTE_REACH, 0) - 1, -1)
                target = next((each for each in earlier if texts[each].startswith(opening)), None)
        if target is not None:
            yield index, target
        if "id" in utterance:
            by_id[as_id(utterance["id"])] = index
        texts.append("".join(utterance["text"].split()))
        by_text[utterance["speaker"], texts[-1]] = by_text[None, texts[-1]] = index
