"""The entities of one conversation, and which of them a noun phrase names."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import count

from ..conversation.script import fold
from .mentions import SINGULAR, Entity, Kind, Mention, Role
from .semantics import PERSON

_DOUBTFUL = 0.5


class Entities:
    """Numbers entities from 0, and gives the same one again for the same speaker, group or phrase."""

    def __init__(self, speakers: Mapping[str, str], gender_of_name: Callable[[str], str | None]) -> None:
        """`speakers` maps each name that a speaker goes by to that speaker."""
        self._speakers, self._gender_of_name = speakers, gender_of_name
        self._ids = count()
        self._known: dict[Hashable, Entity] = {}

    def new(self) -> Entity:
        return Entity(next(self._ids))

    def participant(self, name: str) -> Entity:
        if name not in self._known:
            entity = self._known[name] = self.new()
            entity.speaker, entity.number, entity.types = name, SINGULAR, frozenset({PERSON})
            entity.gender = self._gender_of_name(fold(name))
        return self._known[name]

    def group(self, *members: Entity) -> Entity:
        key = frozenset(members)
        if key not in self._known:
            self._known[key] = Entity(next(self._ids), parts=members)
        return self._known[key]

    def spelled(self, phrase: str, speaker: str | None) -> Entity:
        """The entity of a phrase that the pointer chose. 我妈 is another woman in another mouth."""
        if (folded := fold(phrase)) in self._speakers:
            return self.participant(self._speakers[folded])
        key = (speaker if folded.startswith(("我", "你", "您")) else None, folded)
        if key not in self._known:
            self._known[key] = self.new()
        return self._known[key]

    def named_by(self, noun: Mention, neighbours: Sequence[Mention]) -> Entity | None:
        """None where the phrase only describes someone who has a name, as in "she is a doctor"."""
        subject = _subject_described(noun, neighbours)
        if subject is None or subject.entity is None:
            return self._repeated_by(noun, neighbours)
        known = subject.entity
        is_named = subject.person < 3 or (known.noun or known.speaker) and subject.certainty >= _DOUBTFUL
        if is_named and noun.kind == Kind.NAME:
            return self._repeated_by(noun, neighbours)
        if is_named:
            known.types, known.gender = known.types or noun.types, known.gender or noun.gender
            return None
        # "It's a cream" says what it is, and overrules a doubtful guess at that.
        entity = self._repeated_by(noun, neighbours)
        entity.add(subject)
        return entity

    def _repeated_by(self, noun: Mention, neighbours: Sequence[Mention]) -> Entity:
        """A phrase that repeats an earlier one names the same entity: 你妈 to me is 我妈 from me."""
        pronouns = (each for each in reversed(neighbours) if not each.is_nominal and not each.is_dropped)
        owner = next((each.entity for each in pronouns if each.start == noun.start), None)
        if owner is None and not noun.indefinite and noun.key in self._speakers:
            return self.participant(self._speakers[noun.key])
        key = tuple(part.entity for part in noun.parts) or (owner, noun.key)
        if noun.indefinite or key not in self._known:
            self._known[key] = self.new()
        return self._known[key]


def _subject_described(noun: Mention, neighbours: Sequence[Mention]) -> Mention | None:
    if noun.role != Role.PREDICATIVE or noun.predicate is None or noun.predicate.child("neg"):
        return None
    subjects = (each for each in reversed(neighbours) if each.role == Role.SUBJECT and not each.is_nominal)
    return next((each for each in subjects if each.predicate is noun.predicate), None)
