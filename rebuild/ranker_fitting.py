"""Fits the ranker's weights: a softmax over each pronoun's candidates, any right one counting."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy
from thinc.api import Adam

_STEPS, _LEAST_COUNT, _LEAST_WEIGHT = 150, 3, 0.02


class Choice(NamedTuple):
    options: list[list[str]]  # each one's features
    right: list[bool]


def fit(choices: Sequence[Choice], penalty: float) -> dict[str, float]:
    options = [option for choice in choices for option in choice.options]
    counts = Counter(feature for choice in choices for feature in set().union(*choice.options))
    names = sorted(name for name, count in counts.items() if count >= _LEAST_COUNT)
    numbers = {name: number for number, name in enumerate(names)}
    rows, columns = numpy.array(
        [(row, numbers[name]) for row, option in enumerate(options) for name in option if name in numbers]
    ).T.copy()
    groups = numpy.repeat(numpy.arange(len(choices)), [len(choice.options) for choice in choices])
    right = numpy.array([each for choice in choices for each in choice.right])

    def shares(odds: numpy.ndarray) -> numpy.ndarray:
        return odds / numpy.bincount(groups, odds)[groups]

    weights, optimizer = numpy.zeros(len(names), dtype="float32"), Adam(0.05, use_averages=False)
    for _ in range(_STEPS):
        odds = numpy.exp(numpy.bincount(rows, weights[columns], len(options)))
        errors = shares(odds) - shares(odds * right)
        gradient = numpy.bincount(columns, errors[rows], len(names)) + penalty * weights
        weights, _ = optimizer((0, "weights"), weights, gradient.astype("float32"))
    return {
        name: round(weight, 2)
        for name, weight in zip(names, weights.tolist(), strict=True)
        if abs(weight) >= _LEAST_WEIGHT
    }
