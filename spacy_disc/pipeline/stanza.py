"""disc_stanza: Stanza's tagger and parser, run on each utterance alone and aligned to the Doc's tokens."""

import logging
import os
import re
import textwrap
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, NamedTuple

import numpy
from spacy.language import Language
from spacy.parts_of_speech import IDS
from spacy.tokens import Span
from spacy.util import minibatch
from thinc.api import get_torch_default_device

from ..conversation.errors import InputError
from ..conversation.extensions import register_extensions
from ..conversation.script import fold
from .alignment import Word, align
from .concurrency import use_one_thread_in_workers
from .syntax import ASSIGNS, UtteranceSyntax

_BATCH_SIZE = 1024
# Stanza takes a line break for a space, so it gets one line at a time. A very long line is cut, after a
# sentence or a word if it has one, since the parser's memory grows with the square of a sentence's length.
_PIECE = re.compile(r"\S(?:.{0,500}$|.{0,500}(?:[。！？]|[.!?] )|.{0,500}[， ]|.{500})", re.MULTILINE)
_LINE_BREAK = re.compile("[\r\v\f\x85\u2028\u2029]")
_NEEDED = {"tokenize", "pos", "lemma", "depparse"}
_SIMPLIFIED_CHINESE = ("zh", "zh-hans")
_NO_LABEL = (None, "", "_", "<PAD>", "<UNK>", "<EMPTY>", "<ROOT>")
_FULL_PICKLES = "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"
# Loading and parsing change settings of the whole process, and Stanza does not promise to be thread-safe.
_one_at_a_time = threading.Lock()


class StanzaSettings(NamedTuple):
    """The settings of disc_stanza with their defaults. `make_stanza_parser` describes them."""

    lang: str = "zh-hans"
    model_dir: str | None = None
    package: str = "default"
    processors: str = "tokenize,pos,lemma,depparse"
    use_gpu: bool | None = None
    download: bool = False


class StanzaParser(UtteranceSyntax):
    """Loads its model on first use. It saves nothing: the pipeline's config holds its settings."""

    def __init__(self, name: str, settings: StanzaSettings) -> None:
        self.name = name
        self.settings = settings

    def __reduce__(self) -> tuple[Any, ...]:
        # A loaded Stanza pipeline holds a lock, which cannot be pickled.
        return type(self), (self.name, self.settings)

    @cached_property
    def _stanza(self) -> Any:
        return _load(self.settings)

    def analyse(self, utterances: Sequence[Span]) -> Iterator[numpy.ndarray]:
        """Parse utterances with Stanza, and map its words to their tokens by character offset.

        utterances (Sequence[Span]): Utterances, none of them empty.
        YIELDS (numpy.ndarray): For each, an array of shape (tokens, COLUMNS).
        """
        for batch in minibatch(utterances, size=_BATCH_SIZE):
            pieces = [list(_PIECE.finditer(self._shown(utterance))) for utterance in batch]
            documents = iter(self._documents([piece.group() for each in pieces for piece in each]))
            for utterance, each in zip(batch, pieces, strict=True):
                words: list[Word] = []
                for piece in each:
                    for sentence in next(documents).sentences:
                        words += _words(sentence, offset=piece.start(), first_index=len(words))
                yield _table(utterance, words)

    def _shown(self, utterance: Span) -> str:
        """The text that Stanza reads, with every character at its own offset."""
        lines = _LINE_BREAK.sub("\n", utterance.text).split("\n")
        return "\n".join(map(fold, lines) if self.settings.lang.lower() in _SIMPLIFIED_CHINESE else lines)

    def _documents(self, texts: list[str]) -> list[Any]:
        if not texts:
            return []
        with _one_at_a_time, _hub_access(self.settings.download):
            return self._stanza.bulk_process(texts)


def _words(sentence: Any, offset: int, first_index: int) -> Iterator[Word]:
    for token in sentence.tokens:
        # The words of a multi-word token have no offsets. Unless they spell it out, they share its own.
        spelled_out = len(token.words) > 1 and "".join(word.text for word in token.words) == token.text
        start, end = offset + token.start_char, offset + token.end_char
        for word in token.words:
            if spelled_out:
                end = start + len(word.text)
            head = first_index + word.head - 1 if word.head else None
            dep = "dep" if word.deprel in _NO_LABEL else word.deprel
            pos = word.upos if word.upos in IDS else "X"
            yield Word(start, end, head, dep, pos, pos if word.xpos in _NO_LABEL else word.xpos)
            if spelled_out:
                start = end


def _table(utterance: Span, words: Sequence[Word]) -> numpy.ndarray:
    rows, add = align(utterance, words), utterance.doc.vocab.strings.add
    heads = numpy.array([row.head - index for index, row in enumerate(rows)], dtype="int64")
    labels = numpy.array([(add(row.dep), IDS[row.pos], add(row.tag)) for row in rows], dtype="uint64")
    return numpy.column_stack([heads.astype("uint64"), labels])


