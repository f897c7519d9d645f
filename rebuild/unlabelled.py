"""The public conversations that a model may learn from without labels."""

import random
from pathlib import Path

from rebuild.datasets.held_out import documents
from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.training.sources import CHAT_SOURCES
from spacy_disc.training.sources.chats import stretch_of
from spacy_disc.training.splits import EXTERNAL, read_corpus

# CrossWOZ and KdConv repeat themselves, and the subtitles would outweigh all the rest.
_SHARES = {"crosswoz": 0.3, "kdconv": 0.5, "msctd": 0.4}
_STRETCHES = {"vcsum": 14, "sayit": 10, "remedi": 20}  # utterances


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


def unlabelled_speech() -> list[Conversation]:
    """Stretches of the meetings and consultations that the hard sets do not hold out."""
    return [
        stretch_of(document, start, start + size)
        for source, size in _STRETCHES.items()
        for document in documents(source, "train", EXTERNAL)
        for start in range(0, len(document["utterances"]), size)
    ]
