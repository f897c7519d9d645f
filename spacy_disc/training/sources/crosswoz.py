"""CrossWOZ (thu-coai/CrossWOZ): service chats at a travel desk."""

import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...conversation.record import Conversation
from .chats import chat

_SPEAKERS = {"usr": "用户", "sys": "客服"}


def read_crosswoz(folder: Path) -> Iterator[Conversation]:
    """The records of `crosswoz_dialogues` alone."""
    return (record for record, _ in crosswoz_dialogues(folder))


def crosswoz_dialogues(folder: Path) -> Iterator[tuple[Conversation, list[Any]]]:
    """Each conversation, with its messages as the source has them."""
    for split in ("val", "test"):
        with zipfile.ZipFile(folder / f"{split}.json.zip") as archive:
            dialogues = json.loads(archive.read(f"{split}.json"))
        for number, dialogue in dialogues.items():
            turns = ((_SPEAKERS[message["role"]], message["content"]) for message in dialogue["messages"])
            yield chat(f"crosswoz/{number}", turns), dialogue["messages"]
