"""Score a pipeline that was tuned on REWRITE. Every row there needs one, so dev chooses the certainty."""

from typing import Any

import spacy_disc
from benchmarks.quality import run_benchmark
from benchmarks.standalone import by_certainty, rewrite_rows


def measure(model: str, split: str) -> dict[str, Any]:
    nlp = spacy_disc.load(model)
    dev = by_certainty(nlp, rewrite_rows("dev"))
    certainty = max(dev, key=lambda each: dev[each]["standalone_exact"])
    scored = dev if split == "dev" else by_certainty(nlp, rewrite_rows(split))
    return {"certainty": certainty, "dev": dev[certainty], **scored[certainty]}


if __name__ == "__main__":
    run_benchmark(measure, __doc__)
