"""Score a pipeline, or the trivial rules, on untangling the group chats of the hard set, and write JSON."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from math import inf
from typing import Any

import spacy_disc
from benchmarks.hard import HARD, new_threads
from benchmarks.quality import Pairs, Predict, paired, run_benchmark, utterance_pairs
from benchmarks.resolution.common import share
from rebuild.datasets.held_out import documents
from spacy_disc.conversation.record import Conversation, excerpt_of, without_labels
from spacy_disc.conversation.thread_labels import thread_numbers
from spacy_disc.conversation.times import moments
from spacy_disc.resolution.participants import speakers_by_name
from spacy_disc.threads.at_names import at_names
from spacy_disc.training.sources import GROUP_SOURCES, source_of
from spacy_disc.training.splits import EXTERNAL, read_corpus

PAUSES = (15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600, 7200, inf)  # in seconds
BEFORE_MARK, MOST_MARKS = 20, 300


def groups(split: str) -> list[Conversation]:
    return [record for record in read_corpus(HARD, split) if source_of(record) in GROUP_SOURCES]


def by_pause(pause: float, records: Sequence[Conversation]) -> list[Conversation]:
    """Each line hangs on the one before, unless a longer silence parts them."""
    found = list(map(without_labels, records))
    for record in found:
        seconds = moments(record["utterances"])
        for index, utterance in enumerate(record["utterances"]):
            is_new = index == 0 or (seconds[index] - seconds[index - 1]) % 86_400 > pause
            utterance["head"] = None if is_new else index - 1
    return found


def by_last_other_speaker(records: Sequence[Conversation]) -> list[Conversation]:
    found = list(map(without_labels, records))
    for record in found:
        speakers = [each["speaker"] for each in record["utterances"]]
        for index, utterance in enumerate(record["utterances"]):
            others = (earlier for earlier in reversed(range(index)) if speakers[earlier] != speakers[index])
            utterance["head"] = next(others, None)
    return found


def without_times(record: Conversation) -> Conversation:
    utterances: Any = [{key: each[key] for key in each if key != "time"} for each in record["utterances"]]  # type: ignore[literal-required]
    return {**record, "utterances": utterances}


def link_accuracy(pairs: Pairs) -> float:
    """A root is right where the gold has one. A stretch's first line counts too, as in `link_f`."""
    right = [found["head"] == gold["head"] for found, gold in utterance_pairs(pairs)]
    return sum(right) / len(right)


def precision_and_recall(right: int, found: int, gold: int) -> dict[str, float]:
    return {"p": right / max(found, 1), "r": right / max(gold, 1), "f": 2 * right / max(found + gold, 1)}


def thread_scores(pairs: Pairs) -> dict[str, float]:
    """Over the pairs of utterances that share a thread."""

    def together(side: int) -> set[tuple[int, int, int]]:
        return {
            (stretch, one, other)
            for stretch, pair in enumerate(pairs)
            for (one, first), (other, second) in combinations(
                enumerate(thread_numbers(pair[side]["utterances"])), 2
            )
            if first == second
        }

    found, gold = together(0), together(1)
    return precision_and_recall(len(found & gold), len(found), len(gold))


def head_speaker(record: Conversation, index: int) -> str | None:
    head = record["utterances"][index]["head"]
    return None if head is None else record["utterances"][head]["speaker"]


def links_to_called(record: Conversation) -> Iterator[bool]:
    """For each message with an @name of another who has spoken in the stretch."""
    spoken: dict[str, None] = {}
    for index, utterance in enumerate(record["utterances"]):
        named = set(at_names(utterance["text"], spoken, speakers_by_name(spoken)))
        if called := named.intersection(spoken) - {utterance["speaker"]}:
            yield head_speaker(record, index) in called
        spoken[utterance["speaker"] or ""] = None


def marked_replies(split: str) -> list[tuple[Conversation, str]]:
    """The messages up to each whose writer marked a reply to another speaker among them, and that speaker."""
    marked = []
    for day in documents("channels", split, EXTERNAL):
        utterances: Any = day["utterances"]
        for index, utterance in enumerate(utterances):
            before = range(max(index - BEFORE_MARK, 0), index)
            name = utterance.get("replied_name")
            if (
                name
                and name != utterance["speaker"]
                and any(utterances[at]["speaker"] == name for at in before)
            ):
                marked.append((excerpt_of(utterances, [*before, index]), name))
    return random.Random(0).sample(marked, min(len(marked), MOST_MARKS))


def replied_person(predict: Predict, split: str) -> dict[str, Any]:
    """By the last message's head; and by its addressee, which looks past the writer's own lines."""
    marked = marked_replies(split)
    found = list(zip(predict([record for record, _ in marked]), (name for _, name in marked), strict=True))

    def is_addressed(record: Conversation, name: str) -> bool:
        return name in record["utterances"][-1].get("addressees", [head_speaker(record, -1)])

    return {
        "head": share([head_speaker(record, -1) == name for record, name in found]),
        "addressee": share([is_addressed(record, name) for record, name in found]),
    }


def measure_rules(gold: Sequence[Conversation], split: str) -> dict[str, Any]:
    dev = groups("dev")
    pause = max(PAUSES, key=lambda each: thread_scores(paired(partial(by_pause, each), dev))["f"])
    previous, paused = (paired(partial(by_pause, each), gold) for each in (inf, pause))
    return {
        "links": dict.fromkeys(("with_times", "text_alone"), link_accuracy(previous)),
        "pause_seconds": None if pause == inf else pause,
        "threads": thread_scores(paused),
        "new_threads": new_threads(paused),
        "at_names": share([right for found, _ in previous for right in links_to_called(found)]),
        "replied_person": replied_person(by_last_other_speaker, split),
    }


def measure_pipeline(model: str, gold: Sequence[Conversation], split: str) -> dict[str, Any]:
    nlp = spacy_disc.load(model, exclude=["disc_inserter"])

    def predict(records: Sequence[Conversation]) -> list[Conversation]:
        docs = (spacy_disc.make_doc(nlp, without_labels(record)) for record in records)
        return list(map(spacy_disc.to_record, nlp.pipe(docs, batch_size=16)))

    timed, untimed = paired(predict, gold), paired(predict, list(map(without_times, gold)))
    found = [record for record, _ in timed]
    return {
        "links": {"with_times": link_accuracy(timed), "text_alone": link_accuracy(untimed)},
        "threads": thread_scores(timed),
        "threads_text_alone": thread_scores(untimed),
        "new_threads": new_threads(timed),
        "at_names": share([right for record in found for right in links_to_called(record)]),
        "replied_person": replied_person(predict, split),
    }


def measure(model: str, split: str) -> dict[str, Any]:
    gold = groups(split)
    results = measure_rules(gold, split) if model == "rules" else measure_pipeline(model, gold, split)
    # What the labelled links themselves give: the ceiling of a figure that rests on rules.
    results["with_gold_links"] = {
        "at_names": share([right for record in gold for right in links_to_called(record)]),
    }
    return {"utterances": sum(len(record["utterances"]) for record in gold), **results}


if __name__ == "__main__":
    run_benchmark(measure, __doc__)
