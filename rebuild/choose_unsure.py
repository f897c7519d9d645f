"""Write the unlabelled public conversations that a pipeline is least sure of, in notation, to be labelled."""

import argparse
from collections import defaultdict
from pathlib import Path

import spacy_disc
from rebuild.labelling.choose_hard import first_utterances, shuffled_stretches
from rebuild.unlabelled import unlabelled_conversations
from spacy_disc.conversation.record import Conversation
from spacy_disc.formats.notation import write_notation
from spacy_disc.training.sources import HARD_SOURCES, source_of
from spacy_disc.training.splits import read_corpus

POOL_FACTOR = 2
MAX_UTTERANCES = 60
SHARES = {"sayit": 0.33, "vcsum": 0.22, "remedi": 0.06, "lccc": 0.2, "diaasq": 0.12, "cped": 0.08}
# What an utterance costs to label apart from its text, in characters.
UTTERANCE_COST = 20


def doubt(record: Conversation) -> float:
    """The variance of the pipeline's decisions, for the work that labelling them would take."""
    utterances = record["utterances"]
    scores = [slot["score"] for each in utterances for slot in each["dropped"]]
    scores += [each["head_score"] for each in utterances]
    work = sum(len(each["text"]) + UTTERANCE_COST for each in utterances)
    return sum(score * (1 - score) for score in scores) / work


def pools(corpus: Path) -> dict[str, list[Conversation]]:
    by_source = defaultdict(list)
    for record in unlabelled_conversations(corpus, balanced=False):
        if len(record["utterances"]) <= MAX_UTTERANCES:
            by_source[source_of(record)].append(record)
    labelled = {record["id"] for record in read_corpus(corpus)}
    for source in SHARES.keys() & HARD_SOURCES:
        by_source[source] = [
            each for each in shuffled_stretches(source, "train") if each["id"] not in labelled
        ]
    return by_source


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--utterances", type=int, default=1600)
    args = parser.parse_args()
    nlp = spacy_disc.load(args.model, config={"components": {"disc_joint": {"threshold": 0.1}}})
    unlabelled, chosen = pools(args.corpus), []
    for source, share in SHARES.items():
        pool = first_utterances(unlabelled[source], POOL_FACTOR * share * args.utterances)
        given = (spacy_disc.make_doc(nlp, record) for record in pool)
        docs = nlp.pipe(given, disable=["disc_resolver", "disc_inserter"])
        doubts = {record["id"]: doubt(record) for record in map(spacy_disc.to_record, docs)}
        chosen += first_utterances(
            sorted(pool, key=lambda each: -doubts[each["id"]]), share * args.utterances
        )
    args.output.write_text("".join(map(write_notation, chosen)), "utf8")


if __name__ == "__main__":
    main()
