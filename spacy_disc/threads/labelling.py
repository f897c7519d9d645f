"""Writes the keys `thread` and `addressees`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..conversation.thread_labels import (
    SCORE_KEYS,
    has_links,
    head_of,
    is_label,
    thread_label_keys,
    thread_numbers,
    users_keys,
)

if TYPE_CHECKING:
    from ..resolution.participants import Addressee


class ThreadLabeller:
    """Labels one conversation. A key that the user has on any utterance is left to them on all."""

    def __init__(self) -> None:
        self._users_keys: set[str] = set()
        self._numbers: list[int] = []
        self._scores: list[float] = []
        self._count = 0

    def label_all(
        self,
        utterances: Sequence[Any],
        given: Sequence[Mapping[str, Any]],
        addressees: Sequence[Sequence["Addressee"]],
    ) -> None:
        """`given` are the same utterances with the user's keys."""
        self._users_keys = set().union(*map(users_keys, given))
        numbers = thread_numbers(utterances) if has_links(utterances) else [None] * len(utterances)
        for utterance, number, addressed in zip(utterances, numbers, addressees, strict=True):
            self._label(utterance, number, addressed)

    def label_newest(self, utterance: Any, addressees: Sequence["Addressee"]) -> None:
        self._users_keys |= users_keys(utterance)
        head = head_of(utterance)
        self._numbers.append(self._count if head is None else self._numbers[head])
        self._count += head is None
        self._label(utterance, self._numbers[-1] if "head" in utterance else None, addressees)

    def _label(self, utterance: Any, number: int | None, addressees: Sequence["Addressee"]) -> None:
        for key in thread_label_keys(utterance):
            del utterance[key]
        head, score = head_of(utterance), utterance.get("head_score", 1.0)
        # An utterance is in its thread no more surely than the weakest link that leads there.
        above = self._scores[head] if head is not None and head < len(self._scores) else 1.0
        self._scores.append(min(score, above))
        if number is not None:
            self._set(utterance, "thread", number, self._scores[-1])
        certainty = min((each.certainty for each in addressees), default=score)
        self._set(utterance, "addressees", [each.name for each in addressees], certainty)

    def _set(self, utterance: Any, key: str, value: object, score: float) -> None:
        if self._users_keys.isdisjoint((key, SCORE_KEYS[key])):
            utterance[key], utterance[SCORE_KEYS[key]] = value, score


def addressees_of(utterances: Sequence[Any]) -> list[list[str]]:
    """The labels, or for a conversation without them what its links and @names say."""
    if all(is_label(utterance, "addressees") for utterance in utterances):
        return [list(utterance["addressees"]) for utterance in utterances]
    from ..resolution.participants import find_addressees  # it imports spaCy, which writers seldom need

    return [[each.name for each in addressed] for addressed in find_addressees(utterances)]
