"""The paper's encoder: word vectors, or any spaCy embedding layer, into a BiGRU over each utterance."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy
from spacy.ml import FeatureExtractor
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import HashEmbed, Model, chain, concatenate, with_array
from thinc.types import Floats2d

from ..layers.bigru import BiGRU
from .spoken_rows import SpokenRows
from .wrapping import set_module, to_tensor, wrap_module

Encoder = Model[list[Doc], list[Floats2d]]


@registry.architectures("spacy-disc.BiGRUEncoder.v1")
def build_bigru_encoder(embed: Encoder, width: int = 128, depth: int = 1) -> Encoder:
    """Build the paper's encoder, a BiGRU that reads each utterance alone.

    embed (Model[list[Doc], list[Floats2d]]): Any spaCy embedding layer, or spacy-disc.VectorEmbed.v1.
    width (int): Of the output. It counts both directions together, so it must be even.
    depth (int): The number of GRU layers.
    RETURNS (Model[list[Doc], list[Floats2d]]): Gives one row a token, with zeros outside the utterances.
    """
    if width % 2:
        raise ValueError(f"a BiGRU's width is shared by two directions, so it cannot be {width}")
    layers = [embed, wrap_module(BiGRU, mixed_precision=False)]
    return Model(
        "bigru", _encode, init=partial(_initialize, depth), layers=layers, dims={"nI": None, "nO": width}
    )


def _initialize(depth: int, model: Model, X: list[Doc], Y: Any = None) -> None:
    embed, gru = model.layers
    embed.initialize(X=X)
    model.set_dim("nI", embed.predict(X[:1])[0].shape[1])
    set_module(gru, BiGRU, inputs=model.get_dim("nI"), width=model.get_dim("nO"), depth=depth)


def _encode(model: Model, docs: list[Doc], is_train: bool) -> tuple[list[Floats2d], Callable]:
    embed, gru = model.layers
    rows = SpokenRows(model.ops, docs)
    vectors, backprop_embed = embed(docs, is_train)
    states, backprop_gru = gru((rows.gather(vectors, model.get_dim("nI")), to_tensor(rows.lengths)), is_train)

    def backprop(gradients: list[Floats2d]) -> Any:
        return backprop_embed(rows.scatter(backprop_gru(rows.gather(gradients, model.get_dim("nO")))))

    return rows.scatter(states), backprop


@registry.architectures("spacy-disc.VectorEmbed.v1")
def build_vector_embed(length: float | None = None, learned_width: int = 0, rows: int = 20000) -> Encoder:
    """Build a layer that looks up the word vectors of `[initialize] vectors`, which stay as they are.

    length (float | None): Scale each vector to this length. Long ones saturate a GRU's gates.
    learned_width (int): Above 0, a learned embedding of this width stands beside each vector.
    rows (int): Of that embedding's table, into which words are hashed.
    RETURNS (Model[list[Doc], list[Floats2d]]): Gives one row a token. A word with no vector has zeros for it.
    """
    vectors: Encoder = Model("vectors", partial(_look_up_vectors, length))
    if not learned_width:
        return vectors
    table: Model = with_array(HashEmbed(learned_width, rows, column=0, seed=0))
    return concatenate(vectors, chain(FeatureExtractor(["NORM"]), table))


def _look_up_vectors(
    length: float | None, model: Model, docs: list[Doc], is_train: bool
) -> tuple[list[Floats2d], Callable]:
    vectors, xp = docs[0].vocab.vectors, model.ops.xp
    if not vectors.size or vectors.mode != "default":
        raise ValueError("spacy-disc.VectorEmbed.v1 needs a table of word vectors: set [initialize] vectors")
    table = model.ops.asarray2f(vectors.data)
    found = [xp.asarray(vectors.find(keys=doc.to_array(vectors.attr)), numpy.int64) for doc in docs]
    rows = [table[each] * (each >= 0)[:, None] for each in found]
    if length is not None:
        rows = [length * each / xp.linalg.norm(each, axis=1, keepdims=True).clip(min=1e-8) for each in rows]
    return rows, lambda _: []
