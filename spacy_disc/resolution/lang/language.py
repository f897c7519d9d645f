"""What a language must supply."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from ...conversation.record import DroppedPronoun, Edit
from ...conversation.script import fold
from ..mentions import Mention, Role, Types
from ..semantics import Semantics
from ..syntax import Sentence, Word

_PUNCTUATION = re.compile(r"[^\w'-]+|(?<!\w)['-]+")


class Cues(NamedTuple):
    """Patterns over `plain` text."""

    filler: re.Pattern[str]
    not_understood: re.Pattern[str]
    acknowledgement: re.Pattern[str]  # a run of such words at the start
    reply: re.Pattern[str]  # an opening that takes up the other's words
    question: re.Pattern[str]
    shift: re.Pattern[str]
    aside: re.Pattern[str]
    resumption: re.Pattern[str]

    @staticmethod
    def plain(text: str) -> str:
        return " ".join(_PUNCTUATION.sub(" ", fold(text).replace("’", "'")).split())

    def is_noise(self, word: str) -> bool:
        """A tagger trained on writing takes "mhm" for a name."""
        return bool(self.filler.fullmatch(word) or self.acknowledgement.fullmatch(word))

    def is_question(self, text: str) -> bool:
        return text.rstrip().endswith(("?", "？")) or bool(self.question.search(self.plain(text)))


class Language(NamedTuple):
    """The resolver's words and rules for one language. It is not spaCy's class of this name."""

    cues: Cues
    nouns: Mapping[str, str]
    predicates: Sequence[tuple[Role, Types, str]]
    gender_of_name: Callable[[str], str | None]  # of a speaker's, folded
    person_of: Callable[[str], int | None]  # of a personal pronoun, folded; None for any other word
    # The edits that put a name in a text, its own first, given the word that it replaces if that is known.
    fit_name: Callable[[Edit, str, Word | None], list[Edit]]
    # The idioms and reported speech of a text, which keep their pronouns; from it and the one before, folded.
    unnamed: Callable[[str, str], Iterable[tuple[int, int]]]
    ranker_weights: Callable[[], Mapping[str, float]]
    # From a sentence, its utterance's text, the slots in it, and the speakers' names.
    find_mentions: Callable[
        [Sentence, str, Sequence[DroppedPronoun], Semantics, Collection[str]], list[Mention]
    ]
