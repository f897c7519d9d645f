"""Which days and documents of the hard sets' sources serve dev, test and training."""

import hashlib
from pathlib import Path

from spacy_disc.conversation.record import Conversation
from spacy_disc.training.sources import read_source

# The share of each source's documents that is held out: all, where its licence does not let it train weights.
_HELD_OUT = {"qq": 1.0, "channels": 1.0, "ecd": 1.0, "vcsum": 0.4, "sayit": 0.3, "remedi": 0.4}
_DEV_SHARE = 3 / 7


def documents(source: str, split: str, external: Path) -> list[Conversation]:
    shuffled = sorted(
        read_source(source, external), key=lambda each: hashlib.sha256(each["id"].encode()).digest()
    )
    held_out = round(_HELD_OUT[source] * len(shuffled))
    dev = round(_DEV_SHARE * held_out)
    return {"dev": shuffled[:dev], "test": shuffled[dev:held_out], "train": shuffled[held_out:]}[split]
