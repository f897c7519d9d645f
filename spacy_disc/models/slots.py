"""Slots, where a pronoun can be dropped: one before each token, and one at the end of each utterance."""

from collections.abc import Iterable

import numpy
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.labels import UNKNOWN_PRONOUN
from ..conversation.script import fold
from ..layers.cloze import SLOT_FEATURE_BITS
from . import hashed_logistic
from .spoken_rows import concatenated_ranges, require_parse, spoken_tokens


class Slots:
    """One Doc's slots in order, as arrays with an entry for each: `utterance`, `token` and `is_end`."""

    def __init__(self, doc: Doc) -> None:
        self.doc = doc
        self.bounds = store.token_bounds(doc)
        counts = self.bounds[:, 1] - self.bounds[:, 0] + 1
        self.utterance = numpy.repeat(numpy.arange(len(counts)), counts)
        self.token = concatenated_ranges(self.bounds[:, 0], counts)  # at an end, the token after it
        self.is_end = self.token == self.bounds[self.utterance, 1]

    def __len__(self) -> int:
        return len(self.token)

    def places(self) -> numpy.ndarray:
        """Each slot's character offset in the Doc."""
        places = numpy.append(store.token_starts(self.doc), 0)[self.token]
        utterances = zip(store.starts_of(self.doc), store.utterances_of(self.doc), strict=True)
        places[self.is_end] = [start + len(utterance["text"]) for start, utterance in utterances]
        return places

    def column(self, attribute: str) -> numpy.ndarray:
        """A token attribute for each slot, and 0 at the ends."""
        values = numpy.zeros(len(self), dtype="uint64")
        values[~self.is_end] = self.doc.to_array(attribute)[self.token[~self.is_end]]
        return values

    def word_types(self) -> tuple[list[str], numpy.ndarray]:
        """The distinct words, folded, with "" for an end; and each slot's index among them."""
        types, inverse = numpy.unique(self.column("ORTH"), return_inverse=True)
        return [fold(self.doc.vocab.strings[key]) for key in types.tolist()], inverse

    def gold(self, reference: Doc) -> tuple[numpy.ndarray, list[tuple[int, str]]]:
        """Which slots the reference labels, and its pronouns by slot. One inside a token is left out."""
        places = self.places()
        labelled = numpy.zeros(len(self), dtype=bool)
        pronouns = []
        for start, utterance in zip(store.starts_of(reference), store.utterances_of(reference), strict=True):
            if "dropped" not in utterance:
                continue
            first, end = numpy.searchsorted(places, [start, start + len(utterance["text"]) + 1])
            labelled[first:end] = True
            for dropped in utterance["dropped"]:
                row = int(numpy.searchsorted(places, start + dropped["offset"]))
                if row >= end or places[row] != start + dropped["offset"]:
                    continue
                if dropped["label"] == UNKNOWN_PRONOUN:
                    labelled[row] = False
                else:
                    pronouns.append((row, dropped["label"]))
        return labelled, pronouns


def slot_features(slots: Slots) -> numpy.ndarray:
    """For the linear model that guesses, from the parse, which slots deserve a [MASK]."""
    require_parse(slots.doc, spoken_tokens(slots.bounds))
    types, inverse = slots.word_types()
    words = numpy.array([get_string_id(word) for word in types], dtype="uint64")[inverse]
    tags, dependencies = slots.column("TAG") + slots.is_end, slots.column("DEP")
    rows = numpy.arange(len(slots))
    heads = (rows + slots.column("HEAD").astype("int64")).clip(0, len(slots) - 1)
    heads = numpy.where(slots.utterance[heads] == slots.utterance, heads, rows)
    subjects = numpy.array([get_string_id(name) for name in ("nsubj", "nsubjpass", "nsubj:pass")], "uint64")
    has_subject = numpy.bincount(heads, numpy.isin(dependencies, subjects), len(slots)) > 0
    word, tag, dependency = (
        {at: hashed_logistic.neighbours(values, slots.utterance, at) for at in range(-2, 4)}
        for values in (words, tags, dependencies)
    )
    same_head = hashed_logistic.neighbours(heads + 1, slots.utterance, -1) == heads + 1
    governor = [tags[heads], has_subject[heads], has_subject, heads > rows]
    templates = [
        *([word[at]] for at in (-2, -1, 0, 1)),
        *([tag[at], tag[at + 1]] for at in (-2, -1, 0, 1, 2)),
        *([tag[at], tag[at + 1], tag[at + 2]] for at in (-2, -1, 0)),
        [word[-1], tag[0]],
        [tag[-1], word[0]],
        [word[0], tag[1]],
        [tag[-1], dependency[0], dependency[1]],
        [dependency[-1], dependency[0], same_head],
        [dependency[0], tag[0], *governor],
        [tag[-1], same_head, *governor],
    ]
    return hashed_logistic.hash_features(templates, SLOT_FEATURE_BITS)


def fit_slot_weights(pairs: Iterable[tuple[Doc, Doc]]) -> numpy.ndarray | None:
    """From parsed Docs and their references; None if those label no pronoun."""
    features, truths = [], []
    for doc, reference in pairs:
        slots = Slots(doc)
        labelled, pronouns = slots.gold(reference)
        if labelled.any():
            features.append(slot_features(slots)[labelled])
            truths.append(numpy.isin(numpy.arange(len(slots)), [row for row, _ in pronouns])[labelled])
    if not features:
        return None
    # Weak on purpose: if it knew its training set by heart, the encoder would learn to trust each [MASK].
    return hashed_logistic.fit(
        numpy.concatenate(features),
        numpy.concatenate(truths),
        SLOT_FEATURE_BITS,
        epochs=1,
        learn_rate=0.12,
        min_count=12,
    )
