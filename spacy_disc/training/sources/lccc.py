"""LCCC (thu-coai/CDial-GPT): two-party Weibo chats, with a space between characters."""

import json
from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import alternating_chat


def read_lccc(folder: Path) -> Iterator[Conversation]:
    """The chats of its toy files, with the spaces taken out."""
    parts = json.loads((folder / "toy_data.json").read_text("utf8"))
    for name in ("toy_train", "toy_valid"):
        lines = (folder / f"{name}.txt").read_text("utf8").rstrip("\n").split("\n")
        parts[name] = [line.split("\t") for line in lines]
    for name, chats in parts.items():
        for index, turns in enumerate(chats):
            yield alternating_chat(f"lccc/{name}-{index}", ("".join(turn.split()) for turn in turns))
