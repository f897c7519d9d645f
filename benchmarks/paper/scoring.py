"""What is kept of a run's predictions, and their scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.graph_scores import graph_scores
from benchmarks.paper.data import OUR_SETS, records
from benchmarks.paper.experiments import Run
from benchmarks.quality import joint_scores
from spacy_disc.conversation.labels import CONCRETE_PRONOUNS
from spacy_disc.conversation.record import Conversation, without_labels

RESULTS = Path("benchmarks/results")
_THRESHOLDS = [step / 20 for step in range(1, 17)]
_PRONOUN_SCORES = ("dropped_p", "dropped_r", "dropped_f")


def kept_path(run: Run, seed: int) -> Path:
    return RESULTS / "predictions" / run.data / f"{run.name}-{seed}.json.gz"


def without_text(predicted: Sequence[Conversation], threshold: float = 0.0) -> list[dict[str, Any]]:
    """Indices and labels only, with the pronouns whose score reaches the threshold."""
    kept = []
    for record in predicted:
        utterances = []
        for each in record["utterances"]:
            labels: dict[str, Any] = {
                key: value for key, value in each.items() if key in ("head", "relation")
            }
            if "dropped" in each:
                slots = [slot for slot in each["dropped"] if slot.get("score", 1.0) >= threshold]
                labels["dropped"] = [{"offset": slot["offset"], "label": slot["label"]} for slot in slots]
            utterances.append(labels)
        graph = {key: value for key, value in record.items() if key == "predicted_arcs"}
        kept.append({"id": record["id"], "utterances": utterances, **graph})
    return kept


def scores(kept: Sequence[Any], data: str, split: str) -> dict[str, float]:
    gold = records(data, split)
    if [record["id"] for record in kept] != [record["id"] for record in gold]:
        raise ValueError(f"the predictions are not for the conversations of {data}'s {split} split")
    if data not in (*OUR_SETS, "zhidao"):
        return graph_scores(kept, gold)
    predicted = list(map(without_labels, gold))
    for record, labels in zip(predicted, kept, strict=True):
        for utterance, own in zip(record["utterances"], labels["utterances"], strict=True):
            utterance.update(own)
    found = joint_scores(
        list(zip(predicted, gold, strict=True)), CONCRETE_PRONOUNS if data == "zhidao" else None
    )
    has_links = data in OUR_SETS and "head" in kept[0]["utterances"][0]
    return {
        name: found[name] for name in (*_PRONOUN_SCORES, *(("link_f", "link_rel_f") if has_links else ()))
    }


def best_threshold(dev: Sequence[Conversation], data: str) -> float:
    if not any(
        "score" in slot for record in dev for each in record["utterances"] for slot in each.get("dropped", ())
    ):
        return 0.0
    return max(_THRESHOLDS, key=lambda value: scores(without_text(dev, value), data, "dev")["dropped_f"])


def merit(found: dict[str, float], by_links: bool = False) -> float:
    """What checkpoints and configs are chosen by."""
    if "dropped_f" in found and not by_links:
        return found["dropped_f"]
    return (found["link_f"] + found["link_rel_f"]) / 2
