"""An arc score for tangled chat. It compares an utterance with each candidate head word by word, sees their
times and @names, and weighs each candidate against the others, so that a new thread wins where none fits.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .biaffine import MASKED
from .pair_features import PAIR_FEATURES, THREAD_FEATURES, PairEmbedding
from .pooling import mean_pool
from .structure import Structure

_HIDDEN, _VIEWS, _VIEW_WIDTH = 128, 4, 24
_TOKENS_READ = 24  # of an utterance, word by word; all of them count in its mean


class LinkReader(nn.Module):
    """Its score is added to the biaffine arc score. It is not in the paper."""

    def __init__(self, token_width: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.0)
        self.words = nn.Linear(token_width, _VIEWS * _VIEW_WIDTH)
        self.sides = nn.Linear(token_width, 4 * _HIDDEN)
        self.root = nn.Parameter(torch.zeros(2 * _HIDDEN))
        self.plain = PairEmbedding(PAIR_FEATURES, _HIDDEN)
        self.timing = nn.EmbeddingBag(sum(THREAD_FEATURES), _HIDDEN, mode="sum")
        nn.init.normal_(self.timing.weight, std=0.3)
        self.likeness = nn.Linear(2 * _VIEWS, _HIDDEN)
        self.compare = nn.Linear(2 * _HIDDEN, _HIDDEN)
        self.output = nn.Linear(_HIDDEN, 1)
        nn.init.zeros_(self.output.weight)

    def forward(self, tokens: Tensor, structure: Structure[Tensor]) -> Tensor:
        """tokens (sum of lengths, token_width) -> (utterances, columns)."""
        candidates = structure.candidates
        own, theirs = self.sides(self.dropout(mean_pool(tokens, structure.lengths))).chunk(2, dim=1)
        # NO_CANDIDATE is -1, so it picks the root's row.
        their_sum, their_product = torch.cat([theirs, self.root[None].to(theirs.dtype)])[candidates].chunk(
            2, 2
        )
        own_sum, own_product = own[:, None].chunk(2, dim=2)
        offsets = functional.pad(candidates.new_tensor(THREAD_FEATURES).cumsum(0)[:-1], (1, 0))
        timing = self.timing((structure.thread_features + offsets).flatten(0, 1)).unflatten(
            0, candidates.shape
        )
        facts = (
            self.plain(structure.pair_features) + timing + self.likeness(self._likeness(tokens, structure))
        )
        pairs = functional.gelu(facts + own_sum + their_sum + own_product * their_product)
        rivals = pairs.masked_fill(~structure.allowed[..., None], MASKED).amax(1, keepdim=True)
        compared = functional.gelu(self.compare(torch.cat([pairs, rivals.expand_as(pairs)], dim=2)))
        return self.output(pairs + compared)[..., 0]

    def _likeness(self, tokens: Tensor, structure: Structure[Tensor]) -> Tensor:
        """How well each word finds a match in the candidate, at best and on average, in several views."""
        lengths, candidates = structure.lengths, structure.candidates
        places = torch.arange(int(lengths.max().clamp(max=_TOKENS_READ - 1)) + 1, device=tokens.device)
        rows = torch.where(places < lengths[:, None], (lengths.cumsum(0) - lengths)[:, None] + places, -1)
        views = functional.normalize(self.words(tokens).unflatten(1, (_VIEWS, -1)), dim=2)
        # Row -1 is all zeros, for the padding and for the root.
        words = functional.pad(functional.pad(views, (0, 0, 0, 0, 0, 1))[rows], (0, 0, 0, 0, 0, 0, 0, 1))
        matches = torch.einsum("uivd,ucjvd->ucvij", words[:-1], words[candidates]).amax(4)
        counted = lengths.clamp(1, _TOKENS_READ)[:, None, None]
        return 4 * torch.cat([matches.amax(3), matches.sum(3) / counted], dim=2)
