"""More labels for a trained model, so that fine-tuning can follow a corpus with labels of its own."""

import torch
from thinc.api import Model

from ..layers.network import JointNetwork
from .wrapping import module_of, set_module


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
