"""LiveChat: the wait for each utterance, and what it costs in F to see no later one."""

import time
from collections.abc import Sequence
from typing import Any

import numpy

import spacy_disc
from benchmarks.quality import CORPUS, headline, paired, predictor
from benchmarks.speed.workload import one_conversation
from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.training.splits import read_corpus

HISTORY = 2000


def measure() -> dict[str, Any]:
    nlp = spacy_disc.load()

    def predict(records: Sequence[Conversation]) -> list[Conversation]:
        chats = ((spacy_disc.LiveChat(nlp), without_labels(record)) for record in records)
        return [{"utterances": [chat.add(**each) for each in record["utterances"]]} for chat, record in chats]

    gold = [record for part in ("real", "written") for record in read_corpus(CORPUS / part, "test")]
    scores = {"whole": headline(paired(predictor("zh_fast"), gold)), "live": headline(paired(predict, gold))}
    chat, waits = spacy_disc.LiveChat(nlp), []
    # The same utterances open and close it, so that only the length of the history differs.
    utterances = one_conversation(HISTORY * 3 // 4)
    for utterance in [*utterances, *utterances[: HISTORY // 4]]:
        start = time.perf_counter()
        chat.add(**utterance)
        waits.append(1000 * (time.perf_counter() - start))
    milliseconds = {
        "median": numpy.median(waits),
        "p99": numpy.percentile(waits, 99),
        "median_of_first_quarter": numpy.median(waits[: HISTORY // 4]),
        "median_of_last_quarter": numpy.median(waits[-HISTORY // 4 :]),
    }
    return {**scores, "history": HISTORY, "milliseconds": milliseconds}
