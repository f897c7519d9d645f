"""How a layer's output takes the place of its input."""

import torch
from torch import Tensor, nn


class Revision(nn.Module):
    """The paper replaces the input. With `residual`, the output is added to it, faintly at first."""

    def __init__(self, width: int, residual: bool) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.0)
        self.gain = nn.Parameter(torch.full((width,), 0.2)) if residual else None
        self.norm = nn.LayerNorm(width) if residual else nn.Identity()

    def forward(self, states: Tensor, revised: Tensor) -> Tensor:
        """A layer's input and its output, each (rows, width) -> the same shape."""
        revised = self.dropout(revised)
        return revised if self.gain is None else self.norm(states + self.gain * revised)
