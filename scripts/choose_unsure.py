"""Write the unlabelled public conversations that a pipeline is least sure of, in notation, to be labelled."""

import argparse
from collections import defaultdict
from pathlib import Path

import spacy_disc
from scripts.unlabelled import unlabelled_conversations
from spacy_disc.conversation.record import Conversation, without_labels
from spacy_disc.formats.notation import write_notation

POOL_FACTOR = 3
MAX_UTTERANCES = 32
SHARES = {"cped": 0.45, "lccc": 0.25, "diaasq": 0.15, "kdconv": 0.1, "crosswoz": 0.05}


def doubt(record: Conversation) -> float:
    """The variance of the pipeline's decisions, for each utterance that would have to be labelled."""
    utterances = record["utterances"]
    scores = [slot["score"] for each in utterances for slot in each["dropped"]]
    scores += [each["head_score"] for each in utterances]
    return sum(score * (1 - score) for score in scores) / len(utterances)


def first_utterances(records: list[Conversation], count: float) -> list[Conversation]:
    taken = []
    for record in records:
        if count <= 0:
            break
        taken.append(record)
        count -= len(record["utterances"])
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--utterances", type=int, default=1600)
    args = parser.parse_args()
    nlp = spacy_disc.load(args.model, config={"components": {"disc_joint": {"threshold": 0.1}}})
    pools = defaultdict(list)
    for record in unlabelled_conversations(args.corpus, balanced=False):
        if len(record["utterances"]) <= MAX_UTTERANCES:
            pools[record["id"].split("/")[0]].append(record)
    chosen = []
    for source, share in SHARES.items():
        pool = first_utterances(pools[source], POOL_FACTOR * share * args.utterances)
        docs = nlp.pipe(spacy_disc.make_doc(nlp, record) for record in pool)
        ranked = sorted(map(spacy_disc.to_record, docs), key=doubt, reverse=True)
        chosen += first_utterances(ranked, share * args.utterances)
    args.output.write_text("".join(write_notation(without_labels(record)) for record in chosen), "utf8")


if __name__ == "__main__":
    main()
