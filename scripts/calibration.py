"""Fit a pipeline's temperatures and thresholds on dev."""

from collections.abc import Sequence
from typing import Any

import numpy
from spacy.training import Example
from spacy.util import minibatch

from spacy_disc.conversation import store
from spacy_disc.conversation.labels import CONCRETE_PRONOUNS
from spacy_disc.models.loss import cross_entropy, gold_columns, pronoun_targets, softmax

TEMPERATURES = numpy.arange(0.7, 2.5, 0.05).round(2).tolist()
THRESHOLDS = numpy.arange(0.1, 0.96, 0.05).round(2).tolist()
# The inserter should be right 80% of the time on new text. Dev is small, so it aims higher there.
WANTED_PRECISION = 0.84


def calibrate(joint: Any, examples: Sequence[Example]) -> tuple[dict[str, float], float, float]:
    """The temperatures, disc_joint's threshold for the best F, and the inserter's for its precision."""
    parts = []
    for batch in minibatch(examples, 32):
        logits, structure, _ = joint.predict([example.predicted for example in batch])
        columns = gold_columns(batch, structure)
        real = [
            numpy.full(
                len(pronoun_targets([each], joint.cfg["pronouns"])), "source" in store.record_of(each.y)
            )
            for each in batch
        ]
        targets = pronoun_targets(batch, joint.cfg["pronouns"])
        parts.append((logits.pronouns, targets, logits.arcs, columns, numpy.concatenate(real)))
    pronouns, targets, arcs, columns, is_real = map(numpy.concatenate, zip(*parts, strict=True))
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
    # Written conversations are easier than real ones, and would flatter the inserter.
    writable = numpy.isin(joint.cfg["pronouns"], CONCRETE_PRONOUNS)[labels] & (is_real | ~is_real.any())
    precise = (
        stricter
        for stricter in THRESHOLDS
        if stricter > threshold and (written := writable & (scores >= stricter)).any()
        if right[written].mean() >= WANTED_PRECISION
    )
    return temperatures, threshold, next(precise, THRESHOLDS[-1])
