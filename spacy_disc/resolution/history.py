"""Which earlier utterances a pronoun may look into."""

from collections import defaultdict
from collections.abc import Sequence

from ..conversation.record import Act, Utterance
from .acts import same_speaker
from .segments import ASIDE, Segment

_CHAIN = 3  # this many initiations in a row count as acknowledged


class Grounding:
    """An initiation that another speaker passes over leaves the history."""

    def __init__(self, utterances: Sequence[Utterance], acts: Sequence[Act]) -> None:
        self._utterances, self._acts = utterances, acts
        self._waiting: list[int] = []

    def hidden_by(self, index: int) -> list[int]:
        """What leaves as this utterance is heard. Call it once for each, in order."""
        act, hidden = self._acts[index], []
        if act == "N":
            return [index]
        if self._waiting and not same_speaker(self._utterances[self._waiting[0]], self._utterances[index]):
            if act == "I" and len(self._waiting) < _CHAIN:
                hidden = self._waiting
            self._waiting = []
        if act != "A":
            self._waiting.append(index)
        return hidden


class Collapsing:
    """A closed aside leaves the history. Any other segment leaves its question and its answer."""

    def __init__(self, segments: Sequence[Segment], acts: Sequence[Act]) -> None:
        self._acts = acts
        self._ending_before: dict[int, list[Segment]] = defaultdict(list)
        for segment in reversed(segments):  # inner ones first
            self._ending_before[segment.end + 1].append(segment)
        self._visible: list[int] = []

    def hidden_by(self, index: int) -> list[int]:
        """What leaves as this utterance is heard. Call it once for each, in order."""
        hidden = []
        for segment in self._ending_before.pop(index, ()):
            inside = []
            while self._visible and self._visible[-1] >= segment.start:
                inside.append(self._visible.pop())
            answer = next((each for each in inside if self._acts[each] in "IC"), segment.start)
            kept = [] if segment.type == ASIDE else sorted({segment.start, answer})
            self._visible += kept
            hidden += [each for each in inside if each not in kept]
        self._visible.append(index)
        return hidden
