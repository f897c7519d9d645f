"""An arc score from the pair features alone, which is added to the biaffine one.

Four links in five go to the previous utterance, and a biaffine scorer left to itself learns little else.
This layer takes seconds to fit before training begins, and leaves it only the cases that need meaning.
"""

from collections.abc import Collection

import torch
from torch import Tensor, nn

from .biaffine import MASKED
from .pair_features import PairEmbedding

_EPOCHS, _BATCH_SIZE, _LEARN_RATE = 3, 128, 0.005


class LinkPrior(nn.Module):
    """A small MLP over the pair features of these `groups`. It is not in the paper."""

    def __init__(self, groups: Collection[str]) -> None:
        super().__init__()
        self.score = nn.Sequential(
            PairEmbedding(groups, 48), nn.ReLU(), nn.Linear(48, 32), nn.ReLU(), nn.Linear(32, 1)
        )

    def forward(self, features: Tensor) -> Tensor:
        """features (utterances, columns, all features) -> (utterances, columns)."""
        return self.score(features).squeeze(-1)

    def fit(self, features: Tensor, allowed: Tensor, gold_columns: Tensor) -> None:
        """Trains it alone, on features, allowed (utterances, columns) and gold_columns (utterances,)."""
        optimizer = torch.optim.Adam(self.parameters())
        for epoch in range(_EPOCHS):
            optimizer.param_groups[0]["lr"] = _LEARN_RATE / (1 + epoch) ** 2
            for rows in torch.randperm(len(features)).split(_BATCH_SIZE):
                scores = self(features[rows]).masked_fill(~allowed[rows], MASKED)
                nn.functional.cross_entropy(scores, gold_columns[rows]).backward()
                optimizer.step()
                optimizer.zero_grad()
