"""From Docs to the sequences that the cloze encoder reads.

Three numberings meet here. For the utterances 票买了 and 好, with one likely slot:

    slots      票 | 买        | 了 | end   | 好 | end       one before each token, and one at each end
    pieces     票 | [MASK] 买 | 了 | [SEP] | 好 | [SEP]     each slot's, end to end through the Doc
    positions  [CLS], then the pieces of one block; [CLS], then those of the next, which overlaps it

A piece in an overlap has two positions. It is read from the first, where it has the most before it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy
import torch
from spacy.tokens import Doc

from ..conversation import store
from ..layers.cloze import SPEAKER_NUMBERS, ClozeBatch, ClozeNetwork
from . import hashed_logistic
from .blocks import overlapping
from .pair_features import speaker_numbers
from .slots import Slots, slot_features
from .spoken_rows import concatenated_ranges
from .wrapping import to_tensor

_UNIT = re.compile(r"[a-z0-9]+|.", re.DOTALL)
_MAX_PIECES = 6  # of one token; a URL or a row of exclamation marks says no more in its rest
_NOTHING = -1
# bert-base-chinese has no piece for these.
_STAND_INS = {" ": "，", "“": '"', "”": '"', "‘": "'", "’": "'", "…": "。", "—": "-"}

Block = tuple[int, int, int]  # its first utterance, the first that no earlier block holds, and its end


@dataclass(frozen=True)
class Reading:
    """How the encoder reads a Doc: the settings of spacy-disc.ClozeEncoder.v1 that need no weights."""

    block_size: int
    block_overlap: int
    mask_above: float
    spell_out: bool = False


def word_pieces(word: str, ids: Mapping[str, int], spell_out: bool = False) -> list[int]:
    """A piece for each character. A Latin word or number that has no piece gets two, or is spelled out."""
    pieces = []
    for unit in _UNIT.findall(" " if word.isspace() else word[:64]):
        if unit in ids or len(unit) == 1:
            pieces.append(unit if unit in ids else _STAND_INS.get(unit, unit))
        else:
            pieces += _longest_pieces(unit, ids) if spell_out else [unit[0], "##" + unit[-1]]
    return [ids.get(piece, ids["[UNK]"]) for piece in pieces[:_MAX_PIECES]] or [ids["[SEP]"]]


def _longest_pieces(word: str, ids: Mapping[str, int]) -> Iterator[str]:
    """WordPiece's greedy match."""
    prefix = ""
    while word:
        size = next((size for size in range(len(word), 1, -1) if prefix + word[:size] in ids), 1)
        yield prefix + word[:size]
        prefix, word = "##", word[size:]


def _slot_pieces(slots: Slots, network: ClozeNetwork, reading: Reading) -> numpy.ndarray:
    """A row for each slot: perhaps a [MASK], then its token's pieces or the [SEP] of an end."""
    types, inverse = slots.word_types()
    table = numpy.full((len(types), 1 + _MAX_PIECES), _NOTHING)
    for row, word in zip(table, types, strict=True):
        pieces = word_pieces(word, network.piece_ids, reading.spell_out)
        row[1 : 1 + len(pieces)] = pieces
    table = table[inverse]
    scores = hashed_logistic.logits(network.slot_weights.cpu().numpy(), slot_features(slots))
    table[1 / (1 + numpy.exp(-scores)) > reading.mask_above, 0] = network.piece_ids["[MASK]"]
    return table


class Pieces:
    """The pieces of a Doc that has at least one utterance."""

    def __init__(self, doc: Doc, network: ClozeNetwork, reading: Reading) -> None:
        self._slots = slots = Slots(doc)
        table = _slot_pieces(slots, network, reading)
        self._ids = table[table != _NOTHING]
        self._ends = numpy.cumsum((table != _NOTHING).sum(axis=1))  # the piece after each slot's last
        self._starts = numpy.append(0, self._ends[:-1])
        self._counts = (table[:, 1:] != _NOTHING).sum(axis=1)  # without the [MASK]
        self._edges = numpy.append(0, self._ends[slots.is_end])  # each utterance's first piece
        self._speakers = speaker_numbers(store.utterances_of(doc))
        self._opening, self._limit = [network.piece_ids["[CLS]"], 0, 0, 0], len(network.positions) - 1

    def batch(self, blocks: Sequence[Block]) -> ClozeBatch:
        """It reads out the tokens of the blocks' new utterances, which must follow one another."""
        inputs, total, position_of = [], 0, numpy.empty_like(self._ids)
        for first, new, end, marks in self._sequences(blocks):
            body = numpy.column_stack([self._ids[first:end], numpy.arange(1, end - first + 1), marks])
            inputs.append(numpy.vstack([self._opening, body]))
            position_of[new:end] = total + 1 + numpy.arange(new - first, end - first)
            total += len(inputs[-1])
        owners = self._slots.utterance
        tokens = ~self._slots.is_end & (owners >= blocks[0][1]) & (owners < blocks[-1][2])
        starts, ends, counts = self._starts[tokens], self._ends[tokens], self._counts[tokens]
        own = concatenated_ranges(ends - counts, counts)
        readouts = position_of[starts], position_of[ends], position_of[own], counts
        return ClozeBatch(to_tensor(numpy.vstack(inputs)), list(map(len, inputs)), *map(to_tensor, readouts))

    def _sequences(self, blocks: Iterable[Block]) -> Iterator[tuple[int, int, int, numpy.ndarray]]:
        """Each as its first piece, its first new piece, its end, and the turn and speaker of each piece.

        A block is one sequence, unless it is too long for BERT. Then it is cut into several that overlap.
        """
        for start, new, end in blocks:
            present = self._speakers[start:end]
            order = {0: 0}  # speakers are numbered anew in each block
            numbers = [
                min(order.setdefault(each, len(order)), SPEAKER_NUMBERS - 1) for each in present.tolist()
            ]
            turns = numpy.cumsum(numpy.append(False, (present[1:] != present[:-1]) | (present[1:] == 0))) % 2
            marks = numpy.stack([turns, numbers], axis=1).repeat(
                numpy.diff(self._edges[start : end + 1]), axis=0
            )
            base, first_new = self._edges[start], self._edges[new]
            for first, fresh, last in overlapping(len(marks), self._limit, self._limit // 4):
                if base + last > first_new:
                    yield base + first, max(base + fresh, first_new), base + last, marks[first:last]


def build_cloze_batch(docs: Sequence[Doc], network: ClozeNetwork, reading: Reading) -> ClozeBatch:
    """At least one of `docs` must have an utterance."""
    parts, total = [], 0
    for doc in docs:
        if count := len(store.utterances_of(doc)):
            blocks = list(overlapping(count, reading.block_size, reading.block_overlap))
            parts.append(part := Pieces(doc, network, reading).batch(blocks))
            for positions in (part.first, part.following, part.pieces):
                positions += total
            total += len(part.inputs)
    columns = ("first", "following", "pieces", "piece_counts")
    return ClozeBatch(
        torch.cat([part.inputs for part in parts]),
        [length for part in parts for length in part.lengths],
        *(torch.cat([getattr(part, name) for part in parts]) for name in columns),
    )
