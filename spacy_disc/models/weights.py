"""Weights as safetensors bytes. A matrix that `quantize_` has rounded takes one byte a value, losslessly."""

import safetensors.torch
import torch
from torch import Tensor, nn

from ..layers.int8 import to_levels

_SCALE = ":scale"


def _to_int8(matrix: Tensor) -> tuple[Tensor, Tensor]:
    levels, scale = to_levels(matrix, 127)
    return levels.to(torch.int8), scale


def _is_matrix(tensor: Tensor) -> bool:
    return tensor.dtype == torch.float32 and tensor.ndim > 1 and tensor.numel() >= 16384


def quantize_(module: nn.Module) -> None:
    """Round the large matrices in place. They stay float32, and so stay trainable."""
    for parameter in filter(_is_matrix, module.parameters()):
        levels, scale = _to_int8(parameter.data)
        parameter.data = levels * scale


def state_to_bytes(module: nn.Module) -> bytes:
    """A large matrix is stored as int8 with its scale where that loses nothing."""
    state = {name: tensor.cpu().contiguous().clone() for name, tensor in module.state_dict().items()}
    for name, tensor in list(state.items()):
        if _is_matrix(tensor):
            levels, scale = _to_int8(tensor)
            if torch.equal(levels * scale, tensor):
                state[name], state[name + _SCALE] = levels, scale
    return safetensors.torch.save(state)


def load_state(module: nn.Module, data: bytes) -> None:
    """Fills the module from what `state_to_bytes` gave."""
    state = safetensors.torch.load(data)
    for name in [name for name in state if name + _SCALE in state]:
        state[name] = state[name] * state.pop(name + _SCALE)
    module.load_state_dict(state)
