"""What the ranker knows of a candidate. A feature is a string, and its weight is looked up."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..conversation.record import Utterance
from .mentions import Entity, Kind, Mention, Role
from .semantics import BUILT_IN, PERSON

_NEAR = 8  # sentences
_READ = 200  # characters of an utterance


class Context(NamedTuple):
    """The pronoun's side of the features, which is the same for all its candidates."""

    pronoun: Mention
    utterances: Sequence[Utterance]
    ancestors: list[int]  # of the pronoun's utterance in the discourse tree, its head first
    addressee: Entity | None


def describe_options(context: Context, candidates: Sequence[Mention]) -> list[list[str]]:
    """The features of each candidate, which come in centering's order, and last those of choosing none."""
    pronoun = context.pronoun
    asks_for = "who" if PERSON in pronoun.types else "what" if pronoun.types else "any"
    by_recency = sorted(candidates, key=_latest_place, reverse=True)
    # How many candidates are known to be what the pronoun asks for.
    fitting = [
        each for each in candidates if each.entity and each.entity.noun and each.entity.types & pronoun.types
    ]
    options = []
    for rank, mention in enumerate(candidates):
        entity = mention.entity
        assert entity is not None
        general = [f"rank={_bucket(rank)}", f"recency={_bucket(by_recency.index(mention))}"]
        general.append(f"fits={mention in fitting} of {min(len(fitting), 3)}")
        general += _salience(pronoun, mention, entity)
        noun_cues = entity.noun.cues if entity.noun else ()
        options.append(
            [
                *general,
                *(f"{asks_for} {feature}" for feature in (*general, *noun_cues)),
                *(noun_cues if mention is entity.noun else ()),
                *_agreement(pronoun, entity),
                *_dialogue(context, mention, entity),
            ]
        )
    spoken = "dropped" if pronoun.is_dropped else "spoken"
    conditions = (pronoun.form, spoken, f"of {_bucket(len(options))}", f"{asks_for} fits={bool(fitting)}")
    return [*options, ["null", *(f"null {condition}" for condition in conditions)]]


def _bucket(count: int) -> int:
    return bisect_right((1, 2, 3, 4, 6, 9, 15), count)


def _latest_place(mention: Mention) -> tuple[int, int]:
    latest = mention.entity.recent[-1] if mention.entity and mention.entity.recent else mention
    return max((each.sentence, each.place) for each in (mention, latest))


def _kind(mention: Mention) -> str:
    return "dropped" if mention.is_dropped else "participant" if mention.person < 3 else mention.kind


def _salience(pronoun: Mention, mention: Mention, entity: Entity) -> Iterator[str]:
    distance, role = _bucket(pronoun.sentence - mention.sentence), mention.role.name.lower()
    near = [each for each in entity.recent if pronoun.sentence - each.sentence < _NEAR]
    yield f"distance={distance}"
    yield f"kind={_kind(mention)}"
    yield f"role={role}"
    yield f"depth={min(mention.depth, 2)}"
    yield f"mentions={min(len(near), 4)}"
    yield f"count={_bucket(entity.count)}"
    yield f"subjects={min(sum(each.role == Role.SUBJECT for each in near), 3)}"
    yield f"{_kind(mention)} at {min(distance, 3)}"
    yield f"{role} at {min(distance, 2)} for {pronoun.role.name.lower()}"
    predicates = {each.predicate.lemma for each in entity.recent if each.predicate}
    if pronoun.predicate and pronoun.predicate.lemma in predicates:
        yield "same predicate"
    if not mention.is_nominal and mention.person == 3:
        yield f"certainty={int(mention.certainty * 3.99)}"
        if entity.noun:
            yield f"named={_bucket(pronoun.sentence - entity.noun.sentence)}"
    if mention.role == pronoun.role:
        yield "same role"
    if mention.parts:
        yield "coordination"
    if mention.utterance == 0:
        yield "opens the conversation"
    if entity.noun and entity.noun.indefinite:
        yield "indefinite"


def _agreement(pronoun: Mention, entity: Entity) -> Iterator[str]:
    types = (
        "+".join(sorted(entity.types & BUILT_IN))
        if entity.noun
        else "participant"
        if entity.speaker
        else "unnamed"
    )
    if not types and entity.noun and entity.noun.kind == Kind.NAME:
        types = "name"
    yield f"{pronoun.form} type={types}"
    yield f"{pronoun.form} number={entity.number}"
    # A recovered 她 says that the gender was known already, where a spoken one may be the first to tell it.
    yield f"{pronoun.form}{' dropped' * pronoun.is_dropped} gender={entity.gender}"
    yield f"{pronoun.form} after {entity.pronoun.form if entity.pronoun else None}"
    if entity.pronoun:
        yield f"same pronoun={entity.pronoun.form == pronoun.form}"
    for cue in pronoun.cues:
        yield f"{cue} type={types}"


def _dialogue(context: Context, mention: Mention, entity: Entity) -> Iterator[str]:
    index, ancestors = context.pronoun.utterance, context.ancestors
    utterance = context.utterances[index]
    same_speaker = context.utterances[mention.utterance]["speaker"] == utterance["speaker"]
    yield f"same speaker={same_speaker}"
    yield f"utterances back={_bucket(index - mention.utterance)} {same_speaker}"
    if entity.noun:
        source = context.utterances[entity.noun.utterance]
        yield f"named in {source.get('relation')}"
        # Its last characters come back when it is the topic, even in phrases that the parser gets wrong.
        ending = source["text"][max(entity.noun.start, entity.noun.end - 2) : entity.noun.end]
        said = sum(
            ending in each["text"][:_READ] for each in context.utterances[max(index - 12, 0) : index + 1]
        )
        yield f"said in {_bucket(said)}"
    if entity.speaker:
        yield f"participant {_kind(mention)} addressed={entity is context.addressee}"
    if ancestors and mention.utterance != index:
        hops = min(
            (ancestors.index(each.utterance) for each in entity.recent if each.utterance in ancestors),
            default=None,
        )
        yield f"hops={hops}"
        yield f"hops={hops} {mention.role.name.lower()}"
        yield f"hops={hops} {utterance.get('relation')}"
