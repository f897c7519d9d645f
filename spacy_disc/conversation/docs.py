"""From a record to a Doc and back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy
from spacy.language import Language
from spacy.tokens import Doc

from . import store
from .errors import InputError
from .extensions import register_extensions
from .in_memory import as_record
from .record import Conversation, checked


def make_doc(nlp: Language, record: Mapping[str, Any] | Iterable[Any]) -> Doc:
    """Make a Doc with a conversation's utterances, one for one, whatever their text holds.

    nlp (Language): The pipeline. Only its tokenizer is run.
    record (Mapping | Iterable): A record as in JSON Lines; or its utterances alone, as a data frame or as a
        list of strings, of rows with `speaker` and `text`, or of messages with `role` and `content`. It is
        copied, and a faulty one is an InputError.
    RETURNS (Doc): A Doc that is ready for `nlp(doc)`. With labels it is a gold Doc.
    """
    return doc_of(record, nlp.make_doc)


def doc_of(record: Any, tokenize: Callable[[str], Doc]) -> Doc:
    """`make_doc` with any tokenizer that keeps the text as it is."""
    register_extensions()
    conversation = checked(as_record(record))
    lines, starts, position = [], [], 0
    for utterance in conversation["utterances"]:
        prefix = f"{utterance['speaker']}: " if utterance["speaker"] else ""
        lines.append(prefix + utterance["text"])
        starts.append(position + len(prefix))
        position += len(lines[-1]) + 1
    text = "\n".join(lines)
    doc = tokenize(text)
    if doc.text != text:
        raise InputError("the pipeline's tokenizer rewrites the text, so offsets would be wrong")
    set_conversation(doc, conversation, starts)
    return doc


def to_record(doc: Doc) -> Conversation:
    """Take a Doc's conversation out of it, with the labels that it now has.

    doc (Doc): From a pipeline or from `make_doc`.
    RETURNS (Conversation): A copy in plain dicts and lists, as one line of JSON Lines holds it.
    """
    register_extensions()
    return store.record_of(doc)


def set_conversation(doc: Doc, record: Conversation, starts: Sequence[int]) -> None:
    """Store the record, and see that no token or sentence crosses an utterance's edge."""
    store.attach(doc, record, starts)
    cut_at_utterances(doc)


def cut_at_utterances(doc: Doc) -> None:
    """Splits the tokens and sentences that cross an utterance's edge, and cuts the arcs that do."""
    if cuts := store.crossing_tokens(doc):
        _split_tokens(doc, cuts)
    if len(doc):
        _start_sentences_at(doc, store.token_bounds(doc).ravel())


def _split_tokens(doc: Doc, cuts: Mapping[int, Sequence[int]]) -> None:
    with doc.retokenize() as retokenizer:
        for owner, places in cuts.items():
            token = doc[owner]
            pieces = [token.text[a:b] for a, b in zip([0, *places], [*places, len(token)], strict=True)]
            retokenizer.split(token, pieces, heads=[(token, i) for i in range(len(pieces))])


def _start_sentences_at(doc: Doc, edges: numpy.ndarray) -> None:
    edges = edges[edges < len(doc)]
    if not doc.has_annotation("DEP"):
        # Not token by token: spaCy's setter reads the whole Doc each time.
        sentence_starts: Any = doc.to_array("SENT_START")
        sentence_starts[edges] = 1
        doc.from_array(["SENT_START"], sentence_starts)
        return
    # A parser ran first. Sentences follow its trees, so the arcs that cross an edge are cut.
    tree: Any = doc.to_array(["HEAD", "DEP"])
    positions = numpy.arange(len(doc))
    stretch = numpy.searchsorted(edges, positions, side="right")
    crossing = stretch != stretch[positions + tree[:, 0].astype("int64")]
    tree[crossing] = (0, doc.vocab.strings.add("ROOT"))
    doc.from_array(["HEAD", "DEP"], tree)
