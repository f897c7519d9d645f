"""Score a pipeline, or the trivial rule, on the open items of group chats, and write JSON."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import spacy_disc
from benchmarks.quality import run_benchmark
from benchmarks.threads import groups, precision_and_recall
from rebuild.datasets.held_out import documents
from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.conversation.times import moments
from spacy_disc.threads.open_items import find_open_items
from spacy_disc.training.sources import GROUP_SOURCES
from spacy_disc.training.sources.chats import stretch_of
from spacy_disc.training.splits import EXTERNAL

OPEN_ITEMS = Path("assets/open_items")
END = 10  # the last utterances of a stretch

FindOpen = Callable[[Sequence[Any]], list[int]]


def open_questions(utterances: Sequence[Any]) -> list[int]:
    return [item["utterance"] for item in find_open_items(utterances) if item["kind"] == "question"]


def open_items(utterances: Sequence[Any]) -> list[int]:
    return [item["utterance"] for item in find_open_items(utterances)]


def unfollowed_questions(utterances: Sequence[Any]) -> list[int]:
    """The trivial rule: a question mark or 吗, and no line by another speaker within two minutes."""
    seconds = moments(utterances)
    return [
        index
        for index, utterance in enumerate(utterances)
        if any(mark in utterance["text"] for mark in "?？吗嗎")
        and not any(
            each["speaker"] != utterance["speaker"] and 0 <= moment - seconds[index] <= 120
            for each, moment in zip(utterances[index + 1 :], seconds[index + 1 :], strict=True)
        )
    ]


def labels_of(name: str) -> dict[str, Any]:
    lines = map(json.loads, (OPEN_ITEMS / f"{name}.jsonl").read_text("utf8").splitlines())
    return {line["id"]: line["items"] for line in lines}


def stretches(ids: Iterable[str]) -> list[Conversation]:
    days = {day["id"]: day for source in GROUP_SOURCES for day in documents(source, "dev", EXTERNAL)}
    places = (each.split("#") for each in ids)
    return [stretch_of(days[day], *map(int, span.split("-"))) for day, span in places]


def open_scores(
    records: Sequence[Conversation],
    labels: Mapping[str, Any],
    find: FindOpen,
    kinds: Sequence[str] = ("question",),
    followed_by: int = 0,
) -> dict[str, Any]:
    """Any line of an item stands for it, and an item that is found twice counts once."""
    right = found = gold = 0
    for record in records:
        items, scored = labels[record["id"]], range(len(record["utterances"]) - followed_by)
        first = {index: item["utterances"][0] for item in items for index in item["utterances"]}
        wanted = {item["utterances"][0] for item in items if item["open"] and item["kind"] in kinds}
        given = {first.get(index, index) for index in find(record["utterances"])}
        wanted, given = wanted.intersection(scored), given.intersection(scored)
        right, found, gold = right + len(given & wanted), found + len(given), gold + len(wanted)
    return {**precision_and_recall(right, found, gold), "right": right, "found": found, "gold": gold}


def figures(records: Sequence[Conversation], labels: Mapping[str, Any], is_rule: bool) -> dict[str, Any]:
    questions, items = (unfollowed_questions,) * 2 if is_rule else (open_questions, open_items)
    return {
        "open_questions": open_scores(records, labels, questions),
        # A question at the end of a stretch is open only because the stretch ends, which is easy to see.
        "not_at_the_end": open_scores(records, labels, questions, followed_by=END),
        "open_items": open_scores(records, labels, items, ("question", "request")),
    }


def measure(model: str, split: str) -> dict[str, Any]:
    linked, labels = groups(split), labels_of(split)
    results = {"with_gold_links": open_scores(linked, labels, open_questions)}
    parts = {"hard": linked}
    if split == "dev":
        labels |= (more := labels_of("dev-unlinked"))
        unlinked = stretches(more)
        parts["tuning"] = [record for number, record in enumerate(unlinked) if number % 3 != 2]
        parts["held_back"] = unlinked[2::3]
    if model != "rules":
        nlp = spacy_disc.load(model, exclude=["disc_inserter"])
        for name, records in parts.items():
            docs = (spacy_disc.make_doc(nlp, without_labels(record)) for record in records)
            parts[name] = list(map(spacy_disc.to_record, nlp.pipe(docs, batch_size=16)))
    return results | {name: figures(records, labels, model == "rules") for name, records in parts.items()}


if __name__ == "__main__":
    run_benchmark(measure, __doc__)
