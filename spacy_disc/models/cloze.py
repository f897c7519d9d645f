"""spacy-disc.ClozeEncoder.v1: asks a masked language model what stands in each likely slot."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal

import torch
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d

from ..layers.cloze import ClozeNetwork
from .base_encoder import base_settings, copy_base_weights
from .blocks import check_block
from .cloze_batch import Reading, build_cloze_batch
from .slots import fit_slot_weights
from .spoken_rows import SpokenRows
from .wrapping import module_of, set_module, wrap_module


@registry.architectures("spacy-disc.ClozeEncoder.v1")
def build_cloze_encoder(
    name: str,
    revision: str | None = None,
    adapter_rank: int = 0,
    width: int = 256,
    block_size: int = 16,
    block_overlap: int = 4,
    mask_above: float = 0.06,
    cpu_precision: Literal["auto", "float32"] = "auto",
    mixed_precision: bool = False,
    spell_out: bool = False,
) -> Model[list[Doc], list[Floats2d]]:
    """Build an encoder in which a BERT reads the conversation with a [MASK] in each likely slot.

    name (str): The base BERT: a name on the Hugging Face hub, or a folder. A folder in the variable
        SPACY_DISC_BASE_ENCODER takes its place.
    revision (str | None): Its revision on the hub.
    adapter_rank (int): Above 0, the base is frozen and not saved, and adapters of this rank learn. At 0
        every weight learns and is saved.
    width (int): Of the output.
    block_size (int): How many utterances are read together.
    block_overlap (int): How many of them repeat the end of the block before.
    mask_above (float): The probability above which a slot gets a [MASK].
    cpu_precision (str): "auto" uses 8-bit products and bfloat16 states where the CPU has instructions for
        them. "float32" uses neither.
    mixed_precision (bool): Use mixed precision, on CUDA only.
    spell_out (bool): Cut an unknown Latin word into word pieces, as an English BERT needs. Otherwise it
        gets its first and last letter.
    RETURNS (Model[list[Doc], list[Floats2d]]): Gives one row a token, with zeros outside the utterances.
    """
    check_block(block_size, block_overlap)
    build = partial(_build_network, name, revision, cpu_precision == "auto")
    return Model(
        "cloze",
        _encode,
        init=partial(_initialize, name, revision, cpu_precision == "auto", adapter_rank),
        layers=[wrap_module(build, mixed_precision)],
        dims={"nO": width},
        attrs={"reading": Reading(block_size, block_overlap, mask_above, spell_out)},
    )


def reading_of(encoder: Model) -> Reading | None:
    """None for any other encoder."""
    return encoder.attrs.get("reading")


def network_of(encoder: Model) -> ClozeNetwork:
    """The PyTorch module inside a cloze encoder."""
    return module_of(encoder.layers[0])


def _build_network(name: str, revision: str | None, low_precision: bool, **settings: Any) -> ClozeNetwork:
    # With a rank, only the adapters are saved.
    return _prepare(name, revision, low_precision, ClozeNetwork(**settings), copies_base=settings["rank"] > 0)


def _prepare(
    name: str, revision: str | None, low_precision: bool, network: ClozeNetwork, copies_base: bool
) -> ClozeNetwork:
    if low_precision:
        network.use_low_precision()
    if copies_base:
        copy_base_weights(network, name, revision)
    return network


def _initialize(
    name: str,
    revision: str | None,
    low_precision: bool,
    rank: int,
    model: Model,
    X: Any = None,
    Y: Any = None,
) -> None:
    settings = {**base_settings(name, revision), "rank": rank, "width": model.get_dim("nO")}
    network = set_module(model.layers[0], ClozeNetwork, **settings)
    _prepare(name, revision, low_precision, network, copies_base=True)


def fit_slots(model: Model, examples: Iterable[Example]) -> None:
    """Learns which slots deserve a [MASK]."""
    weights = fit_slot_weights((example.predicted, example.reference) for example in examples)
    # With no pronoun labels, no slot gets a [MASK].
    slot_weights = network_of(model).slot_weights
    slot_weights.copy_(torch.tensor(-127) if weights is None else torch.from_numpy(weights))


def _encode(model: Model, docs: list[Doc], is_train: bool) -> tuple[list[Floats2d], Callable]:
    rows = SpokenRows(model.ops, docs)
    batch = build_cloze_batch(docs, network_of(model), model.attrs["reading"])
    states, backprop_network = model.layers[0]((None, batch), is_train)

    def backprop(gradients: list[Floats2d]) -> list:
        backprop_network(rows.gather(gradients, model.get_dim("nO")))
        return []

    return rows.scatter(states), backprop
