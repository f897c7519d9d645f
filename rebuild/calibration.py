"""Fit a pipeline's temperatures and thresholds on the hard dev set."""

from collections.abc import Sequence
from typing import Any

import numpy
from spacy.training import Example
from spacy.util import minibatch

from spacy_disc.conversation.labels import CONCRETE_PRONOUNS
from spacy_disc.models.loss import cross_entropy, gold_columns, pronoun_targets, softmax

TEMPERATURES = numpy.arange(0.7, 2.5, 0.05).round(2).tolist()
THRESHOLDS = numpy.arange(0.1, 0.96, 0.05).round(2).tolist()
WANTED_PRECISION = 0.8  # of the words that the inserter writes


def calibrate(joint: Any, examples: Sequence[Example]) -> tuple[dict[str, float], float, float]:
    """The temperatures, disc_joint's threshold for the best F, and the inserter's for its precision."""
    parts = []
    for batch in minibatch(examples, 4):
        logits, structure, _ = joint.predict([example.predicted for example in batch])
        columns = gold_columns(batch, structure)
        targets = pronoun_targets(batch, joint.cfg["pronouns"])
        parts.append((logits.pronouns, targets, logits.arcs, columns))
    pronouns, targets, arcs, columns = map(numpy.concatenate, zip(*parts, strict=True))
    temperatures = {
        "pronouns": min(TEMPERATURES, key=lambda t: cross_entropy(pronouns / t, targets)[0]),
        "arcs": min(TEMPERATURES, key=lambda t: cross_entropy(arcs / t, columns)[0]),
    }
    probabilities = softmax(pronouns / temperatures["pronouns"])[:, 1:]
    scores, labels = probabilities.max(axis=1), probabilities.argmax(axis=1)
    right = labels + 1 == targets

    def f_score(threshold: float) -> float:
        found = scores >= threshold
        return 2 * right[found].sum() / (found.sum() + (targets > 0).sum())

    threshold = max(THRESHOLDS, key=f_score)
    print(f"Dev pronoun F, of the slots between tokens: {f_score(threshold):.3f}")
    writable = numpy.isin(joint.cfg["pronouns"], CONCRETE_PRONOUNS)[labels]
    precise = (
        stricter
        for stricter in THRESHOLDS
        if stricter > threshold and (written := writable & (scores >= stricter)).any()
        if right[written].mean() >= WANTED_PRECISION
    )
    return temperatures, threshold, next(precise, THRESHOLDS[-1])
