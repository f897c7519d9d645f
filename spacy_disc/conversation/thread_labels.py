"""The keys `thread` and `addressees`. Users' records may have keys of these names, which are never replaced:
a value is a label only where its score stands beside it."""

from collections.abc import Mapping, Sequence
from typing import Any

SCORE_KEYS = {"thread": "thread_score", "addressees": "addressee_score"}


def is_label(utterance: Mapping[str, Any], key: str) -> bool:
    """Whether `thread` or `addressees` is ours: of the right type, and with its score beside it."""
    value = utterance.get(key)
    if key == "thread":
        has_shape = type(value) is int
    else:
        has_shape = isinstance(value, list | tuple) and all(isinstance(name, str) for name in value)
    return has_shape and isinstance(utterance.get(SCORE_KEYS[key]), int | float)


def thread_label_keys(utterance: Mapping[str, Any]) -> list[str]:
    """Those of `thread`, `addressees` and their scores that are ours, and not the user's."""
    return [each for pair in SCORE_KEYS.items() if is_label(utterance, pair[0]) for each in pair]


def users_keys(utterance: Mapping[str, Any]) -> set[str]:
    """Those of the labels' names under which the user has a value."""
    names = {each for pair in SCORE_KEYS.items() for each in pair if each in utterance}
    return names.difference(thread_label_keys(utterance)) if names else names


def head_of(utterance: Mapping[str, Any]) -> int | None:
    """Its `head`, even a null one, and otherwise its `reply_to`."""
    return utterance.get("head", utterance.get("reply_to"))


def has_links(utterances: Sequence[Mapping[str, Any]]) -> bool:
    """Whether any utterance has a `head` or our `thread`. A `reply_to` alone does not count."""
    return any("head" in utterance or is_label(utterance, "thread") for utterance in utterances)


def thread_numbers(utterances: Sequence[Mapping[str, Any]]) -> list[int]:
    """A thread is all that links join. Threads count from 0, in the order in which they begin."""
    joined = list(range(len(utterances)))

    def first(index: int) -> int:
        while joined[index] != index:
            joined[index] = joined[joined[index]]
            index = joined[index]
        return index

    # Heads of public corpora may point forward, and even run in a circle.
    for index, head in enumerate(map(head_of, utterances)):
        if head is not None:
            earlier, later = sorted((first(index), first(head)))
            joined[later] = earlier
    numbers: dict[int, int] = {}
    return [numbers.setdefault(first(index), len(numbers)) for index in range(len(utterances))]


def renumber_threads(utterances: Sequence[Any]) -> None:
    """After utterances were cut out or joined."""
    for utterance, number in zip(utterances, thread_numbers(utterances), strict=True):
        if is_label(utterance, "thread"):
            utterance["thread"] = number
