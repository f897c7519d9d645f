"""spacy-disc.Joint.v1: any spaCy encoder under the layers of DiscProReco."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d

from ..conversation import store
from ..layers.joint import JointNetwork
from ..layers.pair_features import PAIR_FEATURES
from ..layers.structure import Structure
from .excerpts import TOKENS_AT_ONCE, Reach, excerpts
from .loss import UNLABELLED, gold_columns
from .rows import SpokenRows
from .structure import build_structure
from .wrapping import module_of, set_module, to_tensor, wrap_module

# The paper removes 13 types, "punctuation" and those "irrelevant to referent description", and lists none.
# These are 13 of that kind from Universal Dependencies, then their CLEAR and Chinese Treebank names.
IGNORED_DEPENDENCIES = (
    *("punct", "discourse", "discourse:sp", "dep", "cc", "mark", "mark:adv", "mark:rel", "case", "clf"),
    *("goeswith", "reparandum", "orphan"),
    *("intj", "meta", "preconj", "etc", "mark:clf", "aux:asp"),
)


class JointLogits(NamedTuple):
    """Logits, or their gradients, in the shapes of `JointNetwork.forward`."""

    pronouns: Any
    arcs: Any
    relations: Any


class JointOutput(NamedTuple):
    logits: JointLogits
    structure: Structure[numpy.ndarray]


@registry.architectures("spacy-disc.Joint.v1")
def build_joint_model(
    encoder: Model[list[Doc], list[Floats2d]],
    width: int = 128,
    arc_width: int = 128,
    relation_width: int = 64,
    window_before: int = 5,
    window_after: int = 2,
    syntax_layers: int = 1,
    ignored_dependencies: Sequence[str] = IGNORED_DEPENDENCIES,
    discourse_layers: int = 1,
    fusion: bool = True,
    referent_attention: bool = True,
    attention_reach: int = 256,
    pair_features: Sequence[str] = tuple(PAIR_FEATURES),
    residual: bool = True,
    mixed_precision: bool = False,
) -> Model[list[Doc], JointOutput]:
    """The settings are described in docs/model.md."""
    if unknown := set(pair_features) - set(PAIR_FEATURES):
        raise ValueError(f"pair_features takes {', '.join(PAIR_FEATURES)}, not {', '.join(unknown)}")
    if min(window_before, window_after, syntax_layers, discourse_layers, attention_reach) < 0:
        raise ValueError("a window, a reach or a number of layers cannot be negative")
    settings = {
        "width": width,
        "arc_width": arc_width,
        "relation_width": relation_width,
        "syntax_layers": syntax_layers,
        "discourse_layers": discourse_layers,
        "fusion": fusion,
        "referent_attention": referent_attention,
        "attention_reach": attention_reach,
        "pair_features": list(pair_features),
        "residual": residual,
    }
    ignored = ignored_dependencies if syntax_layers else None
    structure = partial(
        build_structure, before=window_before, after=window_after, ignored_dependencies=ignored
    )
    network = wrap_module(JointNetwork, mixed_precision)
    cutting = {}  # an encoder that does not declare its blocks may read anything, so it gets whole Docs
    if "blocks" in encoder.attrs:
        size, overlap = encoder.attrs["blocks"]
        spread = discourse_layers * window_before + size - 1
        reach = Reach(window_before + 1 + spread, window_after + spread, size - overlap)
        # As a function, since Thinc would save a plain value and then prefer it to the config's.
        cutting["cut_excerpts"] = partial(excerpts, reach=reach)
    return Model(
        "disc_joint",
        _forward,
        init=partial(_initialize, settings),
        layers=[encoder, network],
        refs={"encoder": encoder, "network": network},
        dims={"nI": None},
        attrs={
            "build_structure": structure,
            **cutting,
            "pronoun_classes": 1,
            "relations": 1,
            "learn_from_examples": _fit_prior,
        },
    )


def _initialize(settings: dict[str, Any], model: Model, X: list[Doc], Y: Any = None) -> None:
    encoder = model.get_ref("encoder")
    encoder.initialize(X=X)
    # Listeners and wrapped transformers do not all report their width, so it is measured.
    model.set_dim("nI", encoder.predict(X[:1])[0].shape[1])
    sizes = {name: model.attrs[name] for name in ("pronoun_classes", "relations")}
    set_module(model.get_ref("network"), JointNetwork, inputs=model.get_dim("nI"), **sizes, **settings)


def _fit_prior(model: Model, examples: Sequence[Example]) -> None:
    docs = [example.predicted for example in examples]
    structure = model.attrs["build_structure"](docs, SpokenRows(model.ops, docs).bounds)
    columns = gold_columns(examples, structure)
    prior, rows = module_of(model.get_ref("network")).prior, columns != UNLABELLED
    if prior is not None and rows.any():
        prior.fit(
            *(to_tensor(array[rows]) for array in (structure.pair_features, structure.allowed, columns))
        )


def _forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[JointOutput, Callable]:
    if not model.has_dim("nI"):
        raise ValueError("disc_joint has no weights yet: call nlp.initialize(), or load a trained pipeline")
    if is_train or "cut_excerpts" not in model.attrs or sum(map(len, docs)) <= 2 * TOKENS_AT_ONCE:
        return _forward_whole(model, docs, is_train)
    parts = [logits for doc in docs for logits in _predict_in_excerpts(model, doc)]
    logits = JointLogits(*map(model.ops.xp.concatenate, zip(*parts, strict=True)))
    structure = model.attrs["build_structure"](docs, SpokenRows(model.ops, docs).bounds)
    return JointOutput(logits, structure), lambda _: []


def _predict_in_excerpts(model: Model, doc: Doc) -> Iterator[JointLogits]:
    if len(doc) <= TOKENS_AT_ONCE:
        if store.utterances_of(doc):
            yield _forward_whole(model, [doc], False)[0].logits
        return
    for excerpt, wanted in model.attrs["cut_excerpts"](doc):
        (pronouns, arcs, relations), structure = _forward_whole(model, [excerpt], False)[0]
        slots = numpy.append(0, numpy.cumsum(structure.lengths + 1))
        yield JointLogits(pronouns[slots[wanted.start] : slots[wanted.stop]], arcs[wanted], relations[wanted])


def _forward_whole(model: Model, docs: list[Doc], is_train: bool) -> tuple[JointOutput, Callable]:
    rows = SpokenRows(model.ops, docs)
    structure = model.attrs["build_structure"](docs, rows.bounds)
    states, backprop_encoder = model.get_ref("encoder")(docs, is_train)
    inputs = rows.gather(states, model.get_dim("nI")), structure.map(to_tensor)
    logits, backprop_network = model.get_ref("network")(inputs, is_train)

    def backprop(gradients: JointLogits) -> Any:
        return backprop_encoder(rows.scatter(backprop_network(gradients)))

    return JointOutput(JointLogits(*logits), structure), backprop
