"""spacy-disc.Joint.v1: any spaCy encoder under the layers of DiscProReco."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry
from thinc.api import Model, torch2xp
from thinc.types import Floats2d
from torch import Tensor

from ..conversation import store
from ..layers.network import JointNetwork
from ..layers.outputs import JointLogits
from ..layers.pair_features import PAIR_FEATURES
from ..layers.pointer import UTTERANCES_BACK
from ..layers.structure import Structure
from .cloze import fit_slots, reading_of
from .excerpts import TOKENS_AT_ONCE, Reach, excerpts
from .loss import UNLABELLED, gold_columns
from .spoken_rows import SpokenRows
from .structure import build_structure
from .wrapping import module_of, set_module, to_tensor, wrap_module

# The paper removes 13 types, "punctuation" and those "irrelevant to referent description", and lists none.
# These are 13 of that kind from Universal Dependencies, then their CLEAR and Chinese Treebank names.
IGNORED_DEPENDENCIES = (
    *("punct", "discourse", "discourse:sp", "dep", "cc", "mark", "mark:adv", "mark:rel", "case", "clf"),
    *("goeswith", "reparandum", "orphan"),
    *("intj", "meta", "preconj", "etc", "mark:clf", "aux:asp"),
)


@dataclass(frozen=True)
class Layout:
    """How the model reads a batch. Thinc cannot save such a value, so the config's settings always hold."""

    before: int
    after: int
    ignored_dependencies: Sequence[str] | None
    threads: bool
    reach: Reach | None  # an encoder that does not declare its blocks may read anything, and gets whole Docs

    def structure(self, docs: Sequence[Doc]) -> Structure[numpy.ndarray]:
        return build_structure(
            docs,
            [store.token_bounds(doc) for doc in docs],
            before=self.before,
            after=self.after,
            ignored_dependencies=self.ignored_dependencies,
            threads=self.threads,
        )


def layout_of(model: Model) -> Layout:
    """The windows and reach that a spacy-disc.Joint.v1 model was configured with."""
    return model.attrs["layout"]


class JointOutput(NamedTuple):
    """A batch's scores, and the structure that tells which slots and candidate heads they are for."""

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
    pointer: bool = False,
    standalone: bool = False,
    link_reader: bool = False,
) -> Model[list[Doc], JointOutput]:
    """Build the model of disc_joint: DiscProReco (Yang et al. 2021) and three optional heads.

    encoder (Model[list[Doc], list[Floats2d]]): Any spaCy layer that gives one row a token.
    width (int): Of the token and utterance states.
    arc_width (int): Of the arc scorer's MLPs.
    relation_width (int): Of the relation scorer's MLPs.
    window_before (int): How many utterances back a head may lie, and the referent attention reads. A given
        `reply_to` may lie further.
    window_after (int): How many utterances ahead the attention reads.
    syntax_layers (int): SynGCN layers. 0 switches it off.
    ignored_dependencies (Sequence[str]): The labels of the edges that SynGCN leaves out.
    discourse_layers (int): RelGCN layers. 0 switches it off.
    fusion (bool): Mix each slot's state with its utterance's discourse state.
    referent_attention (bool): Let each slot attend to the words in the window.
    attention_reach (int): The most slots that it reads to each side.
    pair_features (Sequence[str]): Which facts about an utterance and a candidate head the scorers see: any
        of "distance", "speaker", "addressee", "turns" and "words".
    residual (bool): Add each layer's output to its input and normalise it. The paper replaces the input.
    mixed_precision (bool): Use mixed precision, on CUDA only.
    pointer (bool): Add the head that finds third persons' antecedents.
    standalone (bool): Add the head that finds stand-alone edits. It needs `pointer`.
    link_reader (bool): Add the arc score for tangled chat, and choose a thread before a head in it.
    RETURNS (Model[list[Doc], JointOutput]): The model, which has no weights until it is initialized or
        loaded.
    """
    if unknown := set(pair_features) - set(PAIR_FEATURES):
        raise ValueError(f"pair_features takes {', '.join(PAIR_FEATURES)}, not {', '.join(unknown)}")
    if min(window_before, window_after, syntax_layers, discourse_layers, attention_reach) < 0:
        raise ValueError("a window, a reach or a number of layers cannot be negative")
    if standalone and not pointer:
        raise ValueError("standalone copies what the pointer chooses, so it needs pointer = true")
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
        "pointer": pointer,
        "standalone": standalone,
        "link_reader": link_reader,
    }
    network = wrap_module(JointNetwork, mixed_precision)
    reach = None
    if reading := reading_of(encoder):
        size, overlap = reading.block_size, reading.block_overlap
        spread = discourse_layers * window_before + size - 1
        back = max(window_before + 1 + spread, pointer * (UTTERANCES_BACK + size - 1))
        reach = Reach(back, window_after + spread, size - overlap)
    ignored = ignored_dependencies if syntax_layers else None
    return Model(
        "disc_joint",
        _forward,
        init=partial(_initialize, settings),
        layers=[encoder, network],
        refs={"encoder": encoder, "network": network},
        dims={"nI": None},
        attrs={
            "layout": Layout(window_before, window_after, ignored, link_reader, reach),
            "pronoun_classes": 1,
            "relations": 1,
        },
    )


