"""A vocab for Docs that never reach the caller, so that a service does not keep every word that it meets.

spaCy's own `memory_zone` would free the words of other threads' Docs too.
"""

from collections.abc import Iterable

from spacy.vocab import Vocab

_MOST_WORDS = 10_000


class ScratchVocab:
    """Gives words the attributes that `model` would, and always knows `strings`. A full vocab is dropped."""

    def __init__(self, model: Vocab, strings: Iterable[str] = ()) -> None:
        self._model, self._strings = model, list(strings)
        self._vocab: Vocab | None = None

    def current(self) -> Vocab:
        if (vocab := self._vocab) is None or len(vocab) > _MOST_WORDS:
            getters = self._model.lex_attr_getters  # type: ignore[attr-defined]
            vocab = self._vocab = Vocab(
                lex_attr_getters=getters, strings=self._strings, lookups=self._model.lookups
            )
        return vocab
