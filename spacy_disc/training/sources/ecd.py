"""ECD (cooelf/DeepUtteranceAggregation): shop chats, without punctuation and cut into words."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat, without_added_spaces


def read_ecd(folder: Path) -> Iterator[Conversation]:
    """The rows of `train` and `test` that end in the true reply, which is 客服's."""
    for name in ("train", "test"):
        for number, row in enumerate((folder / name).read_text("utf8").splitlines()):
            label, *turns = row.split("\t")
            if label == "1":  # other rows end in a turn from another chat
                speakers = cycle(("客服", "顾客") if len(turns) % 2 else ("顾客", "客服"))
                yield chat(
                    f"ecd/{name}-{number}", zip(speakers, map(without_added_spaces, turns), strict=False)
                )
