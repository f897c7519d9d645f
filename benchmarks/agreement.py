"""How far two blind labellings of the real test set agree, and how far each is from the final labels."""

import json
from collections import Counter
from pathlib import Path

from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.scores import JointScores
from spacy_disc.training.splits import read_corpus

FIGURES = ("dropped_f", "dropped_position_f", "link_f", "link_rel_f")


def by_id(path: str) -> dict[str, Conversation]:
    return {record["id"]: record for record in read_corpus(Path(path), "test")}


def compare(one: dict[str, Conversation], other: dict[str, Conversation]) -> dict[str, float]:
    scores = JointScores()
    relations = []
    for key, record in one.items():
        scores.add(record["utterances"], other[key]["utterances"])
        pairs = zip(record["utterances"], other[key]["utterances"], strict=True)
        relations += [(a["relation"], b["relation"]) for a, b in pairs]
    first, second = (Counter(column) for column in zip(*relations, strict=True))
    observed = sum(a == b for a, b in relations) / len(relations)
    by_chance = sum(first[label] * second[label] for label in first) / len(relations) ** 2
    figures = {name: scores.to_dict()[name] for name in FIGURES}
    figures["relation_kappa"] = (observed - by_chance) / (1 - by_chance)
    return {name: round(value, 3) for name, value in figures.items()}


def main() -> None:
    first, second = by_id("assets/agreement/first.standoff"), by_id("assets/agreement/second.standoff")
    final = by_id("assets/corpus/real")
    results = {
        "first_and_second": compare(first, second),
        "first_and_final": compare(first, final),
        "second_and_final": compare(second, final),
    }
    Path("benchmarks/results/agreement.json").write_text(json.dumps(results, indent=1) + "\n")
    print(json.dumps(results, indent=1))


if __name__ == "__main__":
    main()
