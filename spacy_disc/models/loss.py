"""Gold labels as class indices, and the cross-entropy over those that are not masked."""

from collections.abc import Sequence

import numpy
import torch
from spacy.training import Example

from ..conversation import store
from ..conversation.errors import InputError
from ..conversation.labels import ROOT
from ..layers.outputs import JointLogits, map_arrays
from ..layers.structure import NO_CANDIDATE, Structure
from .slots import Slots

UNLABELLED = -1
NO_PRONOUN = 0


def _index(labels: Sequence[str], label: str, kind: str) -> int:
    if label not in labels:
        raise InputError(f'disc_joint has no {kind} "{label}": labels are fixed when it is initialized')
    return labels.index(label)


def pronoun_targets(examples: Sequence[Example], labels: Sequence[str]) -> numpy.ndarray:
    """A class for each slot."""
    targets = []
    for example in examples:
        labelled, pronouns = Slots(example.predicted).gold(example.reference)
        targets.append(numpy.where(labelled, NO_PRONOUN, UNLABELLED))
        for row, label in pronouns:
            targets[-1][row] = 1 + _index(labels, label, "pronoun label")
    return numpy.concatenate(targets)


def gold_columns(examples: Sequence[Example], structure: Structure[numpy.ndarray]) -> numpy.ndarray:
    """The column of each utterance's gold head. A head that the model may not choose is unlabelled."""
    heads: list[int] = []
    unknown = NO_CANDIDATE - 1
    for example in examples:
        if list(store.starts_of(example.predicted)) != list(store.starts_of(example.reference)):
            raise InputError("an Example's two Docs have different utterances: make both with make_doc")
        base = len(heads)
        for utterance in store.utterances_of(example.reference):
            head = utterance.get("head")
            heads.append(
                unknown if "head" not in utterance else NO_CANDIDATE if head is None else base + head
            )
    matches = (structure.candidates == numpy.array(heads)[:, None]) & structure.allowed
    return numpy.where(matches.any(axis=1), matches.argmax(axis=1), UNLABELLED)


def relation_targets(
    examples: Sequence[Example], columns: numpy.ndarray, labels: Sequence[str]
) -> numpy.ndarray:
    """A class for each utterance whose gold head is an utterance that the model may choose."""
    targets = [
        _index(labels, each["relation"], "relation") if each.get("relation", ROOT) != ROOT else UNLABELLED
        for example in examples
        for each in store.utterances_of(example.reference)
    ]
    return numpy.where(columns > 0, targets, UNLABELLED)


def softmax(logits: numpy.ndarray) -> numpy.ndarray:
    """Over the last axis."""
    exponentials = numpy.exp(logits - logits.max(axis=-1, keepdims=True))
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


def cross_entropy(
    logits: numpy.ndarray, targets: numpy.ndarray, class_weights: numpy.ndarray | None = None
) -> tuple[float, numpy.ndarray]:
    """The summed loss and its gradient. logits (rows, classes), targets (rows,), class_weights (classes,)"""
    rows = numpy.flatnonzero(targets != UNLABELLED)
    weights = numpy.ones(len(rows), logits.dtype) if class_weights is None else class_weights[targets[rows]]
    gradient = numpy.zeros_like(logits)
    gradient[rows] = softmax(logits[rows])
    loss = -weights @ numpy.log(gradient[rows, targets[rows]].clip(min=1e-30))
    gradient[rows, targets[rows]] -= 1
    gradient[rows] *= weights[:, None]
    return float(loss), gradient


def leaves_of(logits: JointLogits) -> JointLogits:
    """NumPy logits as tensors that collect a gradient."""
    return map_arrays(lambda array: torch.from_numpy(array).requires_grad_(), logits)


def gradients_of(leaves: JointLogits) -> JointLogits:
    """What `leaves_of` collected, in NumPy. Zero where the loss did not reach."""
    return map_arrays(
        lambda leaf: (torch.zeros_like(leaf) if leaf.grad is None else leaf.grad).numpy(), leaves
    )
