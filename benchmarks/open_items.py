"""Score a pipeline, or the trivial rule, on the open items of group chats, and write JSON."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.quality import predictor, run_benchmark
from benchmarks.threads import groups, precision_and_recall
from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.times import moments
from spacy_disc.threads.open_items import find_open_items

OPEN_ITEMS = Path("assets/open_items")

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


def open_scores(
    records: Sequence[Conversation], find: FindOpen, split: str, kinds: Sequence[str]
) -> dict[str, Any]:
    """Any line of an item stands for it, and an item that is found twice counts once."""
    lines = map(json.loads, (OPEN_ITEMS / f"{split}.jsonl").read_text("utf8").splitlines())
    labelled = {line["id"]: line["items"] for line in lines}
    right = found = gold = 0
    for record in records:
        items = labelled[record["id"]]
        first = {index: item["utterances"][0] for item in items for index in item["utterances"]}
        wanted = {item["utterances"][0] for item in items if item["open"] and item["kind"] in kinds}
        given = {first.get(index, index) for index in find(record["utterances"])}
        right, found, gold = right + len(given & wanted), found + len(given), gold + len(wanted)
    return {**precision_and_recall(right, found, gold), "right": right, "found": found, "gold": gold}


def measure(model: str, split: str) -> dict[str, Any]:
    gold = groups(split)
    if model == "rules":
        return {"open_questions": open_scores(gold, unfollowed_questions, split, ["question"])}
    found = predictor(model)(gold)
    return {
        "open_questions": open_scores(found, open_questions, split, ["question"]),
        "open_items": open_scores(found, open_items, split, ["question", "request"]),
        "with_gold_links": open_scores(gold, open_questions, split, ["question"]),
    }


if __name__ == "__main__":
    run_benchmark(measure, __doc__)
