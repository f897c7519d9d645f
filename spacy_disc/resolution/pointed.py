"""Joins the spans that the network's pointer chose into entities."""

from collections.abc import Sequence
from typing import Any

from ..conversation.record import Antecedent, Utterance
from ..conversation.script import fold
from .decisions import Candidate, Decision
from .entities import Entities
from .mentions import Entity, Kind, Mention


def pointer_ranking(pronoun: Mention, utterances: Sequence[Utterance]) -> Sequence[Any]:
    """The pronoun's `candidates`, the best first. Empty where the pointer has said nothing of it."""
    utterance = utterances[pronoun.utterance]
    if pronoun.is_dropped:
        own = [each.get("candidates") for each in utterance["dropped"] if each["offset"] == pronoun.start]
    else:
        own = [
            each.get("candidates") for each in utterance.get("pronouns", ()) if each["start"] == pronoun.start
        ]
    return own[0] or () if own and pronoun.kind == Kind.PERSONAL else ()


def pointed_decision(
    pronoun: Mention, ranking: Sequence[Any], utterances: Sequence[Utterance], entities: Entities
) -> Decision:
    """Takes the first of `pointer_ranking`."""
    best, *others = ranking
    # The best joins last, so that it is the latest mention of an entity that two of them share.
    candidates = [
        Candidate(_mention(each["antecedent"], pronoun, utterances, entities), None, each["score"])
        for each in (*reversed(others), best)
        if each["antecedent"]
    ][::-1]
    if best["antecedent"] is None:
        return Decision(pronoun, None, "nothing fits", candidates)
    return Decision(pronoun, candidates[0].mention.entity, "pointer", candidates, best["score"])


def _mention(
    phrase: Antecedent, pronoun: Mention, utterances: Sequence[Utterance], entities: Entities
) -> Mention:
    if "utterance" in phrase:
        place = phrase["utterance"]
        mention = Mention(Kind.NOUN, phrase["start"], phrase["end"], fold(phrase["text"]), utterance=place)
        entities.spelled(phrase["text"], utterances[place]["speaker"]).add(mention)
        return mention
    entity: Entity
    if "speaker" in phrase:
        entity = entities.participant(phrase["speaker"])
    else:
        parts = (_mention(part, pronoun, utterances, entities).entity for part in phrase["parts"])
        entity = entities.group(*filter(None, parts))
    return Mention(Kind.NOUN, 0, 0, phrase["text"], utterance=pronoun.utterance, entity=entity)
