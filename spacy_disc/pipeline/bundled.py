"""disc_bundled: the links, pronouns and antecedents of a bundled pipeline, for any Chinese Doc.

The bundled model knows only its own words and parse. So it reads a copy of the conversation, and its labels,
which are by character offset, are written into the Doc. That keeps the Doc's tokens, tags and entities.
"""

import sys
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc
from spacy.util import minibatch

from .. import pretrained
from ..conversation import store
from ..conversation.extensions import register_extensions
from .passing import passing_doc
from .references import keep_entities_whole

_RULES = ["disc_resolver", "disc_inserter"]


class BundledJoint(Pipe):
    """Stands where `disc_joint` would. `threshold` is as for that, and None keeps the model's own."""

    def __init__(self, name: str, model: str, threshold: float | None) -> None:
        if model not in pretrained.NAMES:
            raise ValueError(f"disc_bundled's model is {' or '.join(pretrained.NAMES)}, not {model}")
        self.name = name
        config = {} if threshold is None else {"components.disc_joint.threshold": threshold}
        self.inner = pretrained.load(model, exclude=_RULES, config=config)
        self.inner.max_length = sys.maxsize  # the outer pipeline has its own limit

    def __call__(self, doc: Doc) -> Doc:
        """Label one conversation in place.

        doc (Doc): A Doc with utterances. It needs no parse.
        RETURNS (Doc): The same Doc.
        """
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 32) -> Iterator[Doc]:
        """Label conversations in batches.

        stream (Iterable[Doc]): Docs with utterances.
        batch_size (int): How many Docs the bundled pipeline reads at once.
        YIELDS (Doc): The same Docs, in order.
        """
        for docs in minibatch(stream, size=batch_size):
            copies = [passing_doc(self.inner, store.record_of(doc)) for doc in docs]
            for doc, copy in zip(docs, self.inner.pipe(copies, batch_size=batch_size), strict=True):
                store.attach(doc, store.record_of(copy), store.starts_of(doc))
                keep_entities_whole(doc)
                yield doc


@cache
def _syntax() -> Language:
    nlp = pretrained.load("zh_fast", exclude=["disc_joint", *_RULES])
    nlp.max_length = sys.maxsize
    return nlp


def parsed_copy(doc: Doc) -> Doc:
    """The same conversation with the bundled parse, for a Chinese pipeline that has no parser."""
    return _syntax()(passing_doc(_syntax(), store.record_of(doc)))


@Language.factory(
    "disc_bundled",
    requires=["doc._.utterances"],
    assigns=[
        "doc._.dropped_pronouns",
        "doc._.discourse_arcs",
        "span._.discourse_head",
        "span._.discourse_relation",
    ],
    default_config={"model": "zh_fast", "threshold": None},
)
def make_bundled_joint(nlp: Language, name: str, model: str, threshold: float | None) -> Any:
    """Create disc_bundled, which does the work of disc_joint whatever the tokenizer and parser.

    It goes after the components that set entities, and cannot be trained.

    nlp (Language): The pipeline.
    name (str): The component's name in it.
    model (str): "zh_fast" or "zh_accurate". It is loaded at once.
    threshold (float | None): As for disc_joint. None keeps the model's own.
    RETURNS (BundledJoint): The component.
    """
    register_extensions()
    return BundledJoint(name, model, threshold)
