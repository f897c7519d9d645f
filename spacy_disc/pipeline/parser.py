"""disc_parser: spaCy's own tagger and parser, run on each utterance alone and in simplified script."""

import threading
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

import numpy
import spacy
import srsly
from spacy.language import Language
from spacy.parts_of_speech import IDS
from spacy.strings import get_string_id
from spacy.tokens import Doc, Span
from spacy.vocab import Vocab
from thinc.api import Config

from .. import pretrained
from ..conversation.extensions import register_extensions
from ..conversation.script import fold
from .scratch import ScratchVocab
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
_POS_OF_TAG = {get_string_id(tag): IDS[pos] for pos, tags in _TAGS.items() for tag in tags.split()}
_SPACE = IDS["SPACE"], get_string_id("_SP")
_BATCH_SIZE = 256
_first_use = threading.Lock()

Parses = dict[tuple[str, ...], numpy.ndarray]  # by an utterance's words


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

    def __call__(self, doc: Doc, *, known: Parses | None = None) -> Doc:
        """Tag and parse each utterance of one Doc.

        doc (Doc): A Doc with utterances, in the bundled segmenter's words.
        known (Parses | None): A cache. It has the parses of the last Doc that it came with, and is left
            with this one's.
        RETURNS (Doc): The same Doc.
        """
        return self._parse([doc], partial(self.analyse, known=known))[0]

    def analyse(self, utterances: Sequence[Span], known: Parses | None = None) -> list[numpy.ndarray]:
        """Tag and parse utterances. Those with the same words are parsed once.

        utterances (Sequence[Span]): Utterances of one vocab, none of them empty.
        known (Parses | None): As for `__call__`.
        RETURNS (list[numpy.ndarray]): For each, an array of shape (tokens, COLUMNS).
        """
        if not utterances:
            return []
        inner, strings = self._inner, utterances[0].doc.vocab.strings
        for label in (*self._labels, "_SP"):
            strings.add(label)
        words = [tuple(token.text for token in utterance) for utterance in utterances]
        parses: Parses = {each: known[each] for each in words if known and each in known}
        new = [each for each in dict.fromkeys(words) if each not in parses]
        inputs = (parser_input(self._scratch.current(), each) for each in new)
        for originals, doc in zip(new, inner.pipe(inputs, batch_size=_BATCH_SIZE), strict=True):
            table = parses[originals] = doc.to_array(COLUMNS)
            table[:, 2:] = [
                _SPACE if word.isspace() else (_POS_OF_TAG.get(tag, IDS["X"]), tag)
                for word, tag in zip(originals, table[:, 3].tolist(), strict=True)
            ]
        if known is not None:
            known.clear()
            known.update(parses)
        return [parses[each] for each in words]

    def _use(self, inner: Language) -> "UtteranceParser":
        self._labels = [label for labels in inner.pipe_labels.values() for label in labels]
        self._scratch, self._loaded = ScratchVocab(inner.vocab, inner.vocab.strings), inner
        return self

    # The inner vocab is left out, since it holds nothing.
    def to_disk(self, path: str | Path, *, exclude: Collection[str] = ()) -> None:
        """Save the tagger and parser.

        path (str | Path): A folder, which gets a spaCy pipeline without a vocab.
        exclude (Collection[str]): Not used.
        """
        self._inner.to_disk(path, exclude=["vocab"])

    def from_disk(self, path: str | Path, *, exclude: Collection[str] = ()) -> "UtteranceParser":
        """Load a tagger and parser in place of the bundled ones.

        path (str | Path): A folder as `to_disk` writes it.
        exclude (Collection[str]): Not used.
        RETURNS (UtteranceParser): This component.
        """
        return self._use(spacy.load(Path(path), exclude=["vocab"]))

    def to_bytes(self, *, exclude: Collection[str] = ()) -> bytes:
        """Serialize the tagger and parser.

        exclude (Collection[str]): Not used.
        RETURNS (bytes): Their config and weights.
        """
        return srsly.msgpack_dumps([self._inner.config.to_str(), self._inner.to_bytes(exclude=["vocab"])])

    def from_bytes(self, data: bytes, *, exclude: Collection[str] = ()) -> "UtteranceParser":
        """Load a tagger and parser in place of the bundled ones.

        data (bytes): From `to_bytes`.
        exclude (Collection[str]): Not used.
        RETURNS (UtteranceParser): This component.
        """
        config, weights = srsly.msgpack_loads(data)
        blank = spacy.util.load_model_from_config(Config().from_str(config))
        return self._use(blank.from_bytes(weights, exclude=["vocab"]))


@Language.factory("disc_parser", requires=["doc._.utterances"], assigns=ASSIGNS)
def make_utterance_parser(nlp: Language, name: str) -> UtteranceParser:
    """Create disc_parser, the bundled Chinese tagger and parser. It has no settings.

    It goes after disc_utterances, and expects the words of spacy-disc.Segmenter.v1.

    nlp (Language): The pipeline.
    name (str): The component's name in it.
    RETURNS (UtteranceParser): The component, which loads its weights on first use.
    """
    register_extensions()
    return UtteranceParser(name)
