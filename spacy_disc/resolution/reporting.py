"""Entities and decisions as plain values."""

from collections.abc import Sequence
from typing import Any

from ..conversation.record import Antecedent, Utterance
from .decisions import Decision
from .mentions import Entity, Kind, Mention

DIGITS = 3  # of a score


def antecedent_of(
    entity: Entity | None, utterances: Sequence[Utterance], whole: bool = True
) -> Antecedent | None:
    """The entity as a record names it: by its speaker, else its noun phrase, else a spoken pronoun."""
    if entity is None:
        return None
    if entity.speaker is not None:
        return {"text": entity.speaker, "entity": entity.id, "speaker": entity.speaker}
    mention = entity.noun or entity.spoken
    members = entity.parts or [part.entity for part in (mention.parts if mention else ())]
    parts = [part for member in members if whole and (part := antecedent_of(member, utterances, whole=False))]
    if mention is None:
        text = "和".join(part["text"] for part in parts)
        return {"text": text, "entity": entity.id, "parts": parts} if parts else None
    antecedent: Antecedent = {"text": _text(mention, utterances), "entity": entity.id}
    antecedent.update({"utterance": mention.utterance, "start": mention.start, "end": mention.end})
    return {**antecedent, "parts": parts} if parts else antecedent


def _text(mention: Mention, utterances: Sequence[Utterance]) -> str:
    utterance = utterances[mention.utterance]
    if mention.kind == Kind.SPEAKER:
        return utterance["speaker"] or ""
    return utterance["text"][mention.start : mention.end] or mention.form


def explanation_of(decision: Decision, utterances: Sequence[Utterance]) -> dict[str, Any]:
    """One item of `Resolver.explain`."""

    def shown(mention: Mention) -> dict[str, Any]:
        place = {"utterance": mention.utterance, "start": mention.start, "end": mention.end}
        return {"text": _text(mention, utterances), **place}

    candidates = [
        {
            **shown(candidate.mention),
            "antecedent": antecedent_of(candidate.mention.entity, utterances),
            "removed_by": candidate.removed_by,
            "score": candidate.score and round(candidate.score, DIGITS),
        }
        for candidate in decision.candidates
    ]
    antecedent = antecedent_of(decision.entity, utterances)
    return {
        **shown(decision.pronoun),
        "antecedent": antecedent,
        "reason": decision.reason,
        "candidates": candidates,
    }
