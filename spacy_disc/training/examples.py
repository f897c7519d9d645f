"""Labelled conversations as parsed Docs and as spaCy Examples."""

from collections.abc import Iterable, Iterator

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..conversation import store
from ..conversation.docs import make_doc
from ..conversation.record import Conversation, without_labels


def parsed_docs(nlp: Language, records: Iterable[Conversation]) -> Iterator[Doc]:
    """Gold Docs, run through the components that give a parse, even while training has them disabled."""
    docs: Iterator[Doc] = (make_doc(nlp, record) for record in records)
    syntax = [
        index
        for index, name in enumerate(nlp.component_names)
        if {"token.dep", "token.tag"} & set(nlp.get_pipe_meta(name).assigns)
    ]
    for _, component in nlp.components[: max(syntax, default=-1) + 1]:
        docs = component.pipe(docs, batch_size=64) if hasattr(component, "pipe") else map(component, docs)
    return docs


def to_example(gold: Doc) -> Example:
    """The model's side keeps the tokens and the parse, and has no labels."""
    predicted = gold.copy()
    store.attach(predicted, without_labels(store.record_of(gold)), store.starts_of(gold))
    return Example(predicted, gold)
