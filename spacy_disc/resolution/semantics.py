"""Semantic types: what a noun is, and what a predicate demands of its argument."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..conversation.script import fold
from .mentions import Mention, Role, Types

PERSON, ANIMAL, ORGANIZATION, PLACE, TIME = "person", "animal", "organization", "place", "time"
THING, FOOD, VEHICLE, ABSTRACT = "thing", "food", "vehicle", "abstract"

ANIMATE = frozenset({PERSON, ANIMAL})
AGENTS = ANIMATE | {ORGANIZATION}
GOODS = frozenset({THING, FOOD, VEHICLE})
MOVABLE = ANIMATE | GOODS
PHYSICAL = MOVABLE | {PLACE, ORGANIZATION}
BUILT_IN = PHYSICAL | {TIME, ABSTRACT}
NOT_PERSON = BUILT_IN - {PERSON}

_ARGUMENTS = {"subject": Role.SUBJECT, "object": Role.OBJECT}


class Demand(NamedTuple):
    """A noun of no known type meets a demand unless it is `strict`."""

    types: Types
    strict: bool = False

    def is_met_by(self, types: Types) -> bool:
        return bool(types & self.types) or not (self.strict or types & BUILT_IN)


def words_in(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def by_word(words_by_value: Mapping[str, str]) -> dict[str, str]:
    """Turns a table round: {"food": "rice tea"} gives {"rice": "food", "tea": "food"}."""
    return {word: value for value, words in words_by_value.items() for word in words.split()}


class Semantics:
    """A language's types and demands, with a user's on top."""

    def __init__(
        self,
        nouns: Mapping[str, str],
        predicates: Sequence[tuple[Role, Types, str]],
        types: Mapping[str, Sequence[str]],
        demands: Mapping[str, Mapping[str, Sequence[str]]],
    ) -> None:
        self._nouns = {noun: frozenset({name}) for noun, name in by_word(nouns).items()}
        self.user_nouns: dict[str, Types] = {}
        for name, words in types.items():
            for word in map(fold, words):
                self.user_nouns[word] = self.user_nouns.get(word, frozenset()) | {name}
        self._demands = {
            (word, role): Demand(wanted) for role, wanted, words in predicates for word in words.split()
        }
        for predicate, arguments in demands.items():
            for argument, names in arguments.items():
                if argument not in _ARGUMENTS:
                    raise ValueError(f'a demand is on a "subject" or an "object", not on "{argument}"')
                if unknown := set(names) - BUILT_IN - set(types):
                    raise ValueError(f'{predicate} demands the type "{min(unknown)}", which `types` lacks')
                self._demands[fold(predicate), _ARGUMENTS[argument]] = Demand(frozenset(names), strict=True)

    def types_of(self, *spellings: str) -> Types:
        """By the first spelling that is known. A built-in type that the user gives replaces ours."""
        ours, theirs = (
            next((nouns[each] for each in spellings if each in nouns), frozenset())
            for nouns in (self._nouns, self.user_nouns)
        )
        return theirs if theirs & BUILT_IN else ours | theirs

    def demand_on(self, pronoun: Mention) -> Demand | None:
        predicate = pronoun.predicate
        if predicate is None:
            return None
        role = pronoun.role
        if role == Role.SUBJECT and predicate.tag == "VBN" and _is_passive(pronoun):
            role = Role.OBJECT
        if demand := self._demands.get((predicate.lemma, role)) or self._demands.get((predicate.text, role)):
            return demand
        if role != Role.SUBJECT:
            return None
        if any(word.text == "where" for word in (predicate, *predicate.children)) and _is_copular(pronoun):
            return Demand(PHYSICAL)
        # What is said to be a patient is a person.
        if predicate.pos == "NOUN" and PERSON in self.types_of(predicate.lemma):
            return Demand(AGENTS)
        return None


def _is_passive(subject: Mention) -> bool:
    children = subject.predicate.children if subject.predicate else ()
    return any(word.dep == "auxpass" or word.dep == "aux" and word.lemma == "be" for word in children)


def _is_copular(subject: Mention) -> bool:
    return bool(subject.predicate and (subject.predicate.lemma == "be" or subject.predicate.child("cop")))
