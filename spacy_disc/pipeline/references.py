"""Writes what the pointer found into an utterance."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from spacy.tokens import Doc

from ..conversation import store
from ..conversation.record import Antecedent, Utterance
from ..conversation.standalone import standalone_of
from ..models.decoding import Phrase, Ranking, References

DIGITS = 3  # of a score
_HOLDERS = ("dropped", "pronouns", "antecedent", "candidates", "parts", "standalone_candidates", "sources")
_PHRASE_KEYS = Antecedent.__annotations__.keys()
_AMOUNTS = ("CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME")  # OntoNotes' labels


def set_references(utterance: Utterance, index: int, found: References) -> None:
    """Writes what the pointer found into utterance `index`, whose `dropped` must be set already."""
    for slot in utterance.get("dropped", ()):
        if slot["offset"] in found.dropped:
            slot.update(_labels(found.dropped[slot["offset"]], index))
    utterance["pronouns"] = []
    for (start, end), ranking in found.spoken.items():
        utterance["pronouns"].append({"start": start, "end": end})
        utterance["pronouns"][-1].update(_labels(ranking, index))
    if found.edits is not None:
        utterance["standalone_candidates"] = [
            {
                "start": edit["start"],
                "end": edit["end"],
                "text": "".join(source["text"] for source in edit["sources"]),
                "sources": [_placed(source, index) for source in edit["sources"]],
                "score": round(edit["score"], DIGITS),
            }
            for edit in found.edits
        ]


def phrases_in(labels: Any, having: str = "utterance") -> Iterator[dict[str, Any]]:
    """Each antecedent and source among an utterance's labels that has this key: by default, a place."""
    if isinstance(labels, dict):
        if having in labels and "text" in labels and labels.keys() <= _PHRASE_KEYS:
            yield labels
        inner = [value for key, value in labels.items() if key in _HOLDERS]
        labels = [*inner, label["edits"]] if (label := standalone_of(labels)) else inner
    if isinstance(labels, list):
        for each in labels:
            yield from phrases_in(each, having)


def keep_entities_whole(doc: Doc) -> None:
    """Widens each phrase that cuts a named entity of the Doc."""
    starts, utterances = store.starts_of(doc), store.utterances_of(doc)
    names: dict[int, list[tuple[int, int]]] = {}
    for entity in doc.ents:
        index = bisect_right(starts, entity.start_char) - 1
        start, end = entity.start_char - starts[index], entity.end_char - starts[index]
        if index >= 0 and end <= len(utterances[index]["text"]) and entity.label_ not in _AMOUNTS:
            names.setdefault(index, []).append((start, end))
    for utterance in utterances if names else ():
        for phrase in phrases_in(utterance):
            for start, end in names.get(phrase["utterance"], ()):
                if start < phrase["end"] and phrase["start"] < end:
                    phrase.update(start=min(start, phrase["start"]), end=max(end, phrase["end"]))
                    phrase["text"] = utterances[phrase["utterance"]]["text"][phrase["start"] : phrase["end"]]
        for group in phrases_in(utterance, "parts"):
            group["text"] = "和".join(part["text"] for part in group["parts"])
        for edit in utterance.get("standalone_candidates", ()):
            # Two phrases may have been parts of one name.
            edit["sources"] = [source for source, _ in groupby(edit["sources"])]
            edit["text"] = "".join(source["text"] for source in edit["sources"])


def _labels(ranking: Ranking, index: int) -> Any:
    candidates = [
        {"antecedent": phrase and _placed(phrase, index), "score": round(chance, DIGITS)}
        for phrase, chance in ranking
    ]
    best, chance = ranking[0]
    if best is None:
        return {"antecedent": None, "candidates": candidates}
    return {
        "antecedent": _placed(best, index),
        "antecedent_score": round(chance, DIGITS),
        "candidates": candidates,
    }


def _placed(phrase: Phrase, index: int) -> Any:
    if "parts" in phrase:
        return {**phrase, "parts": [_placed(part, index) for part in phrase["parts"]]}
    return {**phrase, "utterance": index + phrase["utterance"]} if "utterance" in phrase else dict(phrase)
