"""From the pointer's and the edit head's scores to antecedents and stand-alone edits."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy
import torch
from spacy.tokens import Doc

from ..conversation.labels import spoken_third_persons
from ..conversation.standalone import JOINERS
from ..layers.edits import INSERTION, NO_EDIT
from ..layers.outputs import JointLogits, map_arrays
from ..layers.pointer import MAX_SPAN, NOTHING, PHRASES, Query, choose
from ..layers.structure import Structure
from .loss import softmax
from .places import Places

# A phrase's `utterance` counts from the one that asks, so that it holds in an excerpt too. None is "nothing".
Phrase = dict[str, Any]
Ranking = list[tuple[Phrase | None, float]]

_SPANS_READ, _LEAST_READ = 24, 0.003
_LEAST_SCORE = 0.05
_CANDIDATES = 4
# After a space only a capital or a number goes on with a name, and not a number that counts something.
_LATIN_NAME = re.compile(
    r"[A-Za-z][A-Za-z\d]*(?: (?:[A-Z][A-Za-z\d]*|\d[A-Za-z\d]*+(?![.个年月天点块元万号寸人%])))*"
)
_NAME_REACH, _NAME_WORDS = 40, 4


@dataclass
class References:
    """Of one utterance. Rankings are by a dropped pronoun's offset, and a spoken one's start and end."""

    dropped: dict[int, Ranking] = field(default_factory=dict)
    spoken: dict[tuple[int, int], Ranking] = field(default_factory=dict)
    edits: list[dict[str, Any]] | None = None


def decode_references(
    docs: Sequence[Doc],
    logits: JointLogits,
    structure: Structure[numpy.ndarray],
    third_persons: numpy.ndarray,
    wanted: slice,
) -> list[References]:
    """For the `wanted` utterances. `third_persons` are the slots that need an antecedent."""
    places = Places(docs)
    found = [References() for _ in places.utterances]
    owners = numpy.repeat(numpy.arange(len(found)), structure.lengths + 1)
    indices = range(len(found))[wanted]
    pronouns = [
        (found[index].dropped, places.offset_of(index, slot), index, slot, Query.DROPPED)
        for slot, index in zip(third_persons.tolist(), owners[third_persons].tolist(), strict=True)
        if index in indices
    ]
    spoken = [
        (found[index].spoken, span, index, places.slot_over(index, span[0]), Query.SPOKEN)
        for index in indices
        for span in spoken_third_persons(places.utterances[index]["text"])
    ]
    edits = [each for each in _edit_places(logits, places) if each[0] in indices] if logits.edits else []
    asked = {
        (index, slot, each) for *_, index, slot, kind in (*pronouns, *spoken) for each in (kind, Query.SECOND)
    }
    asked |= {(index, slot, kind) for index, slot, _, _ in edits for kind in PHRASES}
    rankings = _rank(sorted(asked), logits, structure, places)

    kept: Any
    for kept, key, index, slot, kind in (*pronouns, *spoken):
        kept[key] = _with_second(rankings[index, slot, kind], rankings[index, slot, Query.SECOND])
    for each in found if logits.edits else ():
        each.edits = []
    for index, slot, replaced, chance in edits:
        start = places.offset_of(index, slot)
        end = places.end_before(index, slot + replaced) if replaced else start
        sources, certainty = _phrases([rankings[index, slot, kind] for kind in PHRASES])
        if sources and chance * certainty >= _LEAST_SCORE:
            edit = {"start": start, "end": end, "sources": sources, "score": chance * certainty}
            found[index].edits = sorted([*(found[index].edits or ()), edit], key=lambda each: each["start"])
    return found[wanted]


def _edit_places(logits: JointLogits, places: Places) -> list[tuple[int, int, int, float]]:
    """Each as its utterance, its slot, how many tokens it replaces, and its probability."""
    assert logits.edits is not None
    classes, needs = softmax(logits.edits.places), softmax(logits.edits.needs)[:, 1]
    chances, replaced = 1 - classes[:, NO_EDIT], classes[:, INSERTION:].argmax(axis=1)
    edits = []
    for index in numpy.flatnonzero(needs >= _LEAST_SCORE).tolist():
        own, taken = places.slots_of(index), set[int]()
        for slot in (own.start + numpy.argsort(-chances[own])).tolist():
            # A phrase often fits several places, which share its probability. So the likeliest has all of it.
            chance = min(needs[index], chances[slot] if taken else 1.0)
            if taken and chances[slot] < 0.5:
                break
            if taken.isdisjoint(covered := range(slot, slot + max(replaced[slot], 1))):
                taken.update(covered)
                edits.append((index, slot, int(replaced[slot]), float(chance)))
    return edits


def _rank(
    asked: list[tuple[int, int, Query]],
    logits: JointLogits,
    structure: Structure[numpy.ndarray],
    places: Places,
) -> dict[tuple[int, int, Query], Ranking]:
    """The likeliest choices of each query. Those spelled alike add up, at the likeliest's place."""
    if not asked:
        return {}
    _, slots, kinds = torch.tensor(asked).T
    factors, arcs = map_arrays(torch.from_numpy, logits.pointer), torch.from_numpy(logits.arcs)
    rankings = {}
    for choices in choose(factors, structure.map(torch.from_numpy), arcs, slots, kinds):
        edges = numpy.cumsum([choices.words.shape[1], choices.speakers.shape[1]]).tolist()
        scores = choices.flat()
        best = scores.topk(min(_SPANS_READ, scores.shape[1]))
        for row, chances, columns in zip(
            choices.rows.tolist(), best.values.exp().tolist(), best.indices.tolist(), strict=True
        ):
            index, totals = asked[row][0], dict[str | None, tuple[Phrase | None, float]]()
            for chance, column in zip(chances, columns, strict=True):
                if chance > _LEAST_READ:
                    phrase = _phrase(places, index, column, edges, choices.first_token)
                    first, total = totals.get(key := phrase["text"] if phrase else None, (phrase, 0.0))
                    totals[key] = first, total + chance
            rankings[asked[row]] = sorted(totals.values(), key=lambda each: -each[1]) or [(None, 0.0)]
    return rankings


