"""What the resolver is told, and what it decides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .mentions import Entity, Mention


class Settings(NamedTuple):
    """The settings of disc_resolver, which docs/resolver.md describes."""

    search: str
    filters: Sequence[str]
    demote_preposed: bool
    acts: bool
    segments: bool
    pointer: bool = False  # take the network's choice, for the pronouns that have one


@dataclass(slots=True)
class Candidate:
    """A mention that the search met, with what ruled it out, or else the ranker's score if it has one."""

    mention: Mention
    removed_by: str | None
    score: float | None = None


class Decision(NamedTuple):
    """It is made before the pronoun joins the entity, so the entity's latest mention is an earlier one."""

    pronoun: Mention
    entity: Entity | None
    reason: str
    candidates: Sequence[Candidate] = ()
    certainty: float = 1.0  # that `entity` is right
