"""Score a pipeline, or the trivial rules, on the hard dev or test set, by source, and write JSON."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import spacy_disc
from benchmarks.baselines import TrivialRules
from benchmarks.quality import (
    CORPUS,
    Pairs,
    curve,
    headline,
    inserted_words,
    paired,
    predictor,
    write_results,
)
from benchmarks.resolution.common import BASELINE, predicted, resolved, share
from scripts.calibration import THRESHOLDS
from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.conversation.reference_scores import whole_phrases
from spacy_disc.training.datasets import GROUP_SOURCES, HARD_SOURCES, source_of
from spacy_disc.training.splits import read_corpus

HARD = Path("assets/hard")
PARTS = {"all": tuple(HARD_SOURCES), "groups": GROUP_SOURCES} | {name: (name,) for name in HARD_SOURCES}


def new_threads(pairs: Pairs) -> dict[str, int]:
    """Roots after a conversation's first utterance."""
    roots = [
        (ours["head"] is None, theirs["head"] is None)
        for found, gold in pairs
        for ours, theirs in zip(found["utterances"][1:], gold["utterances"][1:], strict=True)
    ]
    found, gold = (sum(column) for column in zip(*roots, strict=True))
    return {"found": found, "right": sum(map(all, roots)), "gold": gold}


def figures(pairs: Pairs) -> dict[str, Any]:
    antecedents = [
        right for found, gold in pairs for right in whole_phrases(found["utterances"], gold["utterances"])
    ]
    return {
        "utterances": sum(len(gold["utterances"]) for _, gold in pairs),
        **headline(pairs),
        "inserter": inserted_words(pairs),
        "antecedents": share(antecedents),
        "new_threads": new_threads(pairs),
    }


def by_part(pairs: Pairs) -> dict[str, Any]:
    return {
        part: figures([pair for pair in pairs if source_of(pair[1]) in sources])
        for part, sources in PARTS.items()
    }


def measure_rules(gold: Sequence[Conversation]) -> dict[str, Any]:
    results = by_part(paired(TrivialRules(list(read_corpus(CORPUS, "train"))), gold))
    # The rule for antecedents needs a parse and pronouns, and takes the default pipeline's.
    nlp = spacy_disc.load()
    outputs = resolved(nlp, predicted(nlp, gold), BASELINE)
    for part, sources in PARTS.items():
        own = [
            (each, output) for each, output in zip(gold, outputs, strict=True) if source_of(each) in sources
        ]
        rights = [right for each, output in own for right in whole_phrases(output, each["utterances"])]
        results[part]["antecedents"] = share(rights)
    return results


def measure_pipeline(model: str, gold: Sequence[Conversation]) -> dict[str, Any]:
    nlp = spacy_disc.load(model)
    docs = list(nlp.pipe(spacy_disc.make_doc(nlp, without_labels(record)) for record in gold))

    def pairs() -> Pairs:
        return list(zip(map(spacy_disc.to_record, docs), gold, strict=True))

    results = by_part(pairs())
    results["inserter_curve"] = []
    for threshold in (each for each in THRESHOLDS if each >= 0.5):
        docs = list(map(nlp.create_pipe("disc_inserter", config={"threshold": threshold}), docs))
        results["inserter_curve"].append({"threshold": threshold, **inserted_words(pairs())})
    results["curve"] = curve(paired(predictor(model, {"threshold": 0.1}), gold))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help='a pipeline, or "rules"')
    parser.add_argument("output", type=Path)
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    args = parser.parse_args()
    gold = list(read_corpus(HARD, args.split))
    results = measure_rules(gold) if args.model == "rules" else measure_pipeline(args.model, gold)
    write_results({"model": Path(args.model).name, "split": args.split, **results}, args.output)


if __name__ == "__main__":
    main()
