"""KdConv (thu-coai/KdConv): two-party chats on film, music and travel."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from ...conversation.record import Conversation
from .chats import alternating_chat


def read_kdconv(folder: Path) -> Iterator[Conversation]:
    for topic, split in product(("film", "music", "travel"), ("dev", "test")):
        for index, dialogue in enumerate(json.loads((folder / topic / f"{split}.json").read_text("utf8"))):
            texts = (message["message"] for message in dialogue["messages"])
            yield alternating_chat(f"kdconv/{topic}-{split}-{index}", texts)
