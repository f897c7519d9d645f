"""Mentions, the entities that they join, and their grammatical functions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum, auto

from .syntax import Word


class Kind(StrEnum):
    """The form of a mention. Names and nouns bring in entities; the last four are pronouns."""

    NAME = auto()
    NOUN = auto()
    SPEAKER = auto()  # someone who is present by speaking, though no word names them
    PERSONAL = auto()
    REFLEXIVE = auto()
    DEMONSTRATIVE = auto()
    LOCATIVE = auto()


class Role(IntEnum):
    """Grammatical functions, the most salient first."""

    SUBJECT = auto()
    OBJECT = auto()
    PREDICATIVE = auto()
    INDIRECT = auto()
    OBLIQUE = auto()
    POSSESSOR = auto()
    OTHER = auto()


class Fit(IntEnum):
    """How well a pronoun suits a candidate. The semantic filter removes NONE, and POOR is tried last."""

    NONE = auto()
    POOR = auto()
    GOOD = auto()


_ROLES = {
    "nsubj": Role.SUBJECT,
    "dislocated": Role.SUBJECT,
    "obj": Role.OBJECT,
    "iobj": Role.INDIRECT,
    "obl": Role.OBLIQUE,
    "poss": Role.POSSESSOR,
}
SINGULAR, PLURAL = "singular", "plural"
MALE, FEMALE = "male", "female"
Types = frozenset[str]


@dataclass(slots=True, eq=False)
class Mention:
    """A noun phrase or a pronoun. None means unknown for a number or a gender, as no types do."""

    kind: Kind
    start: int
    end: int
    form: str  # a pronoun, or a noun phrase's head word, folded
    word: Word | None = None
    role: Role = Role.OTHER
    predicate: Word | None = None
    person: int = 3
    number: str | None = None
    gender: str | None = None
    types: Types = frozenset()  # a noun's own; of a pronoun, those that it can stand for
    key: str = ""  # noun phrases with one key and one owner name one entity
    indefinite: bool = False
    parts: tuple["Mention", ...] = ()
    empty: bool = False  # a pronoun that stands for no noun phrase, such as pleonastic "it"
    cues: tuple[str, ...] = ()  # what else the language offers the ranker
    clause: int = 0  # tells apart, and orders, the main clauses of a run-on sentence
    # Where a language has its own rules for a pronoun: the heads of the phrases that binding rules out,
    # and how the pronoun suits a mention and its entity.
    disjoint: frozenset[Word] | None = None
    fit: "Callable[[Mention, Mention, Entity], Fit] | None" = field(default=None, repr=False)
    utterance: int = 0
    sentence: int = 0
    entity: "Entity | None" = field(default=None, repr=False)
    certainty: float = 1.0  # that `entity` is right

    @property
    def is_nominal(self) -> bool:
        return self.kind in (Kind.NAME, Kind.NOUN)

    @property
    def is_dropped(self) -> bool:
        return self.kind == Kind.PERSONAL and self.start == self.end

    @property
    def place(self) -> int:
        """Where the mention is complete enough to be referred to: at its head word."""
        if self.parts:
            return self.parts[-1].place
        return self.word.end if self.word and self.is_nominal else self.end

    @property
    def depth(self) -> int:
        """How many subordinate clauses and noun phrases it lies in."""
        above = [self.word, *self.word.ancestors()] if self.word else []
        return sum(word.dep in ("acl", "advcl", "nmod", "csubj") for word in above)

    def fit_of(self, mention: "Mention", entity: "Entity") -> Fit:
        """How well this pronoun suits an entity, met at `mention`."""
        return self.fit(self, mention, entity) if self.fit else Fit.GOOD

    def contains(self, other: "Mention") -> bool:
        inside = self.start < other.start < self.end or self.start == other.start < other.end < self.end
        return inside and self.utterance == other.utterance


@dataclass(slots=True, eq=False)
class Entity:
    """What a chain of mentions stands for, with all that they have told of it so far."""

    id: int
    speaker: str | None = None
    parts: tuple["Entity", ...] = ()  # of a group of participants
    noun: Mention | None = None  # its latest noun phrase
    pronoun: Mention | None = None  # its latest third-person pronoun
    spoken: Mention | None = None  # the latest of those that is in the text
    number: str | None = None
    gender: str | None = None
    types: Types = frozenset()
    count: int = 0  # of its mentions
    recent: list[Mention] = field(default_factory=list, repr=False)

    def add(self, mention: Mention) -> None:
        """Join the mention to the chain. A noun phrase overrules what pronouns told of its number."""
        mention.entity = self
        if mention.kind != Kind.SPEAKER:
            self.recent, self.count = [*self.recent[-7:], mention], self.count + 1
        self.gender = self.gender or mention.gender
        if mention.is_nominal:
            self.noun, self.number = mention, mention.number
            self.types |= mention.types
        elif mention.person == 3 and mention.kind != Kind.SPEAKER:
            self.pronoun = mention
            self.spoken = self.spoken if mention.is_dropped else mention
            if self.noun is None and self.speaker is None:
                self.number, self.types = self.number or mention.number, self.types or mention.types


def function_of(word: Word) -> tuple[Role, Word | None]:
    """A word's grammatical function, and the predicate whose argument it is."""
    if word.child("cop"):
        return Role.PREDICATIVE, word
    for conjunct in word.ancestors():
        if word.dep != "conj" or conjunct.pos not in ("NOUN", "PROPN", "PRON"):
            break
        word = conjunct
    role = _ROLES.get(word.dep, Role.OTHER)
    return role, word.head if role <= Role.OBLIQUE else None


def coordination(parts: list[Mention]) -> Mention:
    """One plural phrase for conjuncts given in the order of the text. It has the function of the first."""
    first, last = parts[0], parts[-1]
    return Mention(
        Kind.NOUN,
        first.start,
        last.end,
        last.form,
        first.word,
        first.role,
        first.predicate,
        person=min(part.person for part in parts),
        number=PLURAL,
        gender=first.gender if all(part.gender == first.gender for part in parts) else None,
        types=frozenset().union(*(part.types for part in parts)),
        parts=tuple(parts),
        clause=first.clause,
    )