def _phrase(places: Places, index: int, column: int, edges: list[int], first_token: int) -> Phrase | None:
    if column < edges[0]:
        return None if column == NOTHING else {"text": JOINERS[column - 1]}
    if column < edges[1]:
        name = places.utterances[index - (column - edges[0])]["speaker"]
        return {"text": name, "speaker": name}
    last, before = divmod(column - edges[1], MAX_SPAN)
    owner, start, end = places.span(first_token + last - before, first_token + last)
    text = places.utterances[owner]["text"]
    start, end = whole_names(text, start, end)
    return {"text": text[start:end], "utterance": owner - index, "start": start, "end": end}


def whole_names(text: str, start: int, end: int) -> tuple[int, int]:
    """The encoder reads a space as a comma, so it cuts iPhone 15 Pro short. This takes all of such a name."""
    for name in _LATIN_NAME.finditer(text, max(start - _NAME_REACH, 0), end + _NAME_REACH):
        if name.start() < end and start < name.end() and name[0].count(" ") < _NAME_WORDS:
            start, end = min(start, name.start()), max(end, name.end())
    return start, end


def _is_joiner(phrase: Phrase | None) -> bool:
    return phrase is not None and phrase.keys() == {"text"}


def _with_second(first: Ranking, second: Ranking) -> Ranking:
    ranking = [each for each in first if not _is_joiner(each[0])][:_CANDIDATES] or [(None, 0.0)]
    (one, chance), (other, other_chance) = ranking[0], second[0]
    if one and other and not _is_joiner(other) and other_chance > 0.5 and one["text"] != other["text"]:
        ranking[0] = {"text": f"{one['text']}和{other['text']}", "parts": [one, other]}, chance * other_chance
    return ranking[:1] + [each for each in ranking[1:] if each[1] >= _LEAST_SCORE]


def _phrases(rankings: list[Ranking]) -> tuple[list[Phrase], float]:
    """An edit's phrases, and the probability of the least certain. None where all would be joiners."""
    phrases: list[Phrase] = []
    certainty = 1.0
    for ranking in rankings:
        said = [each["text"] for each in phrases]
        fresh = (
            (phrase, chance)
            for phrase, chance in ranking
            if (
                not any(phrase["text"] in each or each in phrase["text"] for each in said) if phrase else said
            )
        )
        phrase, chance = next(fresh, (None, 0.0))
        if phrase is None:
            break
        phrases.append(phrase)
        certainty = certainty if _is_joiner(phrase) else min(certainty, chance)
    if phrases and phrases[-1]["text"] == JOINERS[1]:  # 和 joins two
        phrases.pop()
    return ([], 0.0) if all(map(_is_joiner, phrases)) else (phrases, certainty)
