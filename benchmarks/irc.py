"""Train configs/irc.cfg on the Ubuntu IRC links, and score it as Kummerfeld et al. (2019) do.

Link F is over all labelled links, where a thread's first message, and any notice, links to itself.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import spacy
from spacy.cli.train import train
from spacy.scorer import PRFScore

import spacy_disc
from benchmarks.quality import write_results
from rebuild.datasets.irc import excerpt, read_irc
from spacy_disc.conversation.record import without_labels
from spacy_disc.formats.jsonl import write_jsonl
from spacy_disc.training.splits import EXTERNAL

WORK = Path("training/irc")
CONTEXT, LABELLED = 40, 130  # messages in a training example


def stretches(log: Any) -> Iterator[Any]:
    first = next(index for index, each in enumerate(log["utterances"]) if "head" in each)
    for start in range(first, len(log["utterances"]), LABELLED):
        stretch = excerpt(log, begin := max(start - CONTEXT, 0), start + LABELLED)
        for utterance in stretch["utterances"][: start - begin]:
            utterance.pop("head", None)
        yield {**stretch, "split": log["split"]}


def link_scores(logs: Sequence[Any], heads: Sequence[Sequence[int | None]]) -> dict[str, float]:
    score = PRFScore()
    for log, own in zip(logs, heads, strict=True):
        found = {
            line: log["lines"][head] for line, head in zip(log["lines"], own, strict=True) if head is not None
        }
        gold = set(map(tuple, log["arcs"]))
        score.score_set({(found.get(line, line), line) for _, line in gold}, gold)
    return score.to_dict()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    output = parser.parse_args().output
    logs: list[Any] = list(read_irc(EXTERNAL / "irc"))
    WORK.mkdir(parents=True, exist_ok=True)
    examples = (each for log in logs if log["split"] != "test" for each in stretches(log))
    (corpus := WORK / "corpus.jsonl").write_text("".join(map(write_jsonl, examples)), "utf8")
    train("configs/irc.cfg", WORK, overrides={"paths.train": str(corpus), "paths.dev": str(corpus)})
    nlp, results = spacy.load(WORK / "model-best"), {}
    for split in ("dev", "test"):
        gold = [log for log in logs if log["split"] == split]
        docs = (nlp(spacy_disc.make_doc(nlp, without_labels(log))) for log in gold)
        found = [[each["head"] for each in spacy_disc.to_record(doc)["utterances"]] for doc in docs]
        previous = [[None, *range(len(log["lines"]) - 1)] for log in gold]
        results[split] = {"ours": link_scores(gold, found), "previous_message": link_scores(gold, previous)}
    write_results(results, output)


if __name__ == "__main__":
    main()
