"""The gated graph convolution over syntax (paper, section 3.2)."""

import torch
from torch import Tensor, nn

SELF, FROM_HEAD, FROM_DEPENDENT = range(3)


class SynGCN(nn.Module):
    """One layer (section 3.2). A token sums gated messages from itself, its head and its dependents.

    Each of the three directions has its own weights and gate. Dependency labels are not read.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.transforms = nn.ModuleList(nn.Linear(width, width) for _ in range(3))
        self.gates = nn.Linear(width, 3)

    def forward(self, states: Tensor, edges: Tensor) -> Tensor:
        """states (tokens, width), edges (edges, 2) as head and dependent -> (tokens, width)."""
        heads, dependents = edges.unbind(1)
        gates = torch.sigmoid(self.gates(states))
        sent = [gates[:, kind, None] * transform(states) for kind, transform in enumerate(self.transforms)]
        received = sent[SELF].index_add(0, dependents, sent[FROM_HEAD][heads])
        return torch.relu(received.index_add(0, heads, sent[FROM_DEPENDENT][dependents]))
