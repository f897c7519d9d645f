"""LiveChat and rewrite: the wait for a turn, their memory, and what it costs in F to see no later turn."""

import random
import re
import string
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy

import spacy_disc
from benchmarks.quality import CORPUS, headline, paired, predictor
from benchmarks.speed.workload import one_conversation, sample
from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.training.splits import read_corpus

HISTORY, TIMED, NEW_WORDS = 600, 200, 3


def accuracy() -> dict[str, Any]:
    nlp = spacy_disc.load()

    def predict(records: Sequence[Conversation]) -> list[Conversation]:
        chats = ((spacy_disc.LiveChat(nlp), without_labels(record)) for record in records)
        return [{"utterances": [chat.add(**each) for each in record["utterances"]]} for chat, record in chats]

    gold = [record for part in ("real", "written") for record in read_corpus(CORPUS / part, "test")]
    return {"whole": headline(paired(predictor("zh_fast"), gold)), "live": headline(paired(predict, gold))}


def latency() -> dict[str, Any]:
    """The same utterances go to a new chat and a long one in turn, so that only the history differs."""
    nlp, utterances = spacy_disc.load(), one_conversation(HISTORY)
    chats = {"new": spacy_disc.LiveChat(nlp), "long": spacy_disc.LiveChat(nlp)}

    def wait(chat: spacy_disc.LiveChat, utterance: Any) -> float:
        return _milliseconds(partial(chat.add, **utterance))

    waits = [wait(chats["long"], utterance) for utterance in utterances]
    both = numpy.array([[wait(chat, each) for chat in chats.values()] for each in utterances[:TIMED]])
    medians = {f"median_in_{name}_chat": numpy.median(each) for name, each in zip(chats, both.T, strict=True)}
    milliseconds = {"median": numpy.median(waits), "p99": numpy.percentile(waits, 99), **medians}
    return {"history": HISTORY, "milliseconds": milliseconds}


def rewriting() -> dict[str, Any]:
    """The wait for `rewrite` on the first three turns of each conversation, and for a chat that has moved."""
    nlp, chats = (
        spacy_disc.load(),
        [each["utterances"][:3] for each in sample() if len(each["utterances"]) > 2],
    )
    waits = [_milliseconds(partial(spacy_disc.rewrite, nlp, chat)) for chat in chats]
    chat, states = spacy_disc.LiveChat(nlp), []
    for utterance in one_conversation(TIMED):
        states.append((chat.to_bytes(), utterance))
        chat.add(**utterance)

    def move(state: bytes, utterance: Any) -> None:
        spacy_disc.LiveChat(nlp).from_bytes(state).add(**utterance)

    moves = [_milliseconds(partial(move, *each)) for each in states[::10]]
    return {
        "chats": len(chats),
        "milliseconds": {"median": numpy.median(waits), "p99": numpy.percentile(waits, 99)},
        "turn_after_from_bytes_milliseconds": numpy.median(moves),
    }


def memory(turns: int = 100_000, threads: int = 4) -> dict[str, Any]:
    """Threads share one nlp. Each has its own chat, and rewrites too. Every turn has new words."""
    nlp, utterances = spacy_disc.load(), one_conversation(HISTORY)
    chats, megabytes = [spacy_disc.LiveChat(nlp) for _ in range(threads)], []

    def talk(tenth: int, thread: int) -> None:
        chance = random.Random(tenth * threads + thread)
        for _ in range(turns // 10 // threads):
            said = chance.choice(utterances)
            words = ("".join(chance.choices(string.ascii_lowercase, k=8)) for _ in range(NEW_WORDS))
            text = "和".join(words) + said["text"]
            chats[thread].add(text, said["speaker"])
            spacy_disc.rewrite(nlp, [text, "还有呢"])

    with ThreadPoolExecutor(threads) as pool:
        for tenth in range(10):
            list(pool.map(partial(talk, tenth), range(threads)))
            (resident,) = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())
            megabytes.append(int(resident) * 1024 / 1e6)
    return {
        "turns": turns,
        "threads": threads,
        "megabytes_by_tenth": megabytes,
        "state_bytes": len(chats[0].to_bytes()),
    }


def _milliseconds(run: Callable[[], Any]) -> float:
    start = time.perf_counter()
    run()
    return 1000 * (time.perf_counter() - start)