def _load(settings: StanzaSettings) -> Any:
    try:
        import spacy_stanza
        from stanza.pipeline.core import PipelineRequirementsException
        from stanza.resources.common import DEFAULT_MODEL_DIR
    except ImportError as error:
        raise InputError('disc_stanza needs spacy-stanza: pip install "spacy-disc[stanza]"') from error

    lang, model_dir, package, processors, use_gpu, download = settings
    folder = str(Path(model_dir or os.environ.get("STANZA_RESOURCES_DIR") or DEFAULT_MODEL_DIR).expanduser())
    device = _device(use_gpu)
    try:
        with _loading():
            # spaCy knows no language "zh-hans", and only Stanza's part of this pipeline is used.
            nlp = spacy_stanza.load_pipeline(
                "xx",
                lang=lang,
                dir=folder,
                package=package,
                processors=processors,
                device=device,
                download_method="reuse_resources" if download else None,
                logging_level="INFO" if download else "CRITICAL",  # INFO shows a download's progress
            )
    except (OSError, ValueError, KeyError, EOFError, UnpicklingError, PipelineRequirementsException) as error:
        raise InputError(_load_failure(settings, folder, error)) from error
    if "depparse" not in nlp.tokenizer.snlp.processors:
        raise InputError(f"disc_stanza needs a parser, and Stanza's {lang} package {package} has none")
    use_one_thread_in_workers()
    return nlp.tokenizer.snlp


def _load_failure(settings: StanzaSettings, folder: str, error: Exception) -> str:
    model = f"Stanza's {settings.lang} model (package {settings.package})"
    reason = textwrap.shorten(str(error), 200)
    if settings.download:
        return f"cannot download or load {model} in {folder}: {reason}"
    problem = f"{model} is not in {folder}"
    if not isinstance(error, FileNotFoundError):
        problem = f"cannot load {model} from {folder}: {reason.rstrip('.')}"
    arguments = f"{settings.lang!r}, {folder!r}, {settings.package!r}, {settings.processors!r}"
    return f'{problem}. Set download = true, or run: python -c "import stanza; stanza.download({arguments})"'


def _device(use_gpu: bool | None) -> str:
    import torch

    if use_gpu and not torch.cuda.is_available():
        raise InputError("disc_stanza has use_gpu = true, but PyTorch finds no CUDA device")
    thinc_device = get_torch_default_device()
    if thinc_device.type == "cuda" and use_gpu is not False:
        return str(thinc_device)
    return "cuda" if use_gpu else "cpu"


@contextmanager
def _loading() -> Iterator[None]:
    """Stanza's files are full pickles, which PyTorch refuses by default. Other files must stay refused."""
    logger = logging.getLogger("stanza")  # a load sets its level for the whole process
    level, before = logger.level, os.environ.get(_FULL_PICKLES)
    os.environ[_FULL_PICKLES] = "1"
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", message=f".*{_FULL_PICKLES}")
            yield
    finally:
        logger.setLevel(level)
        if before is None:
            del os.environ[_FULL_PICKLES]
        else:
            os.environ[_FULL_PICKLES] = before


@contextmanager
def _hub_access(allowed: bool) -> Iterator[None]:
    """Packages with a transformer call the Hugging Face Hub, whatever Stanza's download method is."""
    from huggingface_hub import constants

    offline = constants.HF_HUB_OFFLINE
    constants.HF_HUB_OFFLINE = offline or not allowed
    try:
        yield
    finally:
        constants.HF_HUB_OFFLINE = offline


@Language.factory(
    "disc_stanza", requires=["doc._.utterances"], assigns=ASSIGNS, default_config=StanzaSettings()._asdict()
)
def make_stanza_parser(
    nlp: Language,
    name: str,
    lang: str,
    model_dir: str | None,
    package: str,
    processors: str,
    use_gpu: bool | None,
    download: bool,
) -> StanzaParser:
    """Create disc_stanza, which tags and parses each utterance with Stanza. It needs the `stanza` extra.

    nlp (Language): The pipeline.
    name (str): The component's name in it.
    lang (str): Stanza's language code. For "zh" and "zh-hans", Stanza is shown simplified script.
    model_dir (str | None): The models' folder. By default STANZA_RESOURCES_DIR, else Stanza's own. The
        files are pickles: use only ones that you trust.
    package (str): Stanza's package name.
    processors (str): Joined by commas. They must include tokenize, pos, lemma and depparse.
    use_gpu (bool | None): None follows Thinc.
    download (bool): Fetch missing models on first use.
    RETURNS (StanzaParser): The component, which loads its model on first use.
    """
    register_extensions()
    if missing := _NEEDED - {processor.strip().lower() for processor in processors.split(",")}:
        raise InputError(f"disc_stanza's processors must include {', '.join(sorted(missing))}")
    return StanzaParser(name, StanzaSettings(lang, model_dir, package, processors, use_gpu, download))
