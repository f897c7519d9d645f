"""The candidates for one pronoun, in the order of search, each with what removed it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

from . import centering
from .decisions import Candidate, Settings
from .filters import FILTERS, Query
from .mentions import Entity, Fit, Kind, Mention
from .semantics import ANIMATE

# These bounds keep the cost linear, however long the conversation or one utterance of it is.
MENTIONS_BACK = 200
_UTTERANCES_BACK = 40
_POINTING_REACH = 4  # sentences; "that" and "there" point at something near

CfLists = Sequence[Sequence[Sequence[Mention]]]  # for each utterance, one for each of its sentences


def find_candidates(
    query: Query, cf_lists: CfLists, hidden: Mapping[int, str], ancestors: list[int], settings: Settings
) -> list[Candidate]:
    """Each entity once, at the first of its mentions that the history still holds, if any.

    `hidden` says why an utterance has left the history, by its index. `ancestors` are those of the pronoun's
    utterance in the discourse tree, its head first. Candidates that fit poorly are moved to the end.
    """
    pronoun = query.pronoun
    found: dict[Entity, Candidate] = {}
    settled = set()
    for mention in islice(_mentions_before(query, cf_lists, ancestors, settings), MENTIONS_BACK):
        entity = mention.entity
        too_far = pronoun.kind != Kind.PERSONAL and pronoun.sentence - mention.sentence > _POINTING_REACH
        if entity is None or entity in settled or too_far:
            continue
        if mention.utterance in hidden and mention.utterance != pronoun.utterance:
            found.setdefault(entity, Candidate(mention, hidden[mention.utterance]))
            continue
        failed = (name for name in settings.filters if not FILTERS[name](query, mention, entity))
        found.pop(entity, None)
        found[entity] = Candidate(mention, next(failed, None))
        settled.add(entity)
    wants_life = "semantic" in settings.filters and pronoun.types >= ANIMATE

    def comes_last(entity: Entity) -> bool:
        only_present = entity.speaker is not None and entity.noun is None and entity.pronoun is None
        unknown = not entity.types and not (entity.noun and entity.noun.kind == Kind.NAME)
        poor = "semantic" in settings.filters and pronoun.fit_of(found[entity].mention, entity) == Fit.POOR
        return pronoun.kind == Kind.PERSONAL and (only_present or poor or wants_life and unknown)

    return [found[entity] for entity in sorted(found, key=comes_last)]


def _mentions_before(
    query: Query, cf_lists: CfLists, ancestors: list[int], settings: Settings
) -> Iterator[Mention]:
    index = query.pronoun.utterance
    recent = range(index - 1, max(index - _UTTERANCES_BACK, 0) - 1, -1)
    # The ranker sees what centering does, and a head that lies further back than that.
    order: dict[str, list[Sequence[int]]] = {
        "centering": [recent],
        "tree": [ancestors, recent],
        "ranker": [recent[:8], ancestors, recent],
    }

    def arranged(mentions: Sequence[Mention]) -> Sequence[Mention]:
        """Centering takes a sentence whole. The ranker takes the last clause of a run-on sentence first."""
        if settings.search != "ranker" or query.pronoun.kind != Kind.PERSONAL:
            return mentions
        return sorted(mentions[:MENTIONS_BACK], key=lambda each: -each.clause)

    yield from arranged(centering.within_sentence(query.pronoun, query.neighbours, settings.demote_preposed))
    for earlier in dict.fromkeys(chain([index], *order[settings.search])):
        for cf_list in reversed(cf_lists[earlier]):
            yield from arranged(cf_list)
