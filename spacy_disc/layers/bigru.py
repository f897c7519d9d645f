"""The paper's sequence encoder (section 3.1)."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence


class BiGRU(nn.Module):
    def __init__(self, *, inputs: int, width: int, depth: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.0)
        self.gru = nn.GRU(inputs, width // 2, num_layers=depth, bidirectional=True)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        """vectors (sum of lengths, inputs), read one utterance at a time -> (sum of lengths, width)."""
        if not len(vectors):
            return vectors.new_zeros(0, 2 * self.gru.hidden_size) + vectors.sum()
        vectors = self.dropout(vectors)
        # Packed straight from the flat rows: padding would cost utterances × the longest of them.
        owners = torch.repeat_interleave(lengths)
        steps = torch.arange(len(vectors), device=vectors.device) - (lengths.cumsum(0) - lengths)[owners]
        ranks = lengths.argsort(descending=True, stable=True).argsort()
        orders = (torch.stack([steps, lengths[owners] - 1 - steps]) * len(lengths) + ranks[owners]).argsort()
        sizes, places = torch.bincount(steps).cpu(), orders.argsort()
        if not vectors.is_cpu:
            return self.gru(PackedSequence(vectors[orders[0]], sizes))[0].data[places[0]]
        weights = self.gru.all_weights
        for directions in zip(weights[::2], weights[1::2], strict=True):
            states = _read(vectors[orders], sizes.tolist(), *map(torch.stack, zip(*directions, strict=True)))
            vectors = torch.cat([each[place] for each, place in zip(states, places, strict=True)], dim=1)
        return vectors


def _read(packed: Tensor, sizes: list[int], *weights: Tensor) -> Tensor:
    """Both directions of a layer at once: packed (2, rows, inputs) -> (2, rows, hidden).

    On a CPU nn.GRU trains at half this speed, as it fills a gradient for all rows at each step.
    """
    input_weight, state_weight, input_bias, state_bias = weights
    state_weight, state_bias = state_weight.mT, state_bias[:, None]
    states = [packed.new_zeros(2, sizes[0], state_weight.shape[1])]
    for step in torch.baddbmm(input_bias[:, None], packed, input_weight.mT).split(sizes, dim=1):
        state = states[-1][:, : step.shape[1]]
        reset, keep, new = step.chunk(3, dim=2)
        old_reset, old_keep, old = torch.baddbmm(state_bias, state, state_weight).chunk(3, dim=2)
        candidate = torch.tanh(new + torch.sigmoid(reset + old_reset) * old)
        states.append(torch.lerp(candidate, state, torch.sigmoid(keep + old_keep)))
    return torch.cat(states[1:], dim=1)
