"""What the pointer and the edit head should answer, from the labels of a batch, and their loss."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy
import torch
from spacy.training import Example
from torch import Tensor
from torch.nn import functional

from ..conversation import store
from ..conversation.labels import THIRD_PERSON
from ..conversation.standalone import JOINERS, standalone_of
from ..layers.biaffine import MASKED
from ..layers.edits import INSERTION, MAX_REPLACED, NO_EDIT
from ..layers.outputs import JointLogits
from ..layers.pointer import MAX_SPAN, NOTHING, PHRASES, UTTERANCES_BACK, Query, choose
from ..layers.structure import Structure
from .loss import UNLABELLED
from .places import Places


class Answer(NamedTuple):
    """Every choice that is right for one query: a phrase is right wherever it occurs."""

    slot: int
    kind: Query
    words: list[int]
    speakers: list[int]  # how many utterances back
    spans: list[tuple[int, int]]  # last token, and tokens before it


class Targets(NamedTuple):
    """What the pointer and the edit head should give for a batch. UNLABELLED adds no loss."""

    answers: list[Answer]
    places: numpy.ndarray  # a class for each slot
    needs: numpy.ndarray  # a class for each utterance


def reference_targets(examples: Sequence[Example]) -> Targets:
    """The gold antecedents and stand-alone edits, in the predicted Docs' tokens and slots."""
    places = Places([example.predicted for example in examples])
    gold = [each for example in examples for each in store.utterances_of(example.reference)]
    targets = Targets([], numpy.full(places.slot_count, UNLABELLED), numpy.full(len(gold), UNLABELLED))
    for index, utterance in enumerate(gold):
        targets.answers.extend(_antecedent_answers(places, index, utterance))
        if label := standalone_of(utterance):
            _add_edits(targets, places, index, label["edits"])
    return targets


def _antecedent_answers(places: Places, index: int, utterance: Mapping[str, Any]) -> Iterator[Answer]:
    asked = [
        (places.slot_at(index, slot["offset"]), Query.DROPPED, slot)
        for slot in utterance.get("dropped", ())
        if slot["label"] in THIRD_PERSON
    ]
    asked += [
        (places.slot_over(index, spoken["start"]), Query.SPOKEN, spoken)
        for spoken in utterance.get("pronouns", ())
    ]
    for slot, kind, pronoun in asked:
        if slot is not None and "antecedent" in pronoun:
            antecedent = pronoun["antecedent"]
            parts = [*antecedent.get("parts", [antecedent]), None] if antecedent else [None]
            yield _answer(places, index, slot, kind, parts[0])
            if antecedent:
                yield _answer(places, index, slot, Query.SECOND, parts[1])


def _add_edits(targets: Targets, places: Places, index: int, edits: Sequence[Mapping[str, Any]]) -> None:
    targets.needs[index] = bool(edits)
    own = places.slots_of(index)
    targets.places[own] = NO_EDIT
    for edit in edits:
        slot = places.slot_over(index, edit["start"])
        end = places.slot_at(index, edit["end"])
        if slot != places.slot_at(index, edit["start"]) or end is None or end - slot > MAX_REPLACED:
            targets.places[slot] = UNLABELLED  # the tokens cannot say it
        else:
            targets.places[slot] = INSERTION + end - slot
        for kind, source in zip(PHRASES, [*edit["sources"], None], strict=False):
            targets.answers.append(_answer(places, index, slot, kind, source))


def _answer(places: Places, index: int, slot: int, kind: Query, phrase: Mapping[str, Any] | None) -> Answer:
    if phrase is None:
        return Answer(slot, kind, [NOTHING], [], [])
    text = phrase["text"]
    if text in JOINERS:
        return Answer(slot, kind, [1 + JOINERS.index(text)], [], [])
    earlier = range(max(index - UTTERANCES_BACK, places.openings[index]), index + 1)
    # The labelled speaker may since have been removed or renamed, and then no speaker is right.
    speakers = [index - each for each in earlier if places.utterances[each]["speaker"] == text]
    spans = [span for each in earlier for span in places.occurrences(each, text)]
    return Answer(slot, kind, [], speakers, [(end - 1, end - 1 - first) for first, end in spans])


def reference_loss(logits: JointLogits, structure: Structure[Tensor], targets: Targets) -> Tensor:
    """The summed negative log likelihood. A query with no right choice in reach adds none."""
    total = torch.zeros(())
    if logits.edits is not None:
        for scores, classes in zip(logits.edits, (targets.places, targets.needs), strict=True):
            wanted = torch.from_numpy(classes)
            total = total + functional.cross_entropy(scores, wanted, ignore_index=UNLABELLED, reduction="sum")
    answers = [each for each in targets.answers if logits.edits is not None or each.kind not in PHRASES]
    if logits.pointer is None or not answers:
        return total
    slots, kinds = (torch.tensor([each[field] for each in answers]) for field in (0, 1))
    for choices in choose(logits.pointer, structure, logits.arcs, slots, kinds):
        scores = (choices.words, choices.speakers, choices.spans)
        words, speakers, spans = masks = [numpy.zeros(each.shape, dtype=bool) for each in scores]
        for row, answer in enumerate(answers[each] for each in choices.rows.tolist()):
            words[row, answer.words] = speakers[row, answer.speakers] = True
            for last, before in answer.spans:
                if 0 <= last - choices.first_token < spans.shape[1] and before < MAX_SPAN:
                    spans[row, last - choices.first_token, before] = True
        right = [
            each.masked_fill(torch.from_numpy(~mask), MASKED).flatten(1)
            for each, mask in zip(scores, masks, strict=True)
        ]
        likelihoods = torch.cat(right, dim=1).logsumexp(1)
        total = total - likelihoods[likelihoods > MASKED / 2].sum()
    return total
