"""Between character offsets in utterances, and the flat numbers of a batch's tokens and slots."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from spacy.tokens import Doc

from ..conversation import store
from ..conversation.record import Utterance


class Places:
    """For one batch. An `index` is an utterance's number in it, and an offset counts from that utterance."""

    def __init__(self, docs: Sequence[Doc]) -> None:
        self.utterances: list[Utterance] = []
        self.openings: list[int] = []  # for each utterance, the first of its conversation
        self._first_tokens = [0]
        self._starts: list[int] = []  # of each token, in its utterance
        self._ends: list[int] = []
        for doc in docs:
            own = store.utterances_of(doc)
            self.openings += [len(self.utterances)] * len(own)
            self.utterances += own
            starts = store.token_starts(doc)
            ends = starts + doc.to_array("LENGTH").astype("int64")
            for base, (first, end) in zip(store.starts_of(doc), store.token_bounds(doc), strict=True):
                self._starts += (starts[first:end] - base).tolist()
                self._ends += (ends[first:end] - base).tolist()
                self._first_tokens.append(len(self._starts))
        self.slot_count = len(self._starts) + len(self.utterances)

    def _tokens(self, index: int) -> tuple[int, int]:
        return self._first_tokens[index], self._first_tokens[index + 1]

    def slots_of(self, index: int) -> slice:
        first, end = self._tokens(index)
        return slice(first + index, end + index + 1)

    def slot_over(self, index: int, offset: int) -> int:
        """The slot before the token that holds this character, or else the next slot."""
        return bisect_right(self._ends, offset, *self._tokens(index)) + index

    def slot_at(self, index: int, offset: int) -> int | None:
        """None where the offset lies inside a token."""
        slot = self.slot_over(index, offset)
        return slot if self.offset_of(index, slot) >= offset else None

    def offset_of(self, index: int, slot: int) -> int:
        is_end = slot - index == self._first_tokens[index + 1]
        return len(self.utterances[index]["text"]) if is_end else self._starts[slot - index]

    def end_before(self, index: int, slot: int) -> int:
        """Where the token before the slot ends."""
        return self._ends[slot - index - 1]

    def occurrences(self, index: int, phrase: str) -> list[tuple[int, int]]:
        """The first token, and the one after the last, of the shortest span around each occurrence."""
        text, found = self.utterances[index]["text"], []
        at = text.find(phrase)
        while phrase and at >= 0:
            first = bisect_right(self._ends, at, *self._tokens(index))
            end = bisect_left(self._starts, at + len(phrase), *self._tokens(index))
            # Not a Latin word inside another, nor a character inside a long name.
            if first < end and self._ends[end - 1] - self._starts[first] <= len(phrase) + 1:
                found.append((first, end))
            at = text.find(phrase, at + 1)
        return found

    def span(self, first: int, last: int) -> tuple[int, int, int]:
        """The utterance, start and end of these tokens."""
        return bisect_right(self._first_tokens, first) - 1, self._starts[first], self._ends[last]
