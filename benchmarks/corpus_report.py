"""Count the corpus, and look for conversations of dev and test that nearly repeat one of another split."""

from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.hard import HARD
from benchmarks.quality import CORPUS, write_results
from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.standalone import standalone_of
from spacy_disc.training.splits import read_corpus

SHINGLE = 5
NEAR = 0.5


def shingles(record: Conversation) -> set[str]:
    text = "".join(filter(str.isalnum, "".join(each["text"] for each in record["utterances"])))
    return {text[at : at + SHINGLE] for at in range(max(len(text) - SHINGLE, 0) + 1)}


def near_duplicates(records: list[Conversation]) -> tuple[float, list[list[str]]]:
    """The largest share of a held-out conversation's character 5-grams that one of another split has."""
    owners = defaultdict(list)
    for record in records:
        for shingle in shingles(record):
            owners[shingle].append(record)
    largest, pairs = 0.0, []
    for record in records:
        if (split := record.get("split")) == "train":
            continue
        own = shingles(record)
        shared = Counter(other["id"] for each in own for other in owners[each] if other.get("split") != split)
        for other_id, count in shared.most_common(1):
            largest = max(largest, count / len(own))
            if count / len(own) >= NEAR:
                pairs.append([record["id"], other_id])
    return largest, pairs


def main() -> None:
    parts = {folder.name: list(read_corpus(folder)) for folder in (*sorted(CORPUS.iterdir()), HARD)}
    sizes: dict[str, Counter[str]] = defaultdict(Counter)
    labels: dict[str, Counter[str]] = defaultdict(Counter)
    for part, records in parts.items():
        for record in records:
            utterances, size = record["utterances"], sizes[f"{part}/{record.get('source', '')}".rstrip("/")]
            size[str(record.get("split"))] += len(utterances)
            size["conversations"] += 1
            size["groups"] += len({each["speaker"] for each in utterances}) > 2
            size["chosen_as_unsure"] += len(utterances) * ("chosen" in record)
            labels[part].update(each["relation"] for each in utterances if "relation" in each)
            labels[part].update(slot["label"] for each in utterances for slot in each.get("dropped", ()))
            for label in filter(None, map(standalone_of, utterances[1:])):
                size["followups"] += 1
                size["followups_that_need_nothing"] += not label["edits"]
            if all("head" in each for each in utterances):
                size["links"] += len(utterances) - 1
                size["links_to_the_line_before"] += sum(
                    each["head"] == at for at, each in enumerate(utterances[1:])
                )
    largest, pairs = near_duplicates([record for records in parts.values() for record in records])
    results = {"utterances": sizes, "labels": labels, "largest_overlap": largest, "near_duplicates": pairs}
    write_results(results, Path("benchmarks/results/corpus.json"))


if __name__ == "__main__":
    main()
