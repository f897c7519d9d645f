"""Questions under discussion: stretches of a conversation that nest and never cross."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..conversation.record import Act, Utterance
from .acts import same_speaker
from .lang.language import Cues

ASIDE, QUESTION = "aside", "question"
_LONGEST = 12  # utterances; a question or an aside that is open for longer has become the topic


class Segment(NamedTuple):
    """The utterances that belong to one question under discussion, by index."""

    start: int
    end: int  # its last utterance
    type: str


def find_segments(utterances: Sequence[Utterance], acts: Sequence[Act], cues: Cues) -> list[Segment]:
    """The given segments if there is any, else those of the discourse tree, else those that cues mark."""
    given = [
        Segment(start, segment["end"], segment["type"])
        for start, utterance in enumerate(utterances)
        if (segment := utterance.get("given_qud"))
    ]
    if given:
        return given
    if any("head" in utterance for utterance in utterances):
        return _nested([*_tree_asides(utterances), *_tree_questions(utterances, acts)])
    return _nested([*_cued_asides(utterances, cues), *_cued_questions(utterances, acts, cues)])


def _tree_asides(utterances: Sequence[Utterance]) -> Iterator[Segment]:
    """A new thread is an aside if the talk returns to what came before it and never takes it up again."""
    threads: list[int] = []
    for index, utterance in enumerate(utterances):
        head = utterance.get("head")
        threads.append(threads[head] if head is not None and head < index else index)
    last_of = {thread: index for index, thread in enumerate(threads)}
    for start, end in last_of.items():
        returns = end - start < _LONGEST and end + 1 < len(threads) and threads[end + 1] < start
        if returns and all(thread >= start for thread in threads[start:end]):
            yield Segment(start, end, ASIDE)


def _tree_questions(utterances: Sequence[Utterance], acts: Sequence[Act]) -> Iterator[Segment]:
    """From a question to its last answer, and on through the acknowledgements of that."""
    last_answers = {
        head: index
        for index, utterance in enumerate(utterances)
        if utterance.get("relation") == "answer" and (head := utterance.get("head")) is not None
        if 0 < index - head < _LONGEST
    }
    for start, end in last_answers.items():
        yield Segment(start, _through_acknowledgements(acts, start, end), QUESTION)


def _through_acknowledgements(acts: Sequence[Act], start: int, end: int) -> int:
    while end + 1 < min(len(acts), start + _LONGEST) and acts[end + 1] == "A":
        end += 1
    return end


def _cued_asides(utterances: Sequence[Utterance], cues: Cues) -> Iterator[Segment]:
    start = None
    for index, utterance in enumerate(utterances):
        text = cues.plain(utterance["text"])
        if start is not None and index - start <= _LONGEST and cues.resumption.match(text):
            yield Segment(start, index - 1, ASIDE)
            start = None
        elif cues.aside.match(text):
            start = index


def _cued_questions(utterances: Sequence[Utterance], acts: Sequence[Act], cues: Cues) -> Iterator[Segment]:
    """Once answered, a question ends at an acknowledgement, at "so", or where the talk moves on."""
    open_questions: list[int] = []
    answered = False
    for index, utterance in enumerate(utterances):
        if open_questions and index - open_questions[-1] >= _LONGEST:
            open_questions, answered = [], False
        asks = acts[index] in "IC" and cues.is_question(utterance["text"])
        moves_on = answered and acts[index] == "I" and same_speaker(utterances[open_questions[-1]], utterance)
        if answered and (asks or moves_on or cues.shift.match(cues.plain(utterance["text"]))):
            yield Segment(open_questions.pop(), index - 1, QUESTION)
            answered = False
        if asks:
            open_questions.append(index)
        elif open_questions and acts[index] != "N":
            if not same_speaker(utterances[open_questions[-1]], utterance) and not answered:
                answered = True
            elif answered and acts[index] == "A":
                start = open_questions.pop()
                yield Segment(start, _through_acknowledgements(acts, start, index), QUESTION)
                answered = False
    if answered:
        yield Segment(open_questions[-1], len(utterances) - 1, QUESTION)


def _nested(segments: Iterable[Segment]) -> list[Segment]:
    """Of two that cross or open together, the later or shorter one is left out."""
    kept: list[Segment] = []
    enclosing: list[Segment] = []
    for segment in sorted(segments, key=lambda each: (each.start, -each.end)):
        while enclosing and enclosing[-1].end < segment.start:
            enclosing.pop()
        if not enclosing or enclosing[-1].start < segment.start <= segment.end <= enclosing[-1].end:
            kept.append(segment)
            enclosing.append(segment)
    return kept
