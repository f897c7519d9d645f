"""Docs that are read once and thrown away, as those of `rewrite` and LiveChat are."""

from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation.docs import doc_of
from ..conversation.errors import InputError
from .segmenter import Segmenter


def passing_doc(nlp: Language, record: Any) -> Doc:
    """As `make_doc`, but its words stay out of `nlp.vocab`, unless another's component may look there."""

    def tokenize(text: str) -> Doc:
        if len(text) > nlp.max_length:
            raise InputError(f"{len(text):,} characters are more than nlp.max_length, {nlp.max_length:,}")
        if is_all_ours and isinstance(nlp.tokenizer, Segmenter) and not nlp.vocab.vectors_length:
            return nlp.tokenizer.in_scratch_vocab(text)
        return nlp.make_doc(text)

    is_all_ours = all(factory.startswith("disc_") for factory in nlp.pipe_factories.values())
    return doc_of(record, tokenize)
