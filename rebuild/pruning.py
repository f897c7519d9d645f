"""Structured pruning of a ClozeNetwork: whole attention heads and feed-forward units go.

What goes is chosen by Fisher information for each weight saved. The output projection that remains is then
refitted by least squares, so that it stands in for what was removed.
"""

from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import Tensor, nn

from spacy_disc.layers.bert import AdaptedLinear
from spacy_disc.layers.cloze import ClozeNetwork

_UNIT_MULTIPLE = 32  # matrix kernels are fastest on such sizes
_DAMPING = 0.01


class _Statistics:
    """Of the inputs of one output projection, in groups of `group` columns that go or stay together."""

    def __init__(self, linear: AdaptedLinear, group: int) -> None:
        width = linear.weight.shape[1]
        self.group, self.count = group, 0
        self.sums, self.products = torch.zeros(width), torch.zeros(width, width)
        self.fisher = torch.zeros(width // group)
        self.hook = linear.register_forward_pre_hook(self._observe)

    def _observe(self, _: nn.Module, inputs: tuple[Tensor]) -> None:
        values = inputs[0].detach().float()
        self.count += len(values)
        self.sums += values.sum(0)
        self.products.addmm_(values.T, values)
        centred = values - self.sums / self.count  # the mean costs nothing to remove: the bias takes it

        def add_fisher(gradient: Tensor) -> None:
            self.fisher += (centred * gradient).unflatten(1, (-1, self.group)).sum(2).square().sum(0)

        inputs[0].register_hook(add_fisher)

    def refit(self, linear: AdaptedLinear, kept: Tensor) -> None:
        mean = self.sums / self.count
        covariance = self.products / self.count - mean.outer(mean)
        covariance.diagonal().add_(_DAMPING * covariance.diagonal().mean())
        weight = torch.linalg.solve(covariance[kept][:, kept], covariance[kept] @ linear.weight.T).T
        _replace(linear, weight, linear.bias + linear.weight @ mean - weight @ mean[kept])


def _replace(linear: AdaptedLinear, weight: Tensor, bias: Tensor) -> None:
    linear.weight, linear.bias = nn.Parameter(weight.contiguous()), nn.Parameter(bias.contiguous())


def layer_weights(network: ClozeNetwork) -> int:
    return sum(module.weight.numel() for module in network.modules() if isinstance(module, AdaptedLinear))


def prune(network: Any, losses: Iterable[Callable[[], Tensor]], budget: int) -> None:
    """Cut the layers down to about `budget` weights. Each of `losses` runs the network on one batch."""
    observed = [
        (_Statistics(layer.attention_output, layer.head_width), _Statistics(layer.contract, 1))
        for layer in network.layers
    ]
    for loss in losses:
        loss().backward()
    network.zero_grad()
    hidden = network.words.shape[1]
    costs = (4 * network.layers[0].head_width * hidden, 2 * hidden)
    pairs = [(part, cost) for parts in observed for part, cost in zip(parts, costs, strict=True)]
    worth = torch.cat([part.fisher / cost for part, cost in pairs])
    order = worth.argsort(descending=True)
    spent = torch.cat([torch.full(part.fisher.shape, cost) for part, cost in pairs])[order].cumsum(0)
    least = worth[order[spent <= budget][-1]]

    with torch.no_grad():
        for layer, (heads, units) in zip(network.layers, observed, strict=True):
            heads.hook.remove()
            units.hook.remove()
            layer.heads = max(int((heads.fisher / costs[0] >= least).sum()), 1)
            best = heads.fisher.topk(layer.heads).indices
            kept = (best[:, None] * layer.head_width + torch.arange(layer.head_width)).flatten()
            rows = torch.cat([kept + part * len(heads.sums) for part in range(3)])
            _replace(
                layer.query_key_value, layer.query_key_value.weight[rows], layer.query_key_value.bias[rows]
            )
            heads.refit(layer.attention_output, kept)

            multiples = max(round(int((units.fisher / costs[1] >= least).sum()) / _UNIT_MULTIPLE), 1)
            kept = units.fisher.topk(multiples * _UNIT_MULTIPLE).indices
            _replace(layer.expand, layer.expand.weight[kept], layer.expand.bias[kept])
            units.refit(layer.contract, kept)
    network.settings["shapes"] = [[layer.heads, len(layer.expand.bias)] for layer in network.layers]
