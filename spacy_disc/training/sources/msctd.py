"""MSCTD (XL2248/MSCTD): film subtitles in Chinese and English, without speakers."""

import json
from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat


def read_msctd(folder: Path) -> Iterator[Conversation]:
    """The Chinese side of the training split."""
    for identifier, lines in _dialogues(folder, "chinese_train.txt.enzh"):
        yield chat(identifier, ((None, line) for line in lines))


def read_english_msctd(folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each conversation's id, with its lines in English: in lower case, and with spaces between tokens."""
    return _dialogues(folder, "english_train.txt.norm.tok.lowercase.enzh")


def _dialogues(folder: Path, name: str) -> Iterator[tuple[str, list[str]]]:
    # The training set is stored in two halves, from which each dialogue takes its lines in turn.
    halves = [iter((folder / half / name).read_text("utf8").split("\n")) for half in ("enzh", "zhen")]
    for index, row in enumerate((folder / "image_index_train.txt").read_text("utf8").splitlines()):
        yield f"msctd/train-{index}", [next(halves[turn % 2]) for turn in range(len(json.loads(row)))]
