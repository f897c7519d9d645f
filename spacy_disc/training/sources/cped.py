"""CPED (scutcyr/CPED): lines of TV series, with their speakers."""

import csv
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat


def read_cped(folder: Path, splits: tuple[str, ...] = ("valid", "test")) -> Iterator[Conversation]:
    """A conversation for each Dialogue_ID in the `<split>_split.csv` files."""
    for split in splits:
        with (folder / f"{split}_split.csv").open(encoding="utf-8-sig", newline="") as file:
            for number, rows in groupby(csv.DictReader(file), lambda row: row["Dialogue_ID"]):
                yield chat(f"cped/{number}", ((row["Speaker"], row["Utterance"]) for row in rows))
