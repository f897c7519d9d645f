"""Score a pipeline, or the trivial rules, on the hard dev or test set, by source, and write JSON."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import spacy_disc
from benchmarks.baselines import TrivialRules
from benchmarks.quality import (
    CORPUS,
    CURVE_THRESHOLDS,
    Pairs,
    curve,
    headline,
    inserted_words,
    paired,
    run_benchmark,
)
from benchmarks.resolution.common import BASELINE, predicted, resolved, share
from rebuild.calibration import THRESHOLDS
from spacy_disc.conversation import store
from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.reference_scores import ReferenceScores, whole_phrases
from spacy_disc.training.sources import GROUP_SOURCES, HARD_SOURCES, source_of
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
    references = ReferenceScores()
    for found, gold in pairs:
        references.add(found["utterances"], gold["utterances"])
    return {
        "utterances": sum(len(gold["utterances"]) for _, gold in pairs),
        **headline(pairs),
        "inserter": inserted_words(pairs),
        "antecedents": share(antecedents),
        **{name: value for name, value in references.to_dict().items() if name.startswith("standalone")},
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
    """The network runs once, at the curve's lowest threshold, and the rules get what its own would give."""
    nlp = spacy_disc.load(model)
    joint: Any = nlp.get_pipe("disc_joint")
    own_threshold, joint.threshold = joint.threshold, CURVE_THRESHOLDS[0]
    docs = predicted(nlp, gold)

    def pairs() -> Pairs:
        return list(zip(map(spacy_disc.to_record, docs), gold, strict=True))

    pronoun_curve = curve(pairs())
    for doc in docs:
        for utterance in store.utterances_of(doc):
            utterance["dropped"] = [slot for slot in utterance["dropped"] if slot["score"] >= own_threshold]
        nlp.get_pipe("disc_inserter")(nlp.get_pipe("disc_resolver")(doc))
    results = by_part(pairs()) | {"curve": pronoun_curve, "inserter_curve": []}
    for threshold in (each for each in THRESHOLDS if each >= 0.5):
        docs = list(map(nlp.create_pipe("disc_inserter", config={"threshold": threshold}), docs))
        results["inserter_curve"].append({"threshold": threshold, **inserted_words(pairs())})
    return results


def measure(model: str, split: str) -> dict[str, Any]:
    gold = list(read_corpus(HARD, split))
    return measure_rules(gold) if model == "rules" else measure_pipeline(model, gold)


if __name__ == "__main__":
    run_benchmark(measure, __doc__)
