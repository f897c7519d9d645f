"""Write the unlabelled stretches of the hard dev or test set, chosen at random, as JSON Lines."""

import argparse
import random
import re
from itertools import zip_longest
from pathlib import Path

from rebuild.datasets.held_out import documents
from spacy_disc.conversation.record import Conversation
from spacy_disc.formats.jsonl import write_jsonl
from spacy_disc.training.sources import GROUP_SOURCES, source_of
from spacy_disc.training.sources.chats import stretch_of
from spacy_disc.training.splits import EXTERNAL

SIZES = {"dev": 1500, "test": 2000}
SHARES = {"qq": 0.2, "channels": 0.2, "vcsum": 0.15, "sayit": 0.15, "ecd": 0.15, "remedi": 0.15}
GROUP_STRETCH, STRETCH = 50, 25


def stretches(document: Conversation) -> list[Conversation]:
    """A document in equal pieces, without those that are mostly not Chinese. A short chat is one piece."""
    count, source = len(document["utterances"]), source_of(document)
    size = GROUP_STRETCH if source in GROUP_SOURCES else STRETCH
    if source in ("ecd", "remedi"):
        return [document]
    pieces = [stretch_of(document, start, start + size) for start in range(0, count - size + 1, size)]
    return [
        piece
        for piece in pieces
        if 2 * sum(bool(re.search("[一-鿿]", each["text"])) for each in piece["utterances"]) >= size
    ]


def shuffled_stretches(source: str, split: str) -> list[Conversation]:
    """A random stretch of each document in turn, so that one busy day does not fill the set."""
    chance = random.Random(0)
    pieces = [chance.sample(own, len(own)) for own in map(stretches, documents(source, split, EXTERNAL))]
    return [piece for row in zip_longest(*pieces) for piece in row if piece]


def first_utterances(records: list[Conversation], count: float) -> list[Conversation]:
    taken = []
    for record in records:
        if count <= 0:
            break
        taken.append(record)
        count -= len(record["utterances"])
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=SIZES)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    chosen = []
    for source, share in SHARES.items():
        pool = shuffled_stretches(source, args.split)
        chosen += first_utterances(pool, share * SIZES[args.split])
    args.output.write_text("".join(map(write_jsonl, chosen)), "utf8")


if __name__ == "__main__":
    main()
