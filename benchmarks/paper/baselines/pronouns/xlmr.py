"""Word inputs from a frozen XLM-R, which reads the whole conversation."""

import math
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy
import torch
from torch import Tensor, nn

from spacy_disc.layers.int8 import cpu_has
from spacy_disc.models.slots import Slots

from .tagger import Columns

XLMR = "FacebookAI/xlm-roberta-base"
_LAYERS = 8  # the top layers serve the masked-word task, and transfer less well without fine-tuning
_WIDTH = 256
_SAMPLE = 200  # conversations, for the mean and the spread


@cache
def _pretrained(name: str) -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer  # slow, and the other baselines do without

    dtype = torch.bfloat16 if cpu_has("avx512_bf16") or cpu_has("amx_tile") else torch.float32
    # Loading draws random numbers, and happens for the first seed only.
    with torch.random.fork_rng():
        model = AutoModel.from_pretrained(name, dtype=dtype).eval()
    model.encoder.layer = model.encoder.layer[:_LAYERS]
    return AutoTokenizer.from_pretrained(name), model


@cache
@torch.no_grad()
def _states(name: str, texts: tuple[str, ...], sizes: tuple[int, ...]) -> Tensor:
    """Each slot's mean state over its `sizes` characters. Cached, so that further seeds cost nothing."""
    tokenizer, model = _pretrained(name)
    encoded = tokenizer(list(texts), add_special_tokens=False, return_offsets_mapping=True, verbose=False)
    pieces: list[int] = []
    # A piece can span two words, so they meet by character. An utterance's end is its separator.
    piece_of_character: list[int] = []
    for text, ids, offsets in zip(texts, encoded["input_ids"], encoded["offset_mapping"], strict=True):
        found = numpy.searchsorted([start for start, _ in offsets], numpy.arange(len(text)), side="right")
        piece_of_character += (len(pieces) + numpy.append((found - 1).clip(0), len(ids))).tolist()
        pieces += [*ids, tokenizer.sep_token_id]
    windows = torch.tensor(pieces).tensor_split(math.ceil(len(pieces) / (tokenizer.model_max_length - 1)))
    opening = torch.tensor([tokenizer.cls_token_id])
    states = torch.cat([model(torch.cat([opening, each])[None]).last_hidden_state[0, 1:] for each in windows])
    by_character = states[piece_of_character].float()
    return torch.segment_reduce(by_character, "mean", lengths=torch.tensor(sizes)).half()


def slot_states(name: str, slots: Slots) -> Tensor:
    places = slots.places()
    sizes = numpy.where(slots.is_end, 1, numpy.diff(places, append=0))
    # From each utterance's first token, in case no token starts at its first character.
    firsts = places[numpy.append(True, slots.is_end[:-1])]
    text = slots.doc.text
    texts = tuple(text[first:end] for first, end in zip(firsts, places[slots.is_end], strict=True))
    return _states(name, texts, tuple(sizes.tolist()))


class FrozenStates(nn.Module):
    def __init__(self, train: Sequence[Slots], name: str) -> None:
        super().__init__()
        self._name = name
        # A few of XLM-R's dimensions are huge, and would drown the rest.
        sample = [self.read(slots)["state"] for slots in train[:: len(train) // _SAMPLE + 1]]
        self._spread, self._mean = torch.std_mean(torch.cat(sample).float(), dim=0)
        self.project = nn.Sequential(nn.Dropout(0.1), nn.Linear(len(self._mean), _WIDTH))
        self.width = _WIDTH

    def read(self, slots: Slots) -> Columns:
        return {"state": slot_states(self._name, slots)}

    def forward(self, columns: Columns) -> Tensor:
        return self.project((columns["state"].float() - self._mean) / (self._spread + 1e-4))
