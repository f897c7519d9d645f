"""spacy-disc.Corpus.v1. spaCy's own reader tokenises again, and some of its settings drop the labels."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.util import registry

from ..conversation import store
from ..conversation.errors import InputError, located
from ..conversation.record import Conversation
from . import augment
from .deletion import without_subjects
from .examples import parsed_docs, to_example
from .splits import EXTERNAL, read_corpus

_DELETION_RATE = 0.6


@registry.readers("spacy-disc.Corpus.v1")
def create_corpus_reader(
    path: Path | str | None,
    split: str | None = None,
    external: str = EXTERNAL.as_posix(),
    share: float = 1.0,
    copies: int = 1,
    no_speakers: float = 0.0,
    no_punctuation: float = 0.0,
    traditional: float = 0.0,
    no_subjects: float = 0.0,
) -> Callable[[Language], Iterator[Example]]:
    """Read labelled conversations as Examples for `spacy train`, and vary them if asked.

    The order and the variations are random, and the same on each pass.

    path (Path | str | None): A corpus file or folder, or a .spacy file saved with `store_user_data=True`. A
        stored parse is kept; otherwise the pipeline's parser is run. None is an InputError.
    split (str | None): "train", "dev" or "test". None reads all, and a .spacy file is always read whole.
    external (str): The folder that has the text of stand-off labels.
    share (float): Use only this share of the conversations, and at least one.
    copies (int): Give each conversation this many times, each varied on its own.
    no_speakers (float): The chance that a copy loses its speakers.
    no_punctuation (float): The chance that it loses its punctuation.
    traditional (float): The chance that it is put in traditional script.
    no_subjects (float): The chance that it loses some spoken subject pronouns, which become dropped ones.
    RETURNS (Callable[[Language], Iterator[Example]]): Gives an Example for each copy of each conversation.
    """
    if path is None:
        raise InputError("the corpus has no path: set --paths.train and --paths.dev")
    source = Path(path)

    def vary(record: Conversation, chance: random.Random) -> Conversation:
        if chance.random() < no_speakers:
            record = augment.without_speakers(record)
        if chance.random() < no_punctuation:
            record = augment.without_punctuation(record, chance.choice(["", "", " "]))
        return augment.in_traditional_script(record) if chance.random() < traditional else record

    def read_examples(nlp: Language) -> Iterator[Example]:
        if source.suffix == ".spacy":
            docs = _read_docbin(nlp, source)
        else:
            docs = list(parsed_docs(nlp, read_corpus(source, split, Path(external))))
        if not docs:
            raise InputError(f"{source}: no conversation" + (f" in the {split} split" if split else ""))
        chance = random.Random(0)
        chosen = chance.sample(docs, len(docs))[: max(round(share * len(docs)), 1)]
        for _ in range(copies):
            changed = []
            for doc in chosen:
                varied = record = store.record_of(doc)
                if no_subjects and chance.random() < no_subjects:
                    varied = without_subjects(doc, chance, _DELETION_RATE)
                if (varied := vary(varied, chance)) is record:
                    yield to_example(doc)
                else:
                    changed.append(varied)
            yield from map(to_example, parsed_docs(nlp, changed))

    return read_examples


def _read_docbin(nlp: Language, path: Path) -> list[Doc]:
    """A stored parse is kept. Docs without one are parsed by the pipeline."""
    with located(path):
        try:
            docs = list(DocBin().from_disk(path).get_docs(nlp.vocab))
        except (OSError, ValueError) as error:
            raise InputError(getattr(error, "strerror", None) or "not a DocBin") from None
        records = [store.record_of(doc) for doc in docs]
    return docs if any(doc.has_annotation("DEP") for doc in docs) else list(parsed_docs(nlp, records))
