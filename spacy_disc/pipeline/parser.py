"""disc_parser: spaCy's own tagger and parser, run on each utterance alone and in simplified script."""

import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy
import spacy
import srsly
from spacy.language import Language
from spacy.parts_of_speech import IDS
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab
from thinc.api import Config

from .. import pretrained
from ..conversation.extensions import register_extensions
from ..conversation.script import fold
from .syntax import ASSIGNS, COLUMNS, UtteranceSyntax

# The Chinese Treebank's tags under their universal parts of speech.
_TAGS = {
    "ADJ": "JJ",
    "ADP": "P",
    "ADV": "AD",
    "AUX": "BA LB SB",
    "CCONJ": "CC",
    "DET": "DT",
    "INTJ": "IJ ON",
    "NOUN": "NN NT",
    "NUM": "CD OD M",
    "PART": "AS DEC DEG DER DEV ETC LC MSP SP",
    "PRON": "PN",
    "PROPN": "NR",
    "PUNCT": "PU",
    "SCONJ": "CS",
    "VERB": "VA VC VE VV",
}
_POS_OF_TAG = {tag: IDS[pos] for pos, tags in _TAGS.items() for tag in tags.split()}
_BATCH_SIZE = 256
_first_use = threading.Lock()


def parser_input(vocab: Vocab, words: Sequence[str]) -> Doc:
    """In chat a space does a comma's work, so the parser is shown a comma."""
    shown = ["，" if word.isspace() else fold(word) for word in words]
    return Doc(vocab, words=shown, spaces=[False] * len(shown))


class UtteranceParser(UtteranceSyntax):
    """Uses the bundled tagger and parser unless a saved pipeline brings its own."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._loaded: Language | None = None

    @property
    def _inner(self) -> Language:
        if self._loaded is None:
            with _first_use:
                if self._loaded is None:
                    self.from_disk(pretrained.FAST / "parser")
        assert self._loaded is not None
        return self._loaded

    def analyse(self, utterances: Sequence[Span]) -> Iterator[numpy.ndarray]:
        if not utterances:
            return
        inner, strings = self._inner, utterances[0].doc.vocab.strings
        for label in (label for labels in inner.pipe_labels.values() for label in labels):
            strings.add(label)
        pos_of_tag = {strings[tag]: pos for tag, pos in _POS_OF_TAG.items()}
        space = (IDS["SPACE"], strings.add("_SP"))
        words = [[token.text for token in utterance] for utterance in utterances]
        parsed = inner.pipe((parser_input(inner.vocab, each) for each in words), batch_size=_BATCH_SIZE)
        for originals, doc in zip(words, parsed, strict=True):
            table = doc.to_array(COLUMNS)
            table[:, 2:] = [
                space if word.isspace() else (pos_of_tag.get(tag, IDS["X"]), tag)
                for word, tag in zip(originals, table[:, 3].tolist(), strict=True)
            ]
            yield table

    def memory_zone(self, mem: Any = None) -> AbstractContextManager:
        """`nlp.memory_zone` calls this, and so frees the inner vocab's new words too."""
        return self._inner.memory_zone(mem)

    # The inner vocab is left out: it holds nothing but the words that happened to be parsed.
    def to_disk(self, path: str | Path, *, exclude: Collection[str] = ()) -> None:
        self._inner.to_disk(path, exclude=["vocab"])

    def from_disk(self, path: str | Path, *, exclude: Collection[str] = ()) -> "UtteranceParser":
        self._loaded = spacy.load(Path(path), exclude=["vocab"])
        return self

    def to_bytes(self, *, exclude: Collection[str] = ()) -> bytes:
        return srsly.msgpack_dumps([self._inner.config.to_str(), self._inner.to_bytes(exclude=["vocab"])])

    def from_bytes(self, data: bytes, *, exclude: Collection[str] = ()) -> "UtteranceParser":
        config, weights = srsly.msgpack_loads(data)
        blank = spacy.util.load_model_from_config(Config().from_str(config))
        self._loaded = blank.from_bytes(weights, exclude=["vocab"])
        return self


@Language.factory("disc_parser", requires=["doc._.utterances"], assigns=ASSIGNS)
def make_utterance_parser(nlp: Language, name: str) -> UtteranceParser:
    register_extensions()
    return UtteranceParser(name)
