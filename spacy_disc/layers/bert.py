"""A BERT encoder made for CPUs: no padding, any number of heads and units in a layer, and adapters.

The Transformers library's own has none of the three.
"""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .int8 import FrozenProduct, Int8Matrix

_ADAPTER_SCALE = 2.0
SHAPE_MULTIPLE = 32  # A kernel is compiled for each new shape, so padding to this keeps the shapes few.

# Queries, keys and values (positions, 3, heads, head_width) -> (positions, heads, head_width)
Attend = Callable[[Tensor], Tensor]


class AdaptedLinear(nn.Module):
    """With a rank, the weights are frozen and left out of the saved state, and a low-rank update learns."""

    weight: Tensor
    bias: Tensor

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__()
        self.rank = rank
        self.use_integers = False
        self._merged: Tensor | Int8Matrix | None = None
        self._frozen: tuple[Int8Matrix, Int8Matrix] | None = None
        add_tensor(self, "weight", torch.zeros(outputs, inputs), frozen=rank > 0)
        self.bias = nn.Parameter(torch.zeros(outputs))
        if rank:
            self.down = nn.Parameter(torch.randn(rank, inputs) / (3 * inputs) ** 0.5)
            self.up = nn.Parameter(torch.zeros(outputs, rank))

    def merged(self) -> Tensor:
        return self.weight.float() + _ADAPTER_SCALE * self.up @ self.down if self.rank else self.weight

    def forward(self, states: Tensor) -> Tensor:
        dtype, integers = states.dtype, self.use_integers and states.is_cpu
        bias = self.bias.to(dtype)
        if not torch.is_grad_enabled():
            weight = self._merged
            if weight is None:
                merged = self.merged().detach()  # kept as a Parameter, it would be saved a second time
                weight = Int8Matrix(merged) if integers else merged.to(dtype)
            # Weights that have had a gradient may change at any time, so only the others are kept.
            self._merged = weight if self.bias.grad is None else None
            if isinstance(weight, Int8Matrix):
                return weight.times(states, bias)
            return functional.linear(states, weight, bias)
        self._merged = None
        if not self.rank:
            return functional.linear(states, self.weight.to(dtype), bias)
        if integers:
            self._frozen = self._frozen or (Int8Matrix(self.weight), Int8Matrix(self.weight.T))
            output = FrozenProduct.apply(states, *self._frozen) + bias
        else:
            output = functional.linear(states, self.weight.to(dtype), bias)
        update = states @ self.down.to(dtype).T
        return output.addmm_(update, self.up.to(update.dtype).T, alpha=_ADAPTER_SCALE)


def add_tensor(module: nn.Module, name: str, value: Tensor, *, frozen: bool) -> None:
    if frozen:
        module.register_buffer(name, value, persistent=False)
    else:
        module.register_parameter(name, nn.Parameter(value))


class Norm(nn.LayerNorm):
    def __init__(self, width: int) -> None:
        super().__init__(width, eps=1e-12)

    def forward(self, states: Tensor) -> Tensor:
        weight, bias = self.weight.to(states.dtype), self.bias.to(states.dtype)
        return functional.layer_norm(states, self.normalized_shape, weight, bias, self.eps)


class BertLayer(nn.Module):
    def __init__(self, width: int, head_width: int, heads: int, units: int, rank: int) -> None:
        super().__init__()
        self.heads, self.head_width = heads, head_width
        self.query_key_value = AdaptedLinear(width, 3 * heads * head_width, rank)
        self.attention_output = AdaptedLinear(heads * head_width, width, rank)
        self.attention_norm = Norm(width)
        self.expand = AdaptedLinear(width, units, rank)
        self.contract = AdaptedLinear(units, width, rank)
        self.output_norm = Norm(width)

    def forward(self, states: Tensor, attend: Attend) -> Tensor:
        """states (positions, width) -> the same shape."""
        projected = self.query_key_value(states).unflatten(1, (3, self.heads, self.head_width))
        states = self.attention_norm(states + self.attention_output(attend(projected).flatten(1)))
        return self.output_norm(states + self.contract(functional.gelu(self.expand(states))))


def within_sequences(lengths: Sequence[int], masks: Sequence[Tensor] = ()) -> Attend:
    """For sequences that lie end to end. A mask (length, length) is true where a row may see a column."""

    def attend(projected: Tensor) -> Tensor:
        own: Sequence[Tensor | None] = masks or [None for _ in lengths]
        pairs = zip(projected.split(list(lengths)), own, strict=True)
        return torch.cat([attention(*sequence.permute(1, 2, 0, 3), mask=mask) for sequence, mask in pairs])

    return attend


def attention(queries: Tensor, keys: Tensor, values: Tensor, *, mask: Tensor | None) -> Tensor:
    """Each (heads, length, head_width) -> (the queries' length, heads, head_width)."""
    if not queries.requires_grad:
        attended = functional.scaled_dot_product_attention(queries[None], keys[None], values[None], mask)
        return attended[0].transpose(0, 1)
    # On a CPU in bfloat16 this trains three times as fast as scaled_dot_product_attention.
    length, padding = queries.shape[1], -queries.shape[1] % SHAPE_MULTIPLE
    queries, keys, values = (functional.pad(each, (0, 0, 0, padding)) for each in (queries, keys, values))
    bias = queries.new_zeros(1 if mask is None else length + padding, length + padding)
    bias[:, length:] = -torch.inf
    if mask is not None:
        bias[:length, :length].masked_fill_(~mask, -torch.inf)
    scores = ((queries * queries.shape[-1] ** -0.5) @ keys.transpose(1, 2)).add_(bias)
    return (scores.softmax(-1) @ values)[:, :length].transpose(0, 1)
