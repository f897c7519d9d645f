"""A Chinese word segmenter: one linear decision for each gap between characters.

White space is a token of its own, since a pronoun can be dropped before it as before a comma.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry
from spacy.vocab import Vocab

from .. import pretrained
from ..conversation.script import fold, is_han
from ..models import hashed_logistic
from .scratch import ScratchVocab

_BITS = 20
_SPACE, _HAN, _LETTER, _DIGIT, _SYMBOL, _JOINER = range(1, 7)
# A word cut in two still has a slot at each end, but a slot inside a word is lost: lean towards cutting.
_CUT_ABOVE = -0.5
# A long text is cut in parts, to save memory. They end with a line break, which no feature looks past.
_PART = re.compile(r".{1,20000}[^\n]*\s*", re.DOTALL)


@cache
def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if character.isspace():
        return _SPACE
    if is_han(character):
        return _HAN
    if category[0] == "M" or character == "\u200d" or "\U0001f3fb" <= character <= "\U0001f3ff":
        return _JOINER
    return {"L": _LETTER, "N": _DIGIT}.get(category[0], _SYMBOL)


def _describe(text: str) -> tuple[numpy.ndarray, numpy.ndarray]:
    """Feature indices for the gap before each character, and what a rule says of it: 1 cut, -1 join, or 0."""
    folded = fold(text)
    codes = numpy.frombuffer(folded.encode("utf-32-le"), dtype="uint32")
    kinds = numpy.fromiter(map(_kind, folded), dtype="uint32", count=len(folded))
    before, after = numpy.insert(kinds[:-1], 0, _SPACE), numpy.append(kinds[1:], _SPACE)
    # No feature looks past these, so a speaker's name cannot change how the utterance is cut.
    walls = (kinds == _SPACE) | (codes == ord("："))
    walls |= (codes == ord(":")) & ((before != _DIGIT) | (after != _DIGIT))
    at_wall = walls | numpy.roll(walls, 1)
    runs = numpy.cumsum(at_wall)
    code = {distance: hashed_logistic.neighbours(codes, runs, distance) for distance in range(-3, 3)}
    kind = {distance: hashed_logistic.neighbours(kinds, runs, distance) for distance in range(-2, 2)}
    templates = [
        *([code[i] for i in range(at, at + size)] for size in (1, 2, 3) for at in range(-3, 4 - size)),
        list(kind.values()),
        [kind[-1], code[0]],
        [code[-1], kind[0]],
        [code[-1] == code[0], code[-2] == code[0], code[-1] == code[1]],
    ]
    rules = numpy.zeros(len(codes), dtype="int8")
    rules[(kinds == _SYMBOL) & (before == _HAN) | (kinds == _HAN) & (before == _SYMBOL)] = 1
    # One letter can be part of a word (T恤); more are a word of their own.
    latin = (kinds == _LETTER) & ((before == _LETTER) | (after == _LETTER))
    rules[latin & (before == _HAN) | (kinds == _HAN) & numpy.roll(latin, 1)] = 1
    rules[(kinds == _JOINER) | (numpy.roll(codes, 1) == 0x200D)] = -1
    rules[at_wall] = 1
    rules[(kinds == before) & numpy.isin(kinds, (_SPACE, _LETTER, _DIGIT))] = -1
    rules[0] = 1
    return hashed_logistic.hash_features(templates, _BITS), rules


class Segmenter:
    """Uses the bundled weights until it is given or taught others."""

    def __init__(self, vocab: Vocab) -> None:
        self.vocab, self._scratch = vocab, ScratchVocab(vocab)
        self._weights: numpy.ndarray | None = None

    @property
    def weights(self) -> numpy.ndarray:
        """An int8 weight for each hashed feature. The bundled ones are read on first use."""
        if self._weights is None:
            self.from_disk(pretrained.FAST / "tokenizer")
        assert self._weights is not None
        return self._weights

    def __call__(self, text: str) -> Doc:
        """Cut a text into words.

        text (str): Chinese in either script.
        RETURNS (Doc): Its tokens, of which each run of white space is one.
        """
        return self._doc(self.vocab, text)

    def in_scratch_vocab(self, text: str) -> Doc:
        """As a call, but the words stay out of the pipeline's vocab. For a Doc that is thrown away."""
        return self._doc(self._scratch.current(), text)

    def _doc(self, vocab: Vocab, text: str) -> Doc:
        if not text:
            return Doc(vocab)
        cuts = numpy.concatenate([self._cuts(part) for part in _PART.findall(text)])
        starts = numpy.flatnonzero(cuts).tolist()
        words = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
        return Doc(vocab, words=words, spaces=[False] * len(words))

    def _cuts(self, text: str) -> numpy.ndarray:
        features, rules = _describe(text)
        return numpy.where(rules, rules > 0, hashed_logistic.logits(self.weights, features) > _CUT_ABOVE)

    def fit(self, sentences: Iterable[list[str]]) -> None:
        """Learn new weights in place of the present ones.

        sentences (Iterable[list[str]]): Each as a list of its words.
        """
        words = [word for sentence in sentences for word in (*sentence, "\n")]
        features, rules = _describe("".join(words))
        truth = numpy.zeros(len(rules) + 1)
        truth[numpy.cumsum([len(word) for word in words])] = 1
        free = rules == 0
        self._weights = hashed_logistic.fit(
            features[free], truth[:-1][free], _BITS, epochs=4, learn_rate=0.3, min_count=2
        )

    def to_bytes(self, **_: Any) -> bytes:
        """The weights alone, a byte each."""
        return self.weights.tobytes()

    def from_bytes(self, data: bytes, **_: Any) -> "Segmenter":
        """Take the weights that `to_bytes` gave, and return this segmenter."""
        self._weights = numpy.frombuffer(data, dtype="int8")
        return self

    def to_disk(self, path: str | Path, **_: Any) -> None:
        """Write the weights to `path`, which is one file and not a folder."""
        Path(path).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, **_: Any) -> "Segmenter":
        """Take the weights in the file `path`, and return this segmenter."""
        return self.from_bytes(Path(path).read_bytes())


def _create_segmenter(nlp: Language) -> Segmenter:
    return Segmenter(nlp.vocab)


@registry.tokenizers("spacy-disc.Segmenter.v1")
def configure_segmenter() -> Callable[[Language], Segmenter]:
    """The Chinese tokenizer of the bundled pipelines, for `[nlp.tokenizer]`. It has no settings.

    RETURNS (Callable[[Language], Segmenter]): Makes the segmenter for a pipeline.
    """
    return _create_segmenter
