"""Utterances a second for whole pipelines, on the same real conversations and one thread."""

import argparse
import random
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import spacy
import torch

import spacy_disc
from benchmarks.quality import write_results
from spacy_disc.training.datasets import read_cped, read_lccc
from spacy_disc.training.splits import EXTERNAL


def seconds(run: Callable[[], object], repeats: int) -> float:
    timings = []
    for _ in range(repeats):
        start = time.process_time()
        run()
        timings.append(time.process_time() - start)
    return min(timings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+")
    parser.add_argument("--conversations", type=int, default=100, help="from each of CPED and LCCC")
    parser.add_argument("--output", type=Path, default=Path("benchmarks/results/speed.json"))
    args = parser.parse_args()
    torch.set_num_threads(1)
    sources = (list(read_cped(EXTERNAL / "cped")), list(islice(read_lccc(EXTERNAL / "lccc"), 1400)))
    records = [record for source in sources for record in random.Random(0).sample(source, args.conversations)]
    texts = [utterance["text"] for record in records for utterance in record["utterances"]]
    reference = spacy.load("zh_core_web_sm")
    rates = {"zh_core_web_sm": len(texts) / seconds(lambda: list(reference.pipe(texts)), 2)}
    for model in args.models:
        nlp = spacy_disc.load(model)
        rates[model] = len(texts) / seconds(
            lambda nlp=nlp: list(nlp.pipe(spacy_disc.make_doc(nlp, record) for record in records)),  # type: ignore[misc]
            2,
        )
    print(rates)
    write_results({"utterances": len(texts), "utterances_a_second": rates}, args.output)


if __name__ == "__main__":
    main()
