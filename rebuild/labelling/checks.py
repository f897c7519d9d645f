"""Rules of docs/labels.md that a program can check."""

import re
from collections.abc import Iterator

from spacy_disc.conversation.labels import ROOT, SAME_SPEAKER_RELATIONS, THIRD_PERSON, spoken_third_persons
from spacy_disc.conversation.record import Conversation, Utterance
from spacy_disc.conversation.script import fold
from spacy_disc.conversation.standalone import JOINERS, standalone_of

_PRONOUNS = re.compile(r"[我你您他她它咱]们?|[这那]个?")


def faults(record: Conversation) -> Iterator[tuple[int, str]]:
    """The index of each utterance that breaks a rule, and the rule."""
    utterances = record["utterances"]
    for index, utterance in enumerate(utterances):
        for fault in (*_link(utterance, utterances), *_pronouns(utterance), *_standalone(utterance)):
            yield index, fault


def _link(utterance: Utterance, utterances: list[Utterance]) -> Iterator[str]:
    head, relation = utterance.get("head"), utterance.get("relation", ROOT)
    if head is not None and relation != ROOT:
        is_same = utterances[head]["speaker"] == utterance["speaker"]
        if is_same != (relation in SAME_SPEAKER_RELATIONS):
            yield f"{relation} does not go with a head by {'the same' if is_same else 'another'} speaker"


def _pronouns(utterance: Utterance) -> Iterator[str]:
    if "pronouns" not in utterance:
        return
    braced = {(each["start"], each["end"]) for each in utterance["pronouns"]}
    text = utterance["text"]
    for start, end in spoken_third_persons(text):
        in_a_word = text[end : end + 1] in ("人", "妈", "媽") or re.search(r"@\S*$|利$", text[:start])
        if (start, end) not in braced and not in_a_word:
            yield f"the spoken pronoun in {text[start : end + 3]} is not braced"
    for start, end in braced:
        if fold(utterance["text"][start:end]).replace("牠", "它") not in THIRD_PERSON:
            yield f"{utterance['text'][start:end]} is braced, but is no third-person pronoun"


def _standalone(utterance: Utterance) -> Iterator[str]:
    label = standalone_of(utterance)
    for edit in label["edits"] if label else ():
        phrases = [source["text"] for source in edit["sources"] if source["text"] not in JOINERS]
        if not phrases or any(_PRONOUNS.fullmatch(fold(phrase)) for phrase in phrases):
            yield f"[{edit['text']}] copies a pronoun, or nothing"
