"""Where an utterance needs a phrase put in, or words replaced, to stand alone."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .biaffine import MASKED
from .outputs import EditLogits
from .pooling import mean_pool

NO_EDIT, INSERTION = 0, 1  # class 1 + n replaces n tokens
MAX_REPLACED = 8
_HIDDEN, _PAIR_WIDTH = 256, 64
_NO_EDIT_LEAD = 5.0  # most slots have none, and the model need not spend its first steps on that


class EditPlaces(nn.Module):
    """The stand-alone head, which is not in the paper. It finds the places; the pointer finds the words."""

    def __init__(self, slot_width: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.0)
        self.slot = nn.Linear(slot_width, _HIDDEN)
        self.parts = nn.Linear(_HIDDEN, 2 + 2 * _PAIR_WIDTH)
        self.parts.bias.data[NO_EDIT] = _NO_EDIT_LEAD
        self.lengths = nn.Parameter(torch.zeros(MAX_REPLACED, _PAIR_WIDTH))
        self.replacement = nn.Linear(_PAIR_WIDTH, 1)
        self.needs = nn.Linear(2 * _HIDDEN, 2)

    def forward(self, slots: Tensor, counts: Tensor) -> EditLogits:
        """slots (sum of counts, slot_width), counts (utterances,) of slots in each.

        -> places (slots, 2 + MAX_REPLACED) and needs (utterances, 2).
        """
        hidden = functional.gelu(self.slot(self.dropout(slots)))
        plain, opens, closes = self.parts(hidden).split([2, _PAIR_WIDTH, _PAIR_WIDTH], dim=1)
        owner = torch.repeat_interleave(counts)
        lasts = torch.arange(len(slots), device=slots.device)[:, None] + torch.arange(
            MAX_REPLACED, device=slots.device
        )
        pairs = opens[:, None] + closes[lasts.clamp(max=len(slots) - 1)] + self.lengths
        replacements = self.replacement(functional.relu(pairs))[..., 0]
        replacements = replacements.masked_fill(lasts >= (counts.cumsum(0) - 1)[owner, None], MASKED)
        strongest = hidden.new_zeros(len(counts), _HIDDEN).scatter_reduce(
            0, owner[:, None].expand_as(hidden), hidden, "amax", include_self=False
        )
        needs = self.needs(torch.cat([strongest, mean_pool(hidden, counts)], dim=1))
        return EditLogits(torch.cat([plain, replacements], dim=1), needs)
