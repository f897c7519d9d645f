"""Docs that are read once and thrown away, as those of `rewrite` and LiveChat are."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation.docs import doc_of, make_doc
from .segmenter import Segmenter


def passing_doc(nlp: Language, record: Any) -> Doc:
    """As `make_doc`, but its words stay out of `nlp.vocab`, unless another's component may look there."""
    is_all_ours = all(factory.startswith("disc_") for factory in nlp.pipe_factories.values())
    if is_all_ours and isinstance(nlp.tokenizer, Segmenter) and not nlp.vocab.vectors_length:
        return doc_of(record, nlp.tokenizer.in_scratch_vocab)
    return make_doc(nlp, record)
