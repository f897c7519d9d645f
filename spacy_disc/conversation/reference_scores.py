"""Scores for antecedents and stand-alone forms."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from spacy.scorer import PRFScore

from .labels import THIRD_PERSON
from .standalone import standalone_of

Utterances = Sequence[Mapping[str, Any]]


def _third_persons(utterance: Mapping[str, Any]) -> dict[tuple[int, bool], Mapping[str, Any]]:
    dropped = (slot for slot in utterance.get("dropped", ()) if slot["label"] in THIRD_PERSON)
    return {(slot["offset"], True): slot for slot in dropped} | {
        (spoken["start"], False): spoken for spoken in utterance.get("pronouns", ())
    }


def _spelling(antecedent: Any) -> set[str]:
    parts = antecedent.get("parts") or [antecedent] if antecedent else []
    return {part["text"].strip("《》").lower() for part in parts}


def whole_phrases(predicted: Utterances, gold: Utterances) -> Iterator[bool]:
    """For each third person that has an antecedent and was found: whether ours is spelled as that one."""
    for ours, theirs in zip(predicted, gold, strict=True):
        found = _third_persons(ours)
        for place, labelled in _third_persons(theirs).items():
            if labelled.get("antecedent") and place in found:
                yield _spelling(found[place].get("antecedent")) == _spelling(labelled["antecedent"])


class ReferenceScores:
    """Both sides must have the same utterances. What the gold one does not label is left out."""

    def __init__(self) -> None:
        self._rights: dict[str, list[bool]] = {
            "antecedent_acc": [],
            "standalone_exact": [],
            "standalone_kept": [],
        }
        self._added = PRFScore()

    def add(self, predicted: Utterances, gold: Utterances) -> None:
        if any("antecedent" in each for ours in predicted for each in _third_persons(ours).values()):
            self._rights["antecedent_acc"] += whole_phrases(predicted, gold)
        for ours, theirs in zip(predicted[1:], gold[1:], strict=True):
            found, wanted = standalone_of(ours), standalone_of(theirs)
            if found and wanted:
                kind = "standalone_exact" if wanted["edits"] else "standalone_kept"
                self._rights[kind].append(found["text"] == wanted["text"])
                added, needed = (Counter(each["text"]) - Counter(theirs["text"]) for each in (found, wanted))
                self._added.tp += (added & needed).total()
                self._added.fp += (added - needed).total()
                self._added.fn += (needed - added).total()

    def to_dict(self) -> dict[str, float | None]:
        shares = {
            name: sum(rights) / len(rights) if rights else None for name, rights in self._rights.items()
        }
        added = self._added.to_dict().items()
        return shares | {
            f"standalone_{letter}": value if len(self._added) else None for letter, value in added
        }
