"""Score a pipeline, or the trivial rules, on each part of the corpus. Writes the figures as JSON."""

import argparse
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import spacy_disc
from benchmarks.baselines import TrivialRules
from rebuild.datasets.mzprt import read_mzprt
from spacy_disc.conversation.labels import CONCRETE_PRONOUNS
from spacy_disc.conversation.record import Conversation, Utterance, without_labels
from spacy_disc.conversation.scores import JointScores
from spacy_disc.conversation.script import fold
from spacy_disc.training import augment
from spacy_disc.training.splits import EXTERNAL, read_corpus

CORPUS = Path("assets/corpus")
SERVICE_IDS = ("crosswoz/", "service-", "delivery-")
VARIANTS = {
    "no_speakers": augment.without_speakers,
    "no_punctuation": augment.without_punctuation,
    "traditional": augment.in_traditional_script,
}
CURVE_THRESHOLDS = [step / 10 for step in range(1, 10)]

Predict = Callable[[Sequence[Conversation]], list[Conversation]]
Pairs = Sequence[tuple[Conversation, Conversation]]


def predictor(model: str, joint_settings: Mapping[str, Any] | None = None) -> Predict:
    config = {f"components.disc_joint.{key}": value for key, value in (joint_settings or {}).items()}
    nlp = spacy_disc.load(model, config=config)

    def predict(records: Sequence[Conversation]) -> list[Conversation]:
        docs = (spacy_disc.make_doc(nlp, without_labels(record)) for record in records)
        return [spacy_disc.to_record(doc) for doc in nlp.pipe(docs, disable=["disc_resolver"])]

    return predict


def paired(predict: Predict, records: Sequence[Conversation]) -> Pairs:
    return list(zip(predict(records), records, strict=True))


def utterance_pairs(pairs: Pairs) -> list[tuple[Utterance, Utterance]]:
    return [
        pair for found, gold in pairs for pair in zip(found["utterances"], gold["utterances"], strict=True)
    ]


def joint_scores(pairs: Pairs, labels: Collection[str] | None = None) -> dict[str, Any]:
    scores = JointScores(labels)
    for predicted, gold in pairs:
        scores.add(predicted["utterances"], gold["utterances"])
    return scores.to_dict()


def headline(pairs: Pairs) -> dict[str, Any]:
    scores = joint_scores(pairs)
    names = (
        "dropped_p",
        "dropped_r",
        "dropped_f",
        "dropped_weighted_f",
        "dropped_position_f",
        "link_f",
        "link_rel_f",
    )
    return {name: scores[name] for name in names}


def gold_label(gold: Utterance, offset: int) -> str | None:
    return next((slot["label"] for slot in gold["dropped"] if slot["offset"] == offset), None)


def inserted_words(pairs: Pairs) -> dict[str, Any]:
    utterances = utterance_pairs(pairs)
    right = [
        fold(edit["text"]).replace("您", "你") == gold_label(gold, edit["start"])
        for found, gold in utterances
        for edit in found["edits"]
    ]
    wanted = sum(slot["label"] in CONCRETE_PRONOUNS for _, gold in utterances for slot in gold["dropped"])
    return {"written": len(right), "right": sum(right) / max(len(right), 1), "gold": wanted}


def contrast_accuracy(pairs: Pairs) -> float:
    """The sets differ in the first dropped pronoun of their last line. A missed slot is wrong."""
    right = 0
    for predicted, gold in pairs:
        slot = gold["utterances"][-1]["dropped"][0]
        right += gold_label(predicted["utterances"][-1], slot["offset"]) == slot["label"]
    return right / len(pairs)


def curve(pairs: Pairs) -> list[dict[str, float]]:
    """Precision and recall at each threshold, and how often a score from there to the next is right."""
    utterances = utterance_pairs(pairs)
    wanted = sum(len(gold["dropped"]) for _, gold in utterances)
    slots = [
        (slot["score"], slot["label"] == gold_label(gold, slot["offset"]))
        for found, gold in utterances
        for slot in found["dropped"]
    ]
    points = []
    for threshold in CURVE_THRESHOLDS:
        kept = [right for score, right in slots if score >= threshold]
        band = [right for score, right in slots if min(int(score * 10), 9) == round(threshold * 10)]
        shares = {"p": sum(kept) / max(len(kept), 1), "r": sum(kept) / wanted}
        points.append({"threshold": threshold, **shares, "right_in_band": sum(band) / max(len(band), 1)})
    return points


def measure(predict: Predict, split: str) -> dict[str, Any]:
    gold = {part: list(read_corpus(CORPUS / part, split)) for part in ("real", "written", "contrast")}
    real, written, contrast = (paired(predict, records) for records in gold.values())
    service = [pair for pair in (*real, *written) if pair[1]["id"].startswith(SERVICE_IDS)]
    sources = sorted({str(record.get("source")) for record in gold["real"]})
    results = {
        "real": headline(real),
        "written": headline(written),
        "inserter": inserted_words(real),
        "service_answer_f": joint_scores(service)["link_rel_per_type"].get("answer", {"f": 0.0})["f"],
        "contrast": contrast_accuracy(contrast),
        "by_source": {
            name: headline([pair for pair in real if pair[1].get("source") == name]) for name in sources
        },
        "by_label": joint_scores([*real, *written])["dropped_per_type"],
        "real_variants": {
            name: headline(paired(predict, list(map(vary, gold["real"])))) for name, vary in VARIANTS.items()
        },
    }
    if split == "test":
        subtitles = list(read_mzprt(EXTERNAL / "mzprt/Movie_Subtitle_valid.zh"))
        scores = joint_scores(paired(predict, subtitles), CONCRETE_PRONOUNS)
        results["mzprt_subtitles"] = {name: scores[name] for name in ("dropped_p", "dropped_r", "dropped_f")}
    return results


def write_results(results: dict[str, Any], path: Path) -> None:
    rounded = json.loads(json.dumps(results), parse_float=lambda text: round(float(text), 4))
    path.write_text(json.dumps(rounded, ensure_ascii=False, indent=1) + "\n", "utf8")


def measure_model(model: str, split: str) -> dict[str, Any]:
    return measure(
        TrivialRules(list(read_corpus(CORPUS, "train"))) if model == "rules" else predictor(model), split
    )


def run_benchmark(measure: Callable[[str, str], dict[str, Any]], description: str | None) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("model", help='a pipeline, or "rules"')
    parser.add_argument("output", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    args = parser.parse_args()
    results = measure(args.model, args.split)
    write_results({"model": Path(args.model).name, "split": args.split, **results}, args.output)


if __name__ == "__main__":
    run_benchmark(measure_model, __doc__)
