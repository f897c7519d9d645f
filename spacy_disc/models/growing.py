"""More labels for a trained model, so that fine-tuning can follow a corpus with labels of its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy
import torch
from spacy.training import Example
from thinc.api import Model, xp2torch
from torch import Tensor, nn

from ..layers.biaffine import Biaffine
from ..layers.network import JointNetwork
from .loss import UNLABELLED, gold_columns, pronoun_targets, relation_targets
from .wrapping import module_of, set_module, to_tensor

_STEPS, _LEARN_RATE = 60, 0.004


@torch.no_grad()
def grow_labels(model: Model, pronoun_classes: int, relations: int) -> None:
    """The old labels keep their indices and their weights. New ones begin less likely than any of them."""
    model.attrs.update(pronoun_classes=pronoun_classes, relations=relations)
    old = module_of(layer := model.get_ref("network"))
    settings = {**old.settings, "pronoun_classes": pronoun_classes, "relations": relations}
    new = set_module(layer, JointNetwork, **settings).state_dict()
    for name, known in old.state_dict().items():
        if new[name].shape != known.shape:
            new[name].fill_(known.min() - 1 if name.endswith("bias") else 0)
        new[name][tuple(map(slice, known.shape))] = known


def fit_new_relations(
    model: Model, batches: Iterable[Sequence[Example]], labels: Sequence[str], known: int
) -> None:
    """Fits the scorer's rows for `labels[known:]` on the gold arcs. All other weights stay."""
    scorer: Biaffine = module_of(model.get_ref("network")).labels
    parts = []
    for batch in batches:
        (states, candidates, features), (_, structure) = _inputs_of(scorer, model, batch)
        columns = gold_columns(batch, structure)
        targets = relation_targets(batch, columns, labels)
        rows = numpy.flatnonzero(targets != UNLABELLED)
        arcs = to_tensor(rows), to_tensor(columns[rows])
        parts.append((states[arcs[0]], states[candidates[arcs]], features[arcs], to_tensor(targets[rows])))
    dependents, heads, features, gold = map(torch.cat, zip(*parts, strict=True))
    # Each arc has one candidate: its gold head.
    _fit_rows(
        scorer.output_parameters(),
        known,
        lambda: scorer.score(dependents, scorer.head(heads)[:, None], features[:, None])[:, 0],
        gold,
    )


def fit_new_pronouns(
    model: Model, batches: Iterable[Sequence[Example]], labels: Sequence[str], known: int
) -> None:
    """Fits the classifier's rows for `labels[known:]` on the labelled slots. All other weights stay."""
    layer: nn.Linear = module_of(model.get_ref("network")).output.output
    parts = []
    for batch in batches:
        (states,), (logits, _) = _inputs_of(layer, model, batch)
        targets = to_tensor(pronoun_targets(batch, labels))
        rows = targets != UNLABELLED
        parts.append((states[rows], xp2torch(logits.pronouns)[rows], targets[rows]))
    states, final, gold = map(torch.cat, zip(*parts, strict=True))
    feedback = final - layer(states).detach()  # what the pointer adds above this layer
    _fit_rows([layer.weight, layer.bias], 1 + known, lambda: layer(states) + feedback, gold)


def _inputs_of(layer: nn.Module, model: Model, batch: Sequence[Example]) -> tuple[tuple[Tensor, ...], Any]:
    """What `layer` is given while the model predicts, and the model's output."""
    given: list[tuple[Tensor, ...]] = []
    with layer.register_forward_pre_hook(lambda _, inputs: given.append(inputs)):
        output = model.predict([example.predicted for example in batch])
    return given[0], output


def _fit_rows(parameters: list[Tensor], known: int, logits: Callable[[], Tensor], gold: Tensor) -> None:
    """Each parameter has a row for each class, and those before `known` do not move."""
    optimizer = torch.optim.Adam(parameters)
    for step in range(_STEPS if len(gold) else 0):
        optimizer.param_groups[0]["lr"] = _LEARN_RATE * (1 - step / _STEPS)
        gradients = torch.autograd.grad(nn.functional.cross_entropy(logits(), gold), parameters)
        for parameter, gradient in zip(parameters, gradients, strict=True):
            gradient[:known] = 0
            parameter.grad = gradient
        optimizer.step()
    optimizer.zero_grad()
