"""How well an English pronoun suits an entity whose type and number leave that open."""

from ...mentions import SINGULAR, Entity, Fit, Kind, Mention, Role
from ...semantics import AGENTS, ANIMAL, ANIMATE, PERSON, TIME, Demand
from . import words

# Cues of a noun phrase: it is of no known type and shows no sign of life; it only frames what is said.
LIFELESS, SHELL = "lifeless", "shell"


def fit(pronoun: Mention, mention: Mention, entity: Entity) -> Fit:
    """For a third-person pronoun. `mention` is the one at which the search has met `entity`."""
    noun, owned = entity.noun, pronoun.word.head if pronoun.word and pronoun.role == Role.POSSESSOR else None
    if noun and owned and owned.lemma == noun.form and PERSON in noun.types:
        return Fit.POOR  # after "Ann's mom", "her mom" is not the mom's mom
    if pronoun.form in ("he", "she"):
        return _fit_of_he_or_she(pronoun, mention, entity)
    is_someone = entity.speaker is not None or entity.gender is not None and ANIMAL not in entity.types
    if is_someone and (pronoun.form == "it" or entity.number == SINGULAR):
        return Fit.NONE
    if entity.types == {TIME} or noun and SHELL in noun.cues and mention is noun:
        return Fit.POOR
    return _fit_of_they(pronoun, mention, entity) if pronoun.form == "they" else Fit.GOOD


def _fit_of_he_or_she(pronoun: Mention, mention: Mention, entity: Entity) -> Fit:
    noun = entity.noun
    if entity.speaker is not None or entity.gender is not None:
        return Fit.GOOD
    if noun is None:  # so far it has only been "it" or "this"
        return Fit.POOR
    if LIFELESS in noun.cues:  # no list has every trade and beast: "I fed the iguana. He was hungry."
        is_argument = mention.role in (Role.SUBJECT, Role.OBJECT, Role.INDIRECT)
        return Fit.POOR if is_argument and pronoun.sentence - mention.sentence <= 1 else Fit.NONE
    # The noun's own types, since what has been called "it" has every type but one.
    if not Demand(ANIMATE).is_met_by(noun.types):
        return Fit.NONE
    return Fit.POOR if noun.form in ("everyone", "everybody", "nobody") else Fit.GOOD


def _fit_of_they(pronoun: Mention, mention: Mention, entity: Entity) -> Fit:
    noun, verb = entity.noun, pronoun.predicate if pronoun.role == Role.SUBJECT else None
    is_inert = noun is not None and (LIFELESS in noun.cues or not Demand(AGENTS).is_met_by(noun.types))
    if verb and verb.lemma in words.DEEDS and is_inert and noun and noun.kind == Kind.NOUN:
        return Fit.POOR
    if entity.number != SINGULAR:
        return Fit.GOOD
    # A firm is "they" where it acts or owns something, or has been "they" already.
    owns = pronoun.role == Role.POSSESSOR and mention.sentence == pronoun.sentence and not mention.depth
    return Fit.GOOD if owns or mention.role == Role.SUBJECT or mention.form == "they" else Fit.POOR
