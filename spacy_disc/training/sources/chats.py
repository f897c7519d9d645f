"""What the converters of unlabelled chat share."""

import re
from collections.abc import Iterable
from itertools import cycle

from ...conversation.record import Conversation


def chat(identifier: str, turns: Iterable[tuple[str | None, str]]) -> Conversation:
    """An unlabelled record from (speaker, text) pairs, with the texts stripped."""
    return {"id": identifier, "utterances": [{"speaker": who, "text": text.strip()} for who, text in turns]}


def alternating_chat(identifier: str, texts: Iterable[str]) -> Conversation:
    """The speakers A and B take turns, and A begins."""
    return chat(identifier, zip(cycle("AB"), texts))


def without_added_spaces(text: str) -> str:
    """Of the spaces in text that was cut into words, only those between Latin words were typed."""
    return re.sub(r"(?<![A-Za-z]) | (?![A-Za-z])", "", " ".join(text.split()))


def stretch_of(document: Conversation, start: int, end: int) -> Conversation:
    """Utterances of an unlabelled document as a conversation, with an id that says which they are."""
    return {"id": f"{document['id']}#{start}-{end}", "utterances": document["utterances"][start:end]}
