"""Writes what the pointer found into an utterance."""

from collections.abc import Iterator
from typing import Any

from ..conversation.record import Utterance
from ..models.decoding import Phrase, Ranking, References

DIGITS = 3  # of a score
_HOLDERS = ("dropped", "pronouns", "antecedent", "candidates", "parts", "standalone_candidates", "sources")


def set_references(utterance: Utterance, index: int, found: References) -> None:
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


def phrases_in(labels: Any) -> Iterator[dict[str, Any]]:
    """Every antecedent and source among an utterance's labels that has a place in the conversation."""
    if isinstance(labels, dict):
        if {"utterance", "start", "end", "text"} <= labels.keys():
            yield labels
        labels = [value for key, value in labels.items() if key in _HOLDERS]
    if isinstance(labels, list):
        for each in labels:
            yield from phrases_in(each)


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
