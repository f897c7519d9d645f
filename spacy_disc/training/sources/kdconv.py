"""KdConv (thu-coai/KdConv): two-party chats on film, music and travel."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from ...conversation.record import Conversation
from .chats import alternating_chat


def read_kdconv(folder: Path) -> Iterator[Conversation]:
    """The records of `kdconv_dialogues` alone."""
    return (record for record, _ in kdconv_dialogues(folder))


def kdconv_dialogues(folder: Path) -> Iterator[tuple[Conversation, list[Any]]]:
    """Each conversation, with its messages as the source has them."""
    for topic, split in product(("film", "music", "travel"), ("dev", "test")):
        for index, dialogue in enumerate(json.loads((folder / topic / f"{split}.json").read_text("utf8"))):
            texts = (message["message"] for message in dialogue["messages"])
            yield alternating_chat(f"kdconv/{topic}-{split}-{index}", texts), dialogue["messages"]
