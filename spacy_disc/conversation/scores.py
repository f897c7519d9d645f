"""Scores for dropped pronouns and links, from records and from spaCy Examples."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Any

from spacy.scorer import PRFScore
from spacy.training import Example
from spacy.util import registry

from . import store
from .record import Utterance
from .reference_scores import ReferenceScores


class JointScores:
    """Micro-averaged counts. What the gold utterance does not label is left out."""

    def __init__(self, labels: Collection[str] | None = None) -> None:
        self._labels = labels
        self.totals = {name: PRFScore() for name in ("dropped", "dropped_position", "link", "link_rel")}
        self.by_label: dict[str, PRFScore] = defaultdict(PRFScore)
        self.by_relation: dict[str, PRFScore] = defaultdict(PRFScore)

    def add(
        self,
        predicted: Sequence[Utterance],
        gold: Sequence[Utterance],
        predicted_places: Sequence[int] | None = None,
        gold_places: Sequence[int] | None = None,
    ) -> None:
        """Count one conversation. With character offsets as places, the two may be cut differently."""
        if predicted_places is None or gold_places is None:
            width = max((len(utterance["text"]) for utterance in gold), default=0) + 1
            predicted_places = gold_places = range(0, width * len(gold), width)

        def compare(items: Callable[..., list[tuple]], *keys: str) -> tuple[set[tuple], set[tuple]]:
            unlabelled = [
                range(place, place + len(utterance["text"]) + 1)
                for place, utterance in zip(gold_places, gold, strict=True)
                if any(key not in utterance for key in keys)
            ]
            skipped = {place for stretch in unlabelled for place in stretch}
            return (
                {item for item in items(predicted, predicted_places) if item[0] not in skipped},
                {item for item in items(gold, gold_places) if item[0] not in skipped},
            )

        found, wanted = compare(self._slots, "dropped")
        self._count("dropped", found, wanted, self.by_label)
        self._count("dropped_position", {slot[0] for slot in found}, {slot[0] for slot in wanted})
        found, wanted = compare(_links, "head")
        self._count("link", {link[:2] for link in found}, {link[:2] for link in wanted})
        self._count("link_rel", *compare(_links, "head", "relation"), self.by_relation)

    def _slots(self, utterances: Sequence[Utterance], places: Sequence[int]) -> list[tuple]:
        return [
            (place + slot["offset"], slot["label"])
            for place, utterance in zip(places, utterances, strict=True)
            for slot in utterance.get("dropped", ())
            if self._labels is None or slot["label"] in self._labels
        ]

    def _count(
        self, name: str, found: set[Any], wanted: set[Any], by_type: dict[str, PRFScore] | None = None
    ) -> None:
        self.totals[name].score_set(found, wanted)
        if by_type is not None:
            for kind in {item[-1] for item in found | wanted}:
                by_type[kind].score_set(_of_kind(found, kind), _of_kind(wanted, kind))

    def to_dict(self) -> dict[str, Any]:
        """By spaCy's convention, a score is None where there was nothing to count."""
        scores: dict[str, Any] = {
            f"{name}_{letter}": value if len(total) else None
            for name, total in self.totals.items()
            for letter, value in total.to_dict().items()
        }
        support = sum(score.tp + score.fn for score in self.by_label.values())
        weighted = sum(score.fscore * (score.tp + score.fn) for score in self.by_label.values())
        scores["dropped_weighted_f"] = weighted / support if support else None
        for name, by_type in (("dropped", self.by_label), ("link_rel", self.by_relation)):
            scores[f"{name}_per_type"] = {kind: by_type[kind].to_dict() for kind in sorted(by_type)} or None
        return scores


def _of_kind(items: set[tuple], kind: Hashable) -> set[tuple]:
    return {item for item in items if item[-1] == kind}


def _links(utterances: Sequence[Utterance], places: Sequence[int]) -> list[tuple]:
    return [
        (place, None if (head := utterance["head"]) is None else places[head], utterance.get("relation", ""))
        for place, utterance in zip(places, utterances, strict=True)
        if "head" in utterance
    ]


def score_examples(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    """The scores of disc_joint. `dropped_reachable` is the share of gold slots that lie in no token."""
    scores, references = JointScores(), ReferenceScores()
    slots = reachable = 0
    for example in examples:
        predicted, gold = example.predicted, example.reference
        starts, utterances = store.starts_of(predicted), store.utterances_of(predicted)
        scores.add(utterances, store.utterances_of(gold), starts, store.starts_of(gold))
        if list(starts) == list(store.starts_of(gold)):
            references.add(utterances, store.utterances_of(gold))
        places = set(store.token_starts(predicted).tolist())
        places.update(start + len(each["text"]) for start, each in zip(starts, utterances, strict=True))
        for start, utterance in zip(store.starts_of(gold), store.utterances_of(gold), strict=True):
            slots += len(utterance.get("dropped", ()))
            reachable += sum(start + slot["offset"] in places for slot in utterance.get("dropped", ()))
    return {
        **scores.to_dict(),
        **references.to_dict(),
        "dropped_reachable": reachable / slots if slots else None,
    }


@registry.scorers("spacy-disc.JointScorer.v1")
def make_joint_scorer() -> Callable[..., dict[str, Any]]:
    """The default scorer of disc_joint. It has no settings.

    RETURNS (Callable[..., dict[str, Any]]): From Examples to the scores of pronouns, links, antecedents and
        stand-alone forms. A score is None where there was nothing to count.
    """
    return score_examples