def _initialize(settings: dict[str, Any], model: Model, X: list[Doc], Y: Any = None) -> None:
    encoder = model.get_ref("encoder")
    encoder.initialize(X=X)
    # Listeners and wrapped transformers do not all report their width, so it is measured.
    model.set_dim("nI", encoder.predict(X[:1])[0].shape[1])
    sizes = {name: model.attrs[name] for name in ("pronoun_classes", "relations")}
    set_module(model.get_ref("network"), JointNetwork, inputs=model.get_dim("nI"), **sizes, **settings)


def fit_priors(model: Model, examples: Sequence[Example]) -> None:
    """The two small models that are fitted before training begins: of likely slots, and of likely heads."""
    for encoder in filter(reading_of, model.walk()):
        fit_slots(encoder, examples)
    docs = [example.predicted for example in examples]
    structure = layout_of(model).structure(docs)
    columns = gold_columns(examples, structure)
    prior, rows = module_of(model.get_ref("network")).prior, columns != UNLABELLED
    if prior is not None and rows.any():
        prior.fit(
            *(to_tensor(array[rows]) for array in (structure.pair_features, structure.allowed, columns))
        )


def parts_of(model: Model, docs: list[Doc]) -> Iterator[tuple[list[Doc], slice]]:
    """Batches of bounded size that give the results of the whole, and which utterances of each are wanted."""
    reach = layout_of(model).reach
    if reach is None or sum(map(len, docs)) <= 2 * TOKENS_AT_ONCE:
        yield docs, slice(0, sum(len(store.utterances_of(doc)) for doc in docs))
        return
    for doc in docs:
        if len(doc) > TOKENS_AT_ONCE:
            yield from (([excerpt], wanted) for excerpt, wanted in excerpts(doc, reach))
        elif count := len(store.utterances_of(doc)):
            yield [doc], slice(0, count)


def predict_from(model: Model, doc: Doc, states: Tensor) -> JointOutput:
    """Without the encoder, whose `states` (the utterances' tokens, width) are given."""
    structure = layout_of(model).structure([doc])
    inputs = torch2xp(states), structure.map(to_tensor)
    return JointOutput(model.get_ref("network").predict(inputs), structure)


def _forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[JointOutput, Callable]:
    if not model.has_dim("nI"):
        raise ValueError("disc_joint has no weights yet: call nlp.initialize(), or load a trained pipeline")
    rows, structure = SpokenRows(model.ops, docs), layout_of(model).structure(docs)
    states, backprop_encoder = model.get_ref("encoder")(docs, is_train)
    inputs = rows.gather(states, model.get_dim("nI")), structure.map(to_tensor)
    logits, backprop_network = model.get_ref("network")(inputs, is_train)

    def backprop(gradients: JointLogits) -> Any:
        return backprop_encoder(rows.scatter(backprop_network(gradients)))

    return JointOutput(logits, structure), backprop
