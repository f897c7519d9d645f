"""The multi-relational graph convolution over the predicted discourse graph (paper, section 3.4)."""

import torch
from torch import Tensor, nn

from .structure import NO_CANDIDATE


class RelGCN(nn.Module):
    """As in CompGCN, with a self-loop and inverse edges, which the paper's equation leaves out."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.from_head = nn.Linear(width, width, bias=False)
        self.from_dependent = nn.Linear(width, width, bias=False)
        self.from_self = nn.Linear(width, width, bias=False)
        self.self_relation = nn.Parameter(torch.ones(width))

    def forward(self, states: Tensor, relations: Tensor, candidates: Tensor, weights: Tensor) -> Tensor:
        """states (utterances, width) -> the same shape.

        relations (2, labels, width): each label's state, then its inverse's.
        weights (utterances, columns, labels): P(arc) × P(label) for each of `candidates`.
        """
        weights = weights * (candidates != NO_CANDIDATE)[..., None]  # the root sends and takes nothing
        heads = candidates.clamp(min=0)
        # The composition is a product, so the sum over labels can be taken first.
        downward = (states[heads] * (weights @ relations[0])).sum(1)
        sent_up = (states[:, None] * (weights @ relations[1])).flatten(0, 1)
        upward = sent_up.new_zeros(states.shape).index_add(0, heads.flatten(), sent_up)
        own = self.from_self(states * self.self_relation)
        return torch.tanh(own + self.from_head(downward) + self.from_dependent(upward))
