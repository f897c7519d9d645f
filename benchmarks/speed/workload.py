"""The conversations that are timed."""

import random
import time
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, cycle, islice
from typing import Any

from spacy_disc.conversation.record import Conversation, Utterance, without_labels
from spacy_disc.training.sources import read_cped, read_lccc
from spacy_disc.training.splits import EXTERNAL


@cache
def _sources() -> list[list[Conversation]]:
    sources = (read_cped(EXTERNAL / "cped"), read_lccc(EXTERNAL / "lccc"))
    return [list(map(without_labels, source)) for source in sources]


def sample(each: int = 100) -> list[Conversation]:
    """This many conversations from CPED, and as many from LCCC."""
    return [record for source in _sources() for record in random.Random(0).sample(source, each)]


def conversations(utterances: int) -> Iterator[Conversation]:
    """All of both sets in a random order, over and over until they hold this many utterances."""
    records = list(chain(*_sources()))
    random.Random(0).shuffle(records)
    for record in cycle(records):
        if utterances <= 0:
            return
        utterances -= len(record["utterances"])
        yield record


def one_conversation(length: int) -> list[Utterance]:
    return list(islice((each for record in conversations(length) for each in record["utterances"]), length))


def cpu_seconds(run: Callable[[], Any]) -> float:
    start = time.process_time()
    run()
    return time.process_time() - start
