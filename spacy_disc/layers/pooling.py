"""From tokens to utterances (paper, section 3.3)."""

import torch
from torch import Tensor


def mean_pool(states: Tensor, lengths: Tensor) -> Tensor:
    """states (sum of lengths, width) -> the mean of each run, (runs, width). An empty run gives zeros."""
    sums = states.new_zeros(len(lengths), states.shape[1])
    return sums.index_add(0, torch.repeat_interleave(lengths), states) / lengths.clamp(min=1)[:, None]
