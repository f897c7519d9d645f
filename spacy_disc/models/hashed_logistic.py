"""Logistic regression over hashed feature columns, in NumPy."""

from collections.abc import Sequence

import numpy

_MULTIPLIER = numpy.uint64(0x9E3779B97F4A7C15)
_WEIGHT_STEP = 1 / 24  # weights are stored as one byte each


def hash_features(templates: Sequence[Sequence[numpy.ndarray]], bits: int) -> numpy.ndarray:
    """Each template's columns, joined into one weight index. Shape (rows, templates)."""
    indices = numpy.empty((len(templates[0][0]), len(templates)), dtype="int32")
    for number, columns in enumerate(templates):
        mixed = numpy.full(len(indices), number + 1, dtype="uint64") * _MULTIPLIER
        for column in columns:
            mixed = (mixed ^ (mixed >> numpy.uint64(29)) ^ column.astype("uint64")) * _MULTIPLIER
        indices[:, number] = mixed >> numpy.uint64(64 - bits)
    return indices


def neighbours(values: numpy.ndarray, groups: numpy.ndarray, distance: int) -> numpy.ndarray:
    """The value `distance` rows away, or 0 where that row is outside or in another group."""
    rows = numpy.arange(len(values)) + distance
    clipped = rows.clip(0, len(values) - 1)
    return values[clipped] * ((rows == clipped) & (groups[clipped] == groups))


def logits(weights: numpy.ndarray, indices: numpy.ndarray) -> numpy.ndarray:
    return weights[indices].sum(axis=1, dtype="int32") * _WEIGHT_STEP


def fit(
    indices: numpy.ndarray, truth: numpy.ndarray, bits: int, *, epochs: int, learn_rate: float, min_count: int
) -> numpy.ndarray:
    """Weights as int8, by AdaGrad. Features seen fewer than `min_count` times keep a weight of 0."""
    weights, squares = numpy.zeros(1 << bits), numpy.ones(1 << bits)
    learnable = numpy.bincount(indices.ravel(), minlength=1 << bits) >= min_count
    random = numpy.random.default_rng(0)
    for _ in range(epochs):
        for batch in numpy.array_split(random.permutation(len(truth)), len(truth) // 256 + 1):
            errors = (1 + numpy.tanh(weights[indices[batch]].sum(axis=1) / 2)) / 2 - truth[batch]
            used, inverse = numpy.unique(indices[batch].ravel(), return_inverse=True)
            gradient = numpy.bincount(inverse, errors.repeat(indices.shape[1])) * learnable[used]
            squares[used] += gradient**2
            weights[used] -= learn_rate * gradient / numpy.sqrt(squares[used])
    return numpy.rint(weights / _WEIGHT_STEP).clip(-127, 127).astype("int8")
