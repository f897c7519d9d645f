"""The cloze encoder on a conversation that grows, so that each turn costs one utterance and not a window.

An utterance is encoded once, seeing those before it in its block, whose keys and values are kept. Its states
depend on the conversation alone, so a new stream that catches up gives the same ones.
"""

from functools import partial

import torch
from spacy.tokens import Doc
from torch import Tensor
from torch.nn import functional

from ..conversation import store
from ..layers.bert import attention
from ..layers.cloze import ClozeBatch, ClozeNetwork
from .cloze_batch import Pieces, Reading

_ROW_MULTIPLE = 8  # a kernel is compiled for each new shape


class ClozeStream:
    """Utterances are known by their place in the conversation. No block is longer than `window`."""

    def __init__(self, network: ClozeNetwork, reading: Reading, window: int) -> None:
        self._network, self._reading = network, reading
        self._size = min(reading.block_size, window)
        self._overlap = min(reading.block_overlap, self._size // 2)
        self._next = 0
        self._states: dict[int, Tensor] = {}  # of each utterance's tokens
        self._keys_and_values: dict[int, Tensor] = {}  # each layer's, for the newest sequence
        self._projected: list[Tensor] = []  # for each sequence of the newest block

    def _block(self, place: int) -> tuple[int, int]:
        """The first utterance of the block that this one is read from, and the first that is new there."""
        stride = self._size - self._overlap
        start = max(place - self._overlap, 0) // stride * stride
        return start, start + self._overlap if start else 0

    def start_for(self, wanted: int) -> int:
        """Where the next Doc must begin at the latest, if states are wanted from this utterance on."""
        return self._block(max(wanted, self._next))[0]

    @torch.no_grad()
    def read(self, doc: Doc, first: int) -> None:
        """`doc` is parsed, and holds the utterances from `first` on."""
        pieces = Pieces(doc, self._network, self._reading)
        bounds = store.token_bounds(doc).tolist()
        for place in range(max(self._next, first), first + len(bounds)):
            start, new = self._block(place)
            if start < first:
                continue
            if place == new:
                self._projected = []
            batch = pieces.batch([(start - first, new - first, place + 1 - first)])
            tokens = self._network.read_out(self._extend(batch), batch)
            begin, end = bounds[place - first]
            self._states[place], self._next = tokens[len(tokens) - (end - begin) :].clone(), place + 1
        self._states = {place: states for place, states in self._states.items() if place >= first}

    def encode(self, doc: Doc, first: int) -> Tensor:
        """As `read`, -> (the tokens of the Doc's utterances, width)"""
        self.read(doc, first)
        return torch.cat([self._states[place] for place in range(first, self._next)])

    def _extend(self, batch: ClozeBatch) -> Tensor:
        """The batch is the last one with more positions at its end. -> what `project` gives for all."""
        for number, inputs in enumerate(batch.inputs.split(batch.lengths)):
            if number == len(self._projected):
                self._keys_and_values = {}
                self._projected.append(self._run(inputs, 0))
            elif (done := len(self._projected[number])) < len(inputs):
                self._projected[number] = torch.cat([self._projected[number], self._run(inputs, done)])
        return torch.cat(self._projected)

    def _run(self, inputs: Tensor, done: int) -> Tensor:
        mask = self._network.no_later_utterance(inputs)[done:]
        states = self._network.embed(functional.pad(inputs[done:], (0, 0, 0, -len(mask) % _ROW_MULTIPLE)))
        for depth, layer in enumerate(self._network.layers):
            states = layer(states, partial(self._attend, depth, mask))
        return self._network.project(states)[: len(mask)]

    def _attend(self, depth: int, mask: Tensor, projected: Tensor) -> Tensor:
        parts = projected[: len(mask)].permute(1, 2, 0, 3)
        earlier = self._keys_and_values.get(depth, parts[1:, :, :0])
        keys, values = self._keys_and_values[depth] = torch.cat([earlier, parts[1:]], dim=2)
        attended = attention(parts[0], keys, values, mask=mask)
        return functional.pad(attended, (0, 0, 0, 0, 0, len(projected) - len(mask)))
