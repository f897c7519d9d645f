"""Matrices in 8-bit integers: for the saved weights, and for products that are quicker than float32's."""

from functools import cache
from typing import Any

import torch
from torch import Tensor

_ZERO = 128  # of the unsigned levels that oneDNN takes


def to_levels(rows: Tensor, top: int = 126) -> tuple[Tensor, Tensor]:
    """rows (…, width) -> whole numbers of at most `top`, in the same type, and the scales (…, 1).

    Each row has its own scale, so that no row's result depends on what it is batched with.
    """
    scratch = rows.abs()
    # Positive floats are ordered as their bits are, and the maximum of integers is ten times as fast.
    bits = scratch.view(torch.int16 if rows.dtype == torch.bfloat16 else torch.int32)
    scale = bits.amax(-1, keepdim=True).view(rows.dtype).clamp_(min=1e-12) / top
    if rows.dtype == torch.float32:
        # With 12 bits of the scale cleared, level × scale is exact and rounding twice changes nothing.
        scale = (scale.view(torch.int32) & -4096).view(torch.float32)
    return torch.div(rows, scale, out=scratch).round_(), scale  # in bfloat16, 127 could round up to 128


@cache
def cpu_has(instructions: str) -> bool:
    if hasattr(torch.cpu, "get_capabilities"):  # from torch 2.11
        return bool(torch.cpu.get_capabilities().get(instructions.replace("vnni", "avx512_vnni")))
    return getattr(torch.cpu, f"_is_{instructions}_supported")()


def has_integer_products() -> bool:
    return cpu_has("vnni") or cpu_has("avx2") and torch.backends.mkldnn.is_available()


class Int8Matrix:
    """A fixed weight (outputs, inputs) that multiplies in integers."""

    def __init__(self, weight: Tensor) -> None:
        # Without VNNI two products are added in 16 bits, which overflow unless the weights keep to 7.
        levels, scale = to_levels(weight.detach().float().contiguous(), 126 if cpu_has("vnni") else 63)
        self._levels, self._scale = levels.to(torch.int8), scale[:, 0]
        if not cpu_has("vnni"):
            self._levels = torch.ops.onednn.qlinear_prepack(self._levels, None)
            self._zeros = torch.zeros(len(levels), dtype=torch.int64)
            self._offset = -_ZERO * levels.sum(1) * self._scale

    def times(self, states: Tensor, bias: Tensor) -> Tensor:
        """states (rows, inputs), bias (outputs,) -> (rows, outputs)"""
        levels, row_scale = to_levels(states)
        if cpu_has("vnni"):
            product = torch._int_mm(levels.to(torch.int8), self._levels.T).to(states.dtype).mul_(row_scale)
            return torch.addcmul(bias, product, self._scale.to(states.dtype), out=product)
        weight = self._levels, self._scale, self._zeros, self._offset
        product = torch.ops.onednn.qlinear_pointwise(
            levels.add_(_ZERO).to(torch.uint8), 1.0, 0, *weight, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(bias, product, row_scale, out=product)


class FrozenProduct(torch.autograd.Function):
    """The gradient passes through in integers too, as if nothing had been rounded."""

    @staticmethod
    def forward(context: Any, states: Tensor, matrix: Int8Matrix, transposed: Int8Matrix) -> Tensor:
        context.transposed = transposed
        return matrix.times(states, states.new_zeros(()))

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        return context.transposed.times(gradient.contiguous(), gradient.new_zeros(())), None, None
