"""The loss by which a pipeline learns every head's scores from a teacher with the same tokens and labels."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from spacy.tokens import Doc
from torch import Tensor

from spacy_disc.conversation.labels import THIRD_PERSON, spoken_third_persons
from spacy_disc.layers.edits import NO_EDIT
from spacy_disc.layers.outputs import JointLogits, map_arrays
from spacy_disc.layers.pointer import PHRASES, Query, choose
from spacy_disc.models.architecture import JointOutput
from spacy_disc.models.loss import gradients_of, leaves_of
from spacy_disc.models.places import Places

_LIKELY = 0.1  # the teacher's probability from which a slot's pointing is worth learning


def divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    """From the probabilities `wanted`, over the last axis."""
    return torch.nn.functional.kl_div(logits.log_softmax(-1), wanted, reduction="none").sum(-1)


def _queries(
    taught: JointLogits, docs: Sequence[Doc], labels: Sequence[str]
) -> Iterator[tuple[int, Query, float]]:
    """Each as its slot, its kind, and the probability that it would be asked."""
    assert taught.edits is not None
    places = Places(docs)
    third_persons = [1 + index for index, label in enumerate(labels) if label in THIRD_PERSON]
    dropped = taught.pronouns.softmax(1)[:, third_persons].sum(1).tolist()
    edited = (1 - taught.edits.places.softmax(1)[:, NO_EDIT]).tolist()
    for kinds, chances in (((Query.DROPPED, Query.SECOND), dropped), (PHRASES, edited)):
        for slot, chance in enumerate(chances):
            yield from ((slot, kind, chance) for kind in kinds if chance > _LIKELY)
    for index, utterance in enumerate(places.utterances):
        for start, _ in spoken_third_persons(utterance["text"]):
            yield from ((places.slot_over(index, start), kind, 1.0) for kind in (Query.SPOKEN, Query.SECOND))


def imitation_loss(teacher: Any, docs: list[Doc], output: JointOutput) -> tuple[float, JointLogits]:
    """For each utterance, with its gradient. `teacher` is a disc_joint, and `output` the student's."""
    taught: JointLogits = map_arrays(torch.from_numpy, teacher.model.predict(docs).logits)
    own = leaves_of(output.logits)
    assert own.edits and own.pointer and taught.edits and taught.pointer
    pairs = [
        (own.pronouns, taught.pronouns),
        (own.arcs, taught.arcs),
        *zip(own.edits, taught.edits, strict=True),
    ]
    loss = (divergence(own.relations, taught.relations.softmax(-1)) * taught.arcs.softmax(-1))[:, 1:].sum()
    for logits, wanted in pairs:
        loss = loss + divergence(logits, wanted.softmax(-1)).sum()
    if queries := list(_queries(taught, docs, teacher.cfg["pronouns"])):
        slots, kinds, chances = map(torch.tensor, zip(*queries, strict=True))
        structure = output.structure.map(torch.from_numpy)
        answers = choose(own.pointer, structure, own.arcs, slots, kinds)
        wanted_answers = choose(taught.pointer, structure, taught.arcs, slots, kinds)
        for choices, right in zip(answers, wanted_answers, strict=True):
            loss = loss + divergence(choices.flat(), right.flat().exp()) @ chances[choices.rows]
    (loss := loss / len(own.arcs)).backward()
    return loss.item(), gradients_of(own)
