"""Scores of a pipeline on labelled conversations, and the trivial baseline that stands beside them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..conversation.errors import InputError
from ..conversation.labels import ROOT
from ..conversation.record import Conversation, Utterance
from ..conversation.standalone import standalone_of

MEASURES = {  # each has the scores _p, _r and _f
    "dropped": "dropped pronouns",
    "dropped_position": "their positions",
    "link": "links",
    "link_rel": "links with relation",
    "standalone": "added characters",
}
SHARES = {
    "antecedent_acc": "antecedents, as whole phrases",
    "standalone_exact": "stand-alone forms, exactly",
    "standalone_kept": "complete turns left alone",
}


def is_labelled(record: Conversation) -> bool:
    """Whether any utterance has a head, a list of dropped pronouns or a stand-alone form."""
    return any("head" in each or "dropped" in each or standalone_of(each) for each in record["utterances"])


def read_labelled(path: Path, split: str | None = None) -> list[Conversation]:
    """All the split's conversations, labelled or not. It is an InputError if none is."""
    from ..training.splits import read_corpus

    records = list(read_corpus(path, split))
    if not any(map(is_labelled, records)):
        raise InputError(f"{path}: no labelled conversation" + (f" in the {split} split" if split else ""))
    return records


def score(predicted: Iterable[Sequence[Utterance]], gold: Sequence[Conversation]) -> dict[str, Any]:
    """The joint and reference scores in one dict. `predicted` has each gold conversation's utterances."""
    from ..conversation.reference_scores import ReferenceScores
    from ..conversation.scores import JointScores

    scores, references = JointScores(), ReferenceScores()
    for utterances, record in zip(predicted, gold, strict=True):
        scores.add(utterances, record["utterances"])
        references.add(utterances, record["utterances"])
    return scores.to_dict() | references.to_dict()


def baseline(gold: Sequence[Conversation]) -> Iterator[list[Any]]:
    """Each utterance opens with the commonest pronoun, and follows the last in the commonest relation."""
    utterances = [utterance for record in gold for utterance in record["utterances"]]
    labels = Counter(slot["label"] for each in utterances for slot in each.get("dropped", ()))
    relations = Counter(each["relation"] for each in utterances if each.get("relation", ROOT) != ROOT)
    dropped = [{"offset": 0, "label": label} for label, _ in labels.most_common(1)]
    relation = max(relations, key=relations.__getitem__, default="")
    for record in gold:
        links = [(None, ROOT), *((head, relation) for head in range(len(record["utterances"])))]
        yield [
            {"text": each["text"], "dropped": dropped, "head": head, "relation": label}
            | {"standalone": {"text": each["text"], "edits": []}}
            for each, (head, label) in zip(record["utterances"], links, strict=False)
        ]
