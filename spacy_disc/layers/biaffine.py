"""Biaffine scores for arcs and their labels (paper, section 3.3; Dozat and Manning 2017)."""

from collections.abc import Collection

import torch
from torch import Tensor, nn

from .pair_features import PairEmbedding

MASKED = -1e4  # as good as minus infinity, and finite in half precision


class Biaffine(nn.Module):
    """Scores each utterance against its candidate heads.

    An arc's score is head·U·dependent + head·u. With `labelled`, the dependent has a linear term and
    each label a bias too. The pair features are not in the paper: they are added inside the head's MLP.
    """

    def __init__(
        self, width: int, hidden: int, outputs: int, *, labelled: bool, features: Collection[str] = ()
    ) -> None:
        super().__init__()
        self.root = nn.Parameter(torch.zeros(width))
        self.head = nn.Linear(width, hidden)
        self.dependent = nn.Linear(width, hidden)
        self.features = PairEmbedding(features, hidden) if features else None
        self.bilinear = nn.Parameter(torch.zeros(outputs, hidden, hidden))
        self.head_term = nn.Linear(hidden, outputs, bias=False)
        self.dependent_term = nn.Linear(hidden, outputs) if labelled else None
        self.dropout = nn.Dropout(0.0)

    def forward(self, states: Tensor, candidates: Tensor, pair_features: Tensor) -> Tensor:
        """states (utterances, width), candidates (utterances, columns) -> (utterances, columns, outputs)."""
        # NO_CANDIDATE is -1, so it picks the root's row. All such columns but the first get masked.
        heads = self.head(torch.cat([states, self.root[None].to(states.dtype)]))[candidates]
        return self.score(states, heads, pair_features)

    def score(self, states: Tensor, heads: Tensor, pair_features: Tensor) -> Tensor:
        """As `forward`, for heads (utterances, columns, hidden) that have been through `self.head`."""
        if self.features is not None:
            heads = heads + self.features(pair_features)
        heads = torch.relu(heads)
        dependents = self.dropout(torch.relu(self.dependent(states)))
        # U is stored times √hidden: unscaled, one optimiser step moves this term far more than the others.
        projected = torch.einsum("ohd,ud->uho", self.bilinear, dependents) / dependents.shape[1] ** 0.5
        scores = heads @ projected + self.head_term(heads)
        return scores if self.dependent_term is None else scores + self.dependent_term(dependents)[:, None]

    def output_parameters(self) -> list[Tensor]:
        """Those that have a row for each output."""
        terms = filter(None, (self.head_term, self.dependent_term))
        return [self.bilinear, *(parameter for term in terms for parameter in term.parameters())]
