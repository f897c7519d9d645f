"""Score stand-alone forms on our follow-ups and on REWRITE, and as search queries."""

from collections.abc import Callable, Sequence
from typing import Any

from spacy.language import Language

import spacy_disc
from benchmarks import retrieval
from benchmarks.quality import CORPUS, run_benchmark
from benchmarks.resolution.common import predicted
from rebuild.datasets.rewrite import read_rewrite
from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.reference_scores import ReferenceScores
from spacy_disc.training.splits import EXTERNAL, read_corpus

CERTAINTIES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)


def scores(found: Sequence[Conversation], gold: Sequence[Conversation]) -> dict[str, Any]:
    total = ReferenceScores()
    for ours, theirs in zip(found, gold, strict=True):
        total.add(ours["utterances"], theirs["utterances"])
    return {name: value for name, value in total.to_dict().items() if name.startswith("standalone")}


def rewrite_rows(split: str) -> list[Conversation]:
    """Every row counts, also one that copying cannot give. The scorer reads only a label's text."""
    rows: list[Any] = [each for each in read_rewrite(EXTERNAL / "rewrite") if each.get("split") == split]
    for row in rows:
        row["utterances"][-1]["standalone"] = {"text": row["rewritten"], "edits": [None]}
    return rows


def by_rule(records: Sequence[Conversation], rule: Callable[[str, str], str]) -> list[Any]:
    texts = ([each["text"] for each in record["utterances"]] for record in records)
    return [
        {
            "utterances": [
                {"standalone": {"text": rule(*pair), "edits": []}}
                for pair in zip(["", *own], own, strict=False)
            ]
        }
        for own in texts
    ]


def by_certainty(nlp: Language, gold: Sequence[Conversation]) -> dict[str, Any]:
    docs, results = predicted(nlp, gold), {}
    for certainty in (None, *CERTAINTIES):
        inserter = nlp.create_pipe("disc_inserter", config={"certainty": certainty})
        found = [spacy_disc.to_record(inserter(doc)) for doc in docs]
        results[str(certainty or "default")] = scores(found, gold)
    return results


def measure(model: str, split: str) -> dict[str, Any]:
    sets = {"followups": list(read_corpus(CORPUS / "followups", split)), "rewrite": rewrite_rows(split)}
    if model == "rules":
        rules = {"unchanged": lambda _, text: text, "joined": lambda before, text: before + text}
        return {
            name: {key: scores(by_rule(gold, rule), gold) for key, rule in rules.items()}
            for name, gold in sets.items()
        }
    nlp = spacy_disc.load(model)
    results = {name: by_certainty(nlp, gold) for name, gold in sets.items()}
    return results | ({"retrieval": retrieval.measure(nlp)} if split == "test" else {})


if __name__ == "__main__":
    run_benchmark(measure, __doc__)
