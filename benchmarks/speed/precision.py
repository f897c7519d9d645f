"""What bfloat16 and 8-bit products cost in accuracy, on all of the corpus's test set."""

from typing import Any

from benchmarks.quality import CORPUS, headline, paired, predictor
from spacy_disc.training.splits import read_corpus


def measure(model: str) -> dict[str, Any]:
    gold = list(read_corpus(CORPUS, "test"))
    return {
        setting: headline(paired(predictor(model, {"model.encoder.cpu_precision": setting}), gold))
        for setting in ("float32", "auto")
    }
