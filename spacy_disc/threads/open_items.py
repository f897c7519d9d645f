"""The questions with no answer and the requests with no response.

A model's links in a group are often wrong, so each counts only as far as its `head_score`. Links that
have no score, as labelled ones, are certain.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from typing_extensions import TypedDict

from ..conversation.labels import SAME_SPEAKER_RELATIONS
from ..conversation.thread_labels import has_links, head_of, thread_numbers
from ..conversation.times import moments
from .labelling import addressees_of
from .wording import Ask, Kind, ask_in, only_joins_in, says_settled

_ANSWERS = ("answer", "agreement")
_LIKELY = 0.5
_SURE = 0.9  # the head score from which the relation is believed
_FOLLOWED = 60  # utterances below an item, nearest first
_NEAR = 20  # utterances after an item that may close it wherever they hang
_STRAY = 0.2  # the chance that the next turn is the reply, if its own link is wrong
_FADING = 0.8  # what each turn leaves of that to the next
_SOON = 180  # seconds
_UNLIKE_A_REPLY = 0.4  # what being late, or a mere remark, leaves of a reply's odds


class OpenItem(TypedDict):
    """A question or request that still waits for a reply, as `doc._.open_items` gives it."""

    utterance: int
    kind: Kind
    speaker: str | None
    addressees: list[str]
    text: str
    thread: int


def find_open_items(utterances: Sequence[Mapping[str, Any]]) -> list[OpenItem]:
    """Those that are likely both to want a reply and to have none. Empty without links."""
    if not has_links(utterances):
        return []
    talk, numbers = Talk(utterances), thread_numbers(utterances)
    return [
        OpenItem(
            utterance=index,
            kind=ask.kind,
            speaker=utterances[index].get("speaker"),
            addressees=talk.addressees[index],
            text=utterances[index]["text"],
            thread=numbers[index],
        )
        for index, ask in enumerate(talk.asks)
        if ask and ask.chance * talk.chance_of_no_reply(index) >= _LIKELY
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
        self._seconds = moments(utterances)
        self._scores: list[float] = [each.get("head_score", 1.0) for each in utterances]
        self.asks: list[Ask | None] = []
        self._replies: dict[int | None, list[int]] = defaultdict(list)
        turns: list[str | None] = []
        for index, utterance in enumerate(utterances):
            head, relation = head_of(utterance), utterance.get("relation")
            turns.append(relation)
            if head is not None and head < index:
                self._replies[head].append(index)
                if relation in SAME_SPEAKER_RELATIONS:
                    turns[index] = turns[head]
            is_sure = self._scores[index] >= _SURE
            self.asks.append(ask_in(utterance["text"], relation, turns[index], self._calls[index], is_sure))
        self._responds = list(map(self._could_respond, range(len(utterances))))

    def chance_of_no_reply(self, item: int) -> float:
        below = dict(islice(self._below(item), _FOLLOWED))
        near = range(item + 1, min(item + 1 + _NEAR, len(self._utterances)))
        chance, stray = 1.0, _STRAY
        has_response, has_moved_on = False, False
        for index in sorted({*below, *near}):
            utterance = self._utterances[index]
            if self._is_own(index, item):
                takes_up = has_response and not has_moved_on and (head_of(utterance) or 0) > item
                if (index in below or takes_up) and says_settled(utterance["text"], has_response):
                    return 0.0
                has_moved_on |= index not in below and self.asks[index] is not None
            elif self._responds[index]:
                reply = max(below.get(index, 0.0), 0.0 if has_moved_on else self._to_asker(index, item))
                if not self._is_own(index, index - 1):
                    # The first word from someone who was asked is the reply, unless it belongs elsewhere.
                    is_awaited = not has_response and self._was_asked(index, item)
                    reply += (1 - self._scores[index]) * (1.0 if is_awaited else stray)
                    stray *= _FADING
                elif reply < 1 and self._goes_on(index):  # a turn counts once
                    continue
                chance *= 1 - self._weighed(min(reply, 1.0), index, item, index in below)
                has_response = True
        return chance

    def _weighed(self, reply: float, index: int, item: int, is_linked: bool) -> float:
        """A model hangs whatever comes next on a question. But someone who was asked may take their time."""
        if self._was_asked(index, item):
            return reply
        is_late = self._seconds[index] - self._seconds[item] > _SOON
        is_remark = is_linked and self._utterances[index].get("relation") not in _ANSWERS
        weighed = reply * _UNLIKE_A_REPLY ** (is_late + is_remark)
        return weighed / (weighed + 1 - reply)

    def _to_asker(self, index: int, item: int) -> float:
        """The chance of a reply that hangs elsewhere, but has the asker's @name or answers their line."""
        utterance, head = self._utterances[index], head_of(self._utterances[index])
        is_taken = head is not None and self.asks[head] is not None  # by another question
        calls_asker = self._calls[index] and self._utterances[item].get("speaker") in self.addressees[index]
        if calls_asker and not is_taken and not self.asks[index]:
            return 1.0
        if head is None or utterance.get("relation") not in _ANSWERS or not self._is_own(head, item):
            return 0.0
        is_same_matter = head == head_of(self._utterances[item]) or head > item and not is_taken
        return self._scores[index] if is_same_matter else 0.0

    def _below(self, item: int) -> Iterator[tuple[int, float]]:
        """Each with the chance that all the links between are right."""
        waiting = deque([(item, 1.0)])
        while waiting:
            head, chance = waiting.popleft()
            for index in self._replies.get(head, ()):
                waiting.append((index, chance * self._scores[index]))
                yield waiting[-1]

    def _is_own(self, index: int, item: int) -> bool:
        if (speaker := self._utterances[item].get("speaker")) is not None:
            return bool(self._utterances[index].get("speaker") == speaker)
        return self._utterances[index].get("relation") in SAME_SPEAKER_RELATIONS

    def _was_asked(self, index: int, item: int) -> bool:
        return self._utterances[index].get("speaker") in self.addressees[item]

    def _goes_on(self, index: int) -> bool:
        return self._responds[index - 1] and self._utterances[index].get("relation") in SAME_SPEAKER_RELATIONS

    def _could_respond(self, index: int) -> bool:
        """Whether it tells something, and does not only ask back or join in."""
        utterance, ask = self._utterances[index], self.asks[index]
        relation = utterance.get("relation")
        if utterance["text"].startswith(("同问", "同問", "同求")):
            return False
        if relation in (*_ANSWERS, "understanding") and self._scores[index] >= _SURE:
            return True
        asks = relation not in _ANSWERS and ask is not None and ask.kind == "question"
        return relation != "question" and not asks and not only_joins_in(utterance["text"])
