"""Mixes each token's state with its utterance's discourse state (paper, section 3.4)."""

import torch
from torch import Tensor, nn


class Fusion(nn.Module):
    """One linear layer over a token's state and its utterance's, side by side (section 3.4)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mix = nn.Linear(2 * width, width)

    def forward(self, tokens: Tensor, utterances: Tensor, lengths: Tensor) -> Tensor:
        """tokens (sum of lengths, width), utterances (len(lengths), width) -> the shape of tokens."""
        return self.mix(torch.cat([tokens, utterances.repeat_interleave(lengths, dim=0)], dim=1))
