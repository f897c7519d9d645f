"""BERT over blocks of utterances with a [MASK] in each likely slot, read out as one state a token."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from .bert import SHAPE_MULTIPLE, AdaptedLinear, BertLayer, Norm, add_tensor, within_sequences
from .int8 import cpu_has, has_integer_products
from .pooling import mean_pool

SPEAKER_NUMBERS = 8  # 0 is "not known"; later speakers of a block share the last number
SLOT_FEATURE_BITS = 17
_PIECES_AT_ONCE = 2048


@dataclass
class ClozeBatch:
    """The sequences are end to end. A piece lies in several where blocks overlap, and is read from one."""

    inputs: Tensor  # (positions, 4) piece id, position, turn parity, speaker number
    lengths: list[int]  # positions in each sequence
    first: Tensor  # (tokens,) the position of the token's [MASK], else of its first piece
    following: Tensor  # (tokens,) the position of the piece after the token
    pieces: Tensor  # (sum of piece_counts,) the positions of the tokens' own pieces
    piece_counts: Tensor  # (tokens,)


class ClozeNetwork(nn.Module):
    """The cloze encoder's BERT, with an embedding for who speaks. It is not in the paper.

    A token's state is made from its [MASK] or first piece, the mean of its own pieces, and the piece after
    it. `slot_weights` belong to the linear model that places the masks, and are here to be saved.
    """

    words: Tensor
    positions: Tensor
    slot_weights: Tensor

    def __init__(
        self,
        *,
        vocabulary: Sequence[str],
        hidden: int,
        max_positions: int,
        head_width: int,
        shapes: Sequence[Sequence[int]],
        rank: int,
        width: int,
    ) -> None:
        """`shapes` has each layer's heads and units."""
        super().__init__()
        self.use_bfloat16 = False
        self.looks_ahead = True  # training turns it off at times, for what a live chat can see
        self.piece_ids = {piece: number for number, piece in enumerate(vocabulary)}
        add_tensor(self, "words", torch.zeros(len(vocabulary), hidden), frozen=rank > 0)
        add_tensor(self, "positions", torch.zeros(max_positions, hidden), frozen=rank > 0)
        self.turns = nn.Parameter(torch.zeros(2, hidden))
        self.speakers = nn.Parameter(torch.zeros(SPEAKER_NUMBERS, hidden))
        self.input_norm = Norm(hidden)
        self.layers = nn.ModuleList(
            BertLayer(hidden, head_width, heads, units, rank) for heads, units in shapes
        )
        self.output = nn.Linear(3 * hidden, width)
        self.output_norm = nn.LayerNorm(width)
        self.register_buffer("slot_weights", torch.zeros(1 << SLOT_FEATURE_BITS, dtype=torch.int8))

    def use_low_precision(self) -> None:
        """bfloat16 states and 8-bit products, each where this CPU has instructions for it."""
        self.use_bfloat16 = cpu_has("vnni") and (cpu_has("avx512_bf16") or cpu_has("amx_tile"))
        for module in self.modules():
            if isinstance(module, AdaptedLinear):
                module.use_integers = has_integer_products()

    @property
    def dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.use_bfloat16 and self.turns.is_cpu else torch.float32

    def forward(self, batch: ClozeBatch) -> Tensor:
        """batch.inputs (positions, 4) -> (tokens, width)."""
        groups = _groups(batch.lengths)
        inputs = batch.inputs.split(list(map(sum, groups)))
        # Projected before the gather, so that a long conversation never holds BERT's wide states.
        parts = [self.project(self._encode(*group)) for group in zip(inputs, groups, strict=True)]
        return self.read_out(torch.cat(parts), batch)

    def embed(self, inputs: Tensor) -> Tensor:
        """(positions, 4), as in ClozeBatch -> (positions, hidden)"""
        tables = (self.words, self.positions, self.turns, self.speakers)
        words, positions, turns, speakers = map(nn.functional.embedding, inputs.unbind(1), tables)
        return self.input_norm(words + positions + turns + speakers).to(self.dtype)

    def project(self, states: Tensor) -> Tensor:
        """(positions, hidden) -> (positions, 3 × width): as a token's first, own and following piece."""
        weights = self.output.weight.to(states.dtype).chunk(3, dim=1)
        return torch.cat([states @ weight.T for weight in weights], dim=1)

    def read_out(self, projected: Tensor, batch: ClozeBatch) -> Tensor:
        """(positions, 3 × width) -> (tokens, width)"""
        first, own, following = projected.chunk(3, dim=1)
        total = mean_pool(own[batch.pieces].float(), batch.piece_counts) + self.output.bias
        return self.output_norm(total + first[batch.first] + following[batch.following])

    def no_later_utterance(self, inputs: Tensor) -> Tensor:
        """The attention mask under which one sequence's pieces see their own and earlier utterances."""
        is_end = inputs[:, 0] == self.piece_ids["[SEP]"]
        utterance = is_end.cumsum(0) - is_end.long()
        return utterance[:, None] >= utterance

    def _encode(self, inputs: Tensor, lengths: Sequence[int]) -> Tensor:
        count, padding = len(inputs), -len(inputs) % SHAPE_MULTIPLE
        if padding:  # as a last sequence
            inputs, lengths = nn.functional.pad(inputs, (0, 0, 0, padding)), [*lengths, padding]
        masks = [] if self.looks_ahead else list(map(self.no_later_utterance, inputs.split(list(lengths))))
        states, attend = self.embed(inputs), within_sequences(lengths, masks)
        for layer in self.layers:
            states = layer(states, attend)
        return states[:count]


def _groups(lengths: Sequence[int]) -> list[list[int]]:
    groups: list[list[int]] = [[]]
    for length in lengths:
        if sum(groups[-1]) >= _PIECES_AT_ONCE:
            groups.append([])
        groups[-1].append(length)
    return groups
