"""Attention from each slot to the words that may describe its referent (paper, section 3.5)."""

import torch
from torch import Tensor, nn

from .biaffine import MASKED

_CHUNK = 64
_CHUNKS_AT_ONCE = 128


class ReferentAttention(nn.Module):
    """The score of a pair is w·(z ⊙ z'). The paper's bias cancels in the softmax.

    No slot looks more than `reach` rows away, which keeps the cost linear however long an utterance is.
    """

    def __init__(self, width: int, reach: int) -> None:
        super().__init__()
        self.reach = reach
        self.weight = nn.Parameter(torch.full((width,), 1 / width))

    def forward(self, states: Tensor, ranges: Tensor) -> Tensor:
        """states (slots, width); ranges (slots, 2), each slot's rows, never decreasing -> (slots, width)."""
        count = len(states)
        # Neighbouring slots read nearly the same rows, so each chunk of them gathers those once.
        rows = torch.arange(count + -count % _CHUNK, device=states.device).clamp(max=count - 1)
        groups = rows.view(-1, _CHUNK).split(_CHUNKS_AT_ONCE)
        return torch.cat([self._attend(states, ranges, chunks) for chunks in groups])[:count]

    def _attend(self, states: Tensor, ranges: Tensor, rows: Tensor) -> Tensor:
        first = torch.maximum(ranges[rows, 0], rows - self.reach)
        end = torch.minimum(ranges[rows, 1], rows + self.reach + 1)
        span = int((end[:, -1] - first[:, 0]).max())
        read = first[:, :1] + torch.arange(span, device=states.device)
        keys = states[read.clamp(max=len(states) - 1)]
        scores = (states[rows] * self.weight) @ keys.transpose(1, 2)
        outside = (read[:, None] < first[..., None]) | (read[:, None] >= end[..., None])
        return (scores.masked_fill(outside, MASKED).softmax(-1) @ keys).flatten(0, 1)
