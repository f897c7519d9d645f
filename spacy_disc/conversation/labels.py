"""The label names of docs/labels.md. A trained model takes its own label sets from its data."""

import re

THIRD_PERSON = ("他", "他们", "她", "她们", "它", "它们")
CONCRETE_PRONOUNS = ("我", "我们", "你", "你们", *THIRD_PERSON)
ABSTRACT_PRONOUNS = ("event", "previous_utterance", "generic", "pleonastic", "existential", "other")
PRONOUN_LABELS = CONCRETE_PRONOUNS + ABSTRACT_PRONOUNS
UNKNOWN_PRONOUN = "_"  # in training data: a slot that is left out of the loss

ROOT = "root"
OTHER_SPEAKER_RELATIONS = ("answer", "agreement", "understanding", "question", "directive", "feedback")
SAME_SPEAKER_RELATIONS = ("expansion", "contingency")
RELATIONS = OTHER_SPEAKER_RELATIONS + SAME_SPEAKER_RELATIONS

_SPOKEN_THIRD_PERSON = re.compile(r"(?<![其吉排耳犹猶维維倍])(?!他[乡鄉杀殺汀])[他她它牠][们們]?")


def spoken_third_persons(text: str) -> list[tuple[int, int]]:
    """The start and end of each 他, 她, 它 and their plurals that is not part of another word."""
    return [match.span() for match in _SPOKEN_THIRD_PERSON.finditer(text)]
