"""The questions with no answer and the requests with no response."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from typing_extensions import TypedDict

from ..conversation.labels import SAME_SPEAKER_RELATIONS
from ..conversation.thread_labels import has_links, head_of, thread_numbers
from .labelling import addressees_of
from .wording import Kind, kind_of, only_joins_in, says_settled

_ANSWERS = ("answer", "agreement")
_FOLLOWED = 60  # utterances below an item, nearest first
_LIKELY = 0.5
_NEAR = 10  # nearly all replies come within so many utterances


class OpenItem(TypedDict):
    utterance: int
    kind: Kind
    speaker: str | None
    addressees: list[str]
    text: str
    thread: int


def find_open_items(utterances: Sequence[Mapping[str, Any]]) -> list[OpenItem]:
    if not has_links(utterances):
        return []
    talk, numbers = Talk(utterances), thread_numbers(utterances)
    return [
        OpenItem(
            utterance=index,
            kind=kind,
            speaker=utterances[index].get("speaker"),
            addressees=talk.addressees[index],
            text=utterances[index]["text"],
            thread=numbers[index],
        )
        for index, kind in enumerate(talk.kinds)
        if kind and not talk.is_closed(index)
    ]


class Talk:
    """Who asks what, and what follows."""

    def __init__(self, utterances: Sequence[Mapping[str, Any]]) -> None:
        self._utterances = utterances
        self.addressees = addressees_of(utterances)
        self._calls = [
            bool(names) and any(at in each["text"] for at in "@＠") or "@所有人" in each["text"]
            for each, names in zip(utterances, self.addressees, strict=True)
        ]
        self.kinds: list[Kind | None] = []
        self._replies: dict[int | None, list[int]] = defaultdict(list)
        turns: list[str | None] = []
        for index, utterance in enumerate(utterances):
            head, relation = head_of(utterance), utterance.get("relation")
            turns.append(relation)
            if head is not None and head < index:
                # A remark that more likely than not belongs elsewhere closes nothing.
                if relation != "feedback" or utterance.get("head_score", 1) >= _LIKELY:
                    self._replies[head].append(index)
                if relation in SAME_SPEAKER_RELATIONS:
                    turns[index] = turns[head]
            self.kinds.append(kind_of(utterance["text"], relation, turns[index], self._calls[index]))

    def is_closed(self, item: int) -> bool:
        was_replied_to = False
        for index in sorted(islice(self._below(item), _FOLLOWED)):
            if not self._is_own(index, item):
                was_replied_to = True
                if self._responds(index):
                    return True
            elif says_settled(self._utterances[index]["text"], was_replied_to):
                return True
        near = range(item + 1, min(item + 1 + _NEAR, len(self._utterances)))
        return any(self._responds_from_aside(index, item) for index in near)

    def _below(self, item: int) -> Iterator[int]:
        waiting = deque([item])
        while waiting:
            for index in self._replies.get(waiting.popleft(), ()):
                waiting.append(index)
                yield index

    def _is_own(self, index: int, item: int) -> bool:
        if (speaker := self._utterances[item].get("speaker")) is not None:
            return bool(self._utterances[index].get("speaker") == speaker)
        return self._utterances[index].get("relation") in SAME_SPEAKER_RELATIONS

    def _responds(self, index: int) -> bool:
        utterance = self._utterances[index]
        relation = utterance.get("relation")
        if relation in (*_ANSWERS, "understanding"):
            return not utterance["text"].startswith(("同问", "同問", "同求"))
        asks_back = relation == "question" or relation is None and self.kinds[index] == "question"
        return not asks_back and not only_joins_in(utterance["text"])

    def _responds_from_aside(self, index: int, item: int) -> bool:
        """Whether a line that does not hang below the item closes it all the same."""
        utterance, asker = self._utterances[index], self._utterances[item].get("speaker")
        head, relation = head_of(utterance), utterance.get("relation")
        if self._is_own(index, item):  # it thanks someone who has spoken since
            is_since = head is not None and head > item and not self._is_own(head, item)
            return is_since and self._is_latest(item, index) and says_settled(utterance["text"], True)
        if head is not None and self.kinds[head]:
            # Another question has taken this answer, unless the item only follows that one up.
            is_same = head == head_of(self._utterances[item]) and self._is_own(head, item)
            return is_same and relation in _ANSWERS
        to_asker = asker in self.addressees[index]
        if head is None:
            was_asked = utterance.get("speaker") in self.addressees[item] and index == item + 1
            return (was_asked or to_asker and self._calls[index]) and not self.kinds[index]
        # An answer that hangs on no question.
        return relation in _ANSWERS and (to_asker or relation == "answer" and self._is_latest(item, index))

    def _is_latest(self, item: int, index: int) -> bool:
        return not any(self.kinds[item + 1 : index])
