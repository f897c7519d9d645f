"""The pronoun classifier (paper, section 3.5)."""

import torch
from torch import Tensor, nn


class PronounOutput(nn.Module):
    def __init__(self, inputs: int, width: int, classes: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(inputs, width)
        self.dropout = nn.Dropout(0.0)
        self.output = nn.Linear(width, classes)

    def forward(self, *parts: Tensor) -> Tensor:
        """The slot states and their referent states, each (slots, width) -> logits (slots, classes)."""
        return self.output(self.dropout(torch.tanh(self.hidden(torch.cat(parts, dim=1)))))
