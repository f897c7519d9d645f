"""The filters. Each says whether a pronoun may stand for an entity."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from .mentions import PLURAL, SINGULAR, Entity, Fit, Kind, Mention, Role
from .semantics import ORGANIZATION, Demand


class Query(NamedTuple):
    """A pronoun, and what its utterance requires of its antecedent."""

    pronoun: Mention
    present: Collection[Entity | None]  # the speaker, and the addressee where that is known
    neighbours: list[Mention]  # the mentions before it in its sentence
    clause_mates: Collection[Entity | None]
    demand: Demand | None


def clause_mates(pronoun: Mention, neighbours: list[Mention]) -> set[Entity | None]:
    """The entities of its predicate's other arguments, and of the phrases that hold it.

    `neighbours` are the mentions before it in its sentence. The pronoun's own `disjoint` overrules this.
    """
    if pronoun.disjoint is not None:
        return {mention.entity for mention in neighbours if mention.word in pronoun.disjoint}
    predicates = [pronoun.predicate]
    while (last := predicates[-1]) and last.dep == "xcomp" and last.head and not last.head.child("obj"):
        predicates.append(last.head)  # who wants to see her does the seeing
    return {
        mention.entity
        for mention in neighbours
        if (mention.contains(pronoun) and pronoun.predicate is None)
        or (
            mention.predicate
            and mention.predicate in predicates
            # Two subjects of one predicate are one, said twice: "my brother, he left".
            and mention.role != pronoun.role != Role.SUBJECT
        )
    }


def _number(query: Query, mention: Mention, entity: Entity) -> bool:
    wanted = query.pronoun.number
    if wanted == PLURAL and entity.number == SINGULAR:
        # A firm is "they", and so may be whatever an unknown name stands for.
        is_unknown_name = not entity.types and mention.kind == Kind.NAME
        return entity.noun is not None and (ORGANIZATION in entity.types or is_unknown_name)
    return None in (wanted, entity.number) or wanted == entity.number


def _gender(query: Query, mention: Mention, entity: Entity) -> bool:
    return None in (query.pronoun.gender, entity.gender) or query.pronoun.gender == entity.gender


def _person(query: Query, mention: Mention, entity: Entity) -> bool:
    if query.pronoun.kind == Kind.REFLEXIVE:
        return query.pronoun.person in (0, mention.person)
    return entity not in query.present and (mention.person == 3 or entity.speaker is not None)


def _binding(query: Query, mention: Mention, entity: Entity) -> bool:
    pronoun = query.pronoun
    if pronoun.kind != Kind.REFLEXIVE:
        return entity not in query.clause_mates
    if mention.sentence != pronoun.sentence:
        return False
    if mention.contains(pronoun):  # "a man who hurt himself"
        clause = pronoun.predicate
        return clause is not None and clause.dep == "acl" and clause.head is mention.word
    if pronoun.start - mention.end in (0, 1) and pronoun.role not in (Role.OBJECT, Role.INDIRECT):
        return True  # "the mayor himself"
    return mention.role == Role.SUBJECT or entity in query.clause_mates


def _semantic(query: Query, mention: Mention, entity: Entity) -> bool:
    pronoun = query.pronoun
    if pronoun.types and not Demand(pronoun.types, strict=pronoun.kind == Kind.LOCATIVE).is_met_by(
        entity.types
    ):
        return False
    if pronoun.fit_of(mention, entity) == Fit.NONE:
        return False
    return query.demand is None or query.demand.is_met_by(entity.types)


FILTERS: dict[str, Callable[[Query, Mention, Entity], bool]] = {
    "person": _person,
    "number": _number,
    "gender": _gender,
    "binding": _binding,
    "semantic": _semantic,
}
