"""Labels for nothing: a spoken subject pronoun is taken out of the text, and becomes a dropped one."""

import random
from collections.abc import Iterator

from spacy.tokens import Doc, Token

from ..conversation import store
from ..conversation.labels import CONCRETE_PRONOUNS, THIRD_PERSON
from ..conversation.record import RESTORED_KEYS, Conversation, drop_keys
from ..conversation.script import fold

_LABELS = {**{word: word for word in CONCRETE_PRONOUNS}, "您": "你", "咱们": "我们"}
_SUBJECTS = ("nsubj", "nsubjpass", "nsubj:pass")
# The first word of a predicate. Before a noun or a number, the pronoun is part of a longer subject.
_PREDICATE_TAGS = ("AD", "VV", "VA", "VC", "VE", "P", "BA", "LB", "SB", "NT")
_COMMONEST = ("我", "你")


def without_subjects(doc: Doc, chance: random.Random, rate: float) -> Conversation:
    """Each goes with the chance `rate`, but 我 and 你 with half of it. Antecedents are not kept."""
    record = store.record_of(doc)
    bounds, starts = store.token_bounds(doc).tolist(), store.starts_of(doc)
    said_before: set[str] = set()
    for utterance, (first, end), start in zip(record["utterances"], bounds, starts, strict=True):
        drop_keys(utterance, ("pronouns", "standalone", *RESTORED_KEYS))
        if "dropped" not in utterance:
            continue
        text = utterance["text"]
        labels = {slot["offset"]: slot["label"] for slot in utterance["dropped"]}
        gone = 0
        for token, label in _subject_pronouns(doc, first, end):
            at, size = token.idx - start - gone, len(token)
            # The first 他 or 她 is often the only clue to the gender.
            is_clue = label in THIRD_PERSON and label not in said_before
            is_free = at not in labels and at + size not in labels
            if is_free and chance.random() < rate / (2 if label in _COMMONEST or is_clue else 1):
                text, gone = text[:at] + text[at + size :], gone + size
                labels = {offset - size * (offset > at): each for offset, each in labels.items()}
                labels[at] = label
            else:
                said_before.add(label)
        utterance["text"] = text
        utterance["dropped"] = [{"offset": offset, "label": labels[offset]} for offset in sorted(labels)]
    return record


def _subject_pronouns(doc: Doc, first: int, end: int) -> Iterator[tuple[Token, str]]:
    for token in doc[first : max(end - 1, first)]:
        label = _LABELS.get(fold(token.text))
        if label and token.dep_ in _SUBJECTS and token.nbor().tag_ in _PREDICATE_TAGS:
            yield token, label
