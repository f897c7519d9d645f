"""What the converters of unlabelled chat share."""

from collections.abc import Iterable
from itertools import cycle

from ...conversation.record import Conversation


def chat(identifier: str, turns: Iterable[tuple[str | None, str]]) -> Conversation:
    return {"id": identifier, "utterances": [{"speaker": who, "text": text.strip()} for who, text in turns]}


def alternating_chat(identifier: str, texts: Iterable[str]) -> Conversation:
    return chat(identifier, zip(cycle("AB"), texts))
