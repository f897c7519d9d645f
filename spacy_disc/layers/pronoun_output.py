"""The pronoun classifier (paper, section 3.5)."""

import math

import torch
from torch import Tensor, nn

_EMPTY_SLOT_ODDS = 13


class PronounOutput(nn.Module):
    """A tanh layer and a linear one (section 3.5). Class 0 is "no pronoun", and starts out likely."""

    def __init__(self, inputs: int, width: int, classes: int, *, normalise: bool = False) -> None:
        super().__init__()
        self.hidden = nn.Linear(inputs, width)
        self.dropout = nn.Dropout(0.0)
        self.norm = nn.LayerNorm(width) if normalise else nn.Identity()
        self.output = nn.Linear(width, classes)
        # Most slots are empty. A model left to learn this saturates the tanh, and then stalls.
        self.output.bias.data[0] = math.log(_EMPTY_SLOT_ODDS * classes)

    def forward(self, *parts: Tensor) -> Tensor:
        """The slot states and their referent states, each (slots, width) -> logits (slots, classes)."""
        return self.output(self.dropout(torch.tanh(self.norm(self.hidden(torch.cat(parts, dim=1))))))
