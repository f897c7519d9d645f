"""MSCTD (XL2248/MSCTD): the Chinese side of film subtitles, without speakers."""

import json
from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat


def read_msctd(folder: Path) -> Iterator[Conversation]:
    # The training set is stored in two halves, from which each dialogue takes its lines in turn.
    halves = [
        iter((folder / half / "chinese_train.txt.enzh").read_text("utf8").split("\n"))
        for half in ("enzh", "zhen")
    ]
    for index, row in enumerate((folder / "image_index_train.txt").read_text("utf8").splitlines()):
        lines = [next(halves[turn % 2]) for turn in range(len(json.loads(row)))]
        yield chat(f"msctd/train-{index}", ((None, line) for line in lines))
