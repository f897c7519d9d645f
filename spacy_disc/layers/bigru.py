"""The paper's sequence encoder (section 3.1)."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence


class BiGRU(nn.Module):
    """Reads each utterance alone, in both directions. `width` counts the two together."""

    def __init__(self, *, inputs: int, width: int, depth: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.0)
        self.gru = nn.GRU(inputs, width // 2, num_layers=depth, bidirectional=True)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        """vectors (sum of lengths, inputs), read one utterance at a time -> (sum of lengths, width)."""
        if not len(vectors):
            return vectors.new_zeros(0, 2 * self.gru.hidden_size) + vectors.sum()
        # Packed straight from the flat rows: padding would cost utterances × the longest of them.
        owners = torch.repeat_interleave(lengths)
        steps = torch.arange(len(vectors), device=vectors.device) - (lengths.cumsum(0) - lengths)[owners]
        ranks = lengths.argsort(descending=True, stable=True).argsort()
        order = (steps * len(lengths) + ranks[owners]).argsort()
        packed = PackedSequence(self.dropout(vectors)[order], torch.bincount(steps).cpu())
        return self.gru(packed)[0].data[order.argsort()]
