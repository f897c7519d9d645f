"""DiaASQ (unikcc/DiaASQ): Weibo threads, with each post's real parent as its head."""

import json
from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat, without_added_spaces


def read_diaasq(folder: Path) -> Iterator[Conversation]:
    """The threads of all three splits. The speakers' numbers become letters."""
    for name in ("train", "valid", "test"):
        for thread in json.loads((folder / f"{name}.json").read_text("utf8")):
            speakers = [chr(ord("A") + number) for number in thread["speakers"]]
            texts = map(without_added_spaces, thread["sentences"])
            record = chat(f"diaasq/{name}-{thread['doc_id']}", zip(speakers, texts, strict=True))
            for utterance, parent in zip(record["utterances"], thread["replies"], strict=True):
                utterance["head"] = parent if parent >= 0 else None
            yield record
