"""How far two blind labellings of a test set agree, and how far each is from the final labels."""

from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.quality import write_results
from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.reference_scores import ReferenceScores
from spacy_disc.conversation.scores import JointScores
from spacy_disc.training.sources import GROUP_SOURCES, read_source, source_of
from spacy_disc.training.sources.chats import stretch_of
from spacy_disc.training.splits import EXTERNAL, read_corpus

FINAL = {"hard": Path("assets/hard"), "real": Path("assets/corpus/real")}
FIGURES = (
    *("dropped_f", "dropped_position_f", "link_f", "link_rel_f"),
    *("antecedent_acc", "standalone_exact", "standalone_kept", "standalone_f"),
)
Labelling = dict[str, Conversation]


def by_id(path: Path, split: str | None = None) -> Labelling:
    return {record["id"]: record for record in read_corpus(path, split)}


def compare(one: Labelling, other: Labelling) -> dict[str, Any]:
    scores, references = JointScores(), ReferenceScores()
    relations = []
    for key, record in one.items():
        scores.add(record["utterances"], other[key]["utterances"])
        references.add(record["utterances"], other[key]["utterances"])
        pairs = zip(record["utterances"], other[key]["utterances"], strict=True)
        relations += [(a["relation"], b["relation"]) for a, b in pairs]
    first, second = (Counter(column) for column in zip(*relations, strict=True))
    observed = sum(a == b for a, b in relations) / len(relations)
    by_chance = sum(first[label] * second[label] for label in first) / len(relations) ** 2
    figures = scores.to_dict() | references.to_dict()
    kappa = (observed - by_chance) / (1 - by_chance)
    return {name: figures[name] for name in FIGURES} | {"relation_kappa": kappa}


def against_reply_marks(labelling: Labelling) -> dict[str, int]:
    """Where a writer marked whom they answer, and that person spoke in the stretch. No labeller saw it."""
    days = {day["id"]: day for day in read_source("channels", EXTERNAL)}
    counts: Counter[str] = Counter()
    for record in (each for each in labelling.values() if source_of(each) == "channels"):
        day, _, stretch = record["id"].partition("#")
        messages: Any = stretch_of(days[day], *map(int, stretch.split("-")))["utterances"]
        for index, (message, labelled) in enumerate(zip(messages, record["utterances"], strict=True)):
            speakers = [each["speaker"] for each in messages[:index]]
            if (name := message.get("replied_name")) in speakers:
                others = [each for each in speakers if each != message["speaker"]]
                counts["marked"] += 1
                counts["labels"] += labelled["head"] is not None and speakers[labelled["head"]] == name
                counts["last_other_speaker"] += others[-1:] == [name]
    return dict(counts)


def main() -> None:
    results: dict[str, Any] = {}
    for name, path in FINAL.items():
        first, second = (
            by_id(Path("assets/agreement", name, f"{each}.standoff")) for each in ("first", "second")
        )
        final = by_id(path, "test")
        results[name] = {
            "first_and_second": compare(first, second),
            "first_and_final": compare(first, final),
            "second_and_final": compare(second, final),
        }
        if groups := {key: each for key, each in first.items() if source_of(each) in GROUP_SOURCES}:
            results[name]["first_and_second_in_groups"] = compare(groups, second)
    results["hard"]["reply_marks"] = against_reply_marks(by_id(FINAL["hard"]))
    write_results(results, Path("benchmarks/results/agreement.json"))


if __name__ == "__main__":
    main()
