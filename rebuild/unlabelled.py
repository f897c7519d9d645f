"""The public conversations that a model may learn from without labels."""

import random
from pathlib import Path

from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.training.sources import CHAT_SOURCES
from spacy_disc.training.splits import EXTERNAL, read_corpus

# CrossWOZ and KdConv repeat themselves, and the subtitles would outweigh all the rest.
_SHARES = {"crosswoz": 0.3, "kdconv": 0.5, "msctd": 0.4}


def unlabelled_conversations(corpus: Path, *, balanced: bool) -> list[Conversation]:
    """In a fixed random order, and without any conversation of the corpus, so never dev or test."""
    labelled = {record["id"] for record in read_corpus(corpus)}
    chance = random.Random(0)
    records = [
        without_labels(record)
        for name, read_source in CHAT_SOURCES.items()
        for record in read_source(EXTERNAL / name)
        if record["id"] not in labelled and (not balanced or chance.random() < _SHARES.get(name, 1))
    ]
    chance.shuffle(records)
    return records
