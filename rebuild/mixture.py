"""An endless stream of training conversations: each part of the corpus by its share, and each varied."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rebuild import tangling
from rebuild.datasets.irc import excerpt
from rebuild.unlabelled import unlabelled_conversations, unlabelled_speech
from spacy_disc.conversation.record import Conversation
from spacy_disc.training import augment
from spacy_disc.training.sources import HARD_SOURCES
from spacy_disc.training.splits import read_corpus

# Shares of the characters read. `earlier` has no stand-alone labels, which trained the first heads.
SHARES = {
    "speech": 0.21,
    "chat": 0.11,
    "written": 0.09,
    "groups": 0.15,  # written too, with times
    "followups": 0.17,
    "derived": 0.02,
    "earlier": 0.12,
    "interleaved": 0.04,
    "irc": 0.09,  # English, which costs a third as much for each character
}
# What a teacher labels as it goes.
TAUGHT_SHARES = SHARES | {"unlabelled chat": 0.35, "unlabelled speech": 0.2}
_IRC_MESSAGES = 28
_MAX_THREAD = 12  # utterances


def part_of(record: Conversation) -> str:
    first = record["utterances"][0]
    if record.get("source") == "irc":
        return "irc"
    if "dropped" not in first:
        return "trees" if "head" in first else "derived" if "/" in record["id"] else "followups"
    if "standalone" not in first:
        return "earlier"
    if "source" in record:
        return "speech" if record.get("source") in HARD_SOURCES else "chat"
    is_group = "time" in first and len({each.get("speaker") for each in record["utterances"]}) > 3
    return "groups" if is_group else "written"


def _characters(record: Conversation) -> int:
    return sum(len(each["text"]) + 2 for each in record["utterances"])


def _varied(record: Conversation, chance: random.Random) -> Conversation:
    if "time" in record["utterances"][0]:
        record = tangling.without_times(record) if chance.random() < 0.3 else record
    elif chance.random() < 0.25:
        record = tangling.with_times(record, chance)
    if chance.random() < 0.06:
        record = augment.without_speakers(record)
    if "dropped" in record["utterances"][0] and chance.random() < 0.12:
        record = augment.without_punctuation(record, chance.choice(["", "", " "]))
    return record


def _shuffled_forever(records: Sequence[Conversation], chance: random.Random) -> Iterator[Conversation]:
    while True:
        yield from chance.sample(records, len(records))


def _interleaved(threads: Iterator[Conversation], chance: random.Random) -> Iterator[Conversation]:
    while True:
        yield tangling.tangled([next(threads) for _ in range(chance.randint(3, 6))], chance)


def _excerpt(log: Conversation, chance: random.Random) -> Conversation:
    """Some labelled messages of a long log."""
    messages = log["utterances"]
    labelled = next(index for index, each in enumerate(messages) if "head" in each)
    start = chance.randint(labelled, max(labelled, len(messages) - _IRC_MESSAGES))
    return excerpt(log, start, start + _IRC_MESSAGES)


def mixture(
    corpora: Sequence[Path], seed: int, shares: Mapping[str, float] = SHARES
) -> Iterator[Conversation]:
    """The train splits of `corpora`. `shares` are of the characters, for each `part_of` that is wanted."""
    chance, parts = random.Random(seed), defaultdict(list)
    for record in (record for corpus in corpora for record in read_corpus(corpus, "train")):
        parts[part_of(record)].append(record)
    if "unlabelled chat" in shares:
        parts["unlabelled chat"] = unlabelled_conversations(corpora[0], balanced=True)
        parts["unlabelled speech"] = unlabelled_speech()
    threads = [
        record
        for record in (*parts["earlier"], *parts["chat"], *parts["trees"])
        if len(record["utterances"]) <= _MAX_THREAD and str(record.get("source")) in ("lccc", "diaasq")
    ]
    streams = {name: _shuffled_forever(parts[name], chance) for name in shares if parts[name]}
    if "irc" in streams:
        streams["irc"] = (_excerpt(log, chance) for log in streams["irc"])
    if threads and "interleaved" in shares:
        streams["interleaved"] = _interleaved(_shuffled_forever(threads, chance), chance)
    print({name: sum(map(_characters, records)) for name, records in parts.items()}, "characters", flush=True)
    read = dict.fromkeys(streams, 0)
    while True:
        name = min(read, key=lambda each: read[each] / shares[each])
        read[name] += _characters(record := next(streams[name]))
        yield _varied(record, chance)
