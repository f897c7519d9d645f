"""Logistic regression over hashed feature columns, in NumPy."""

from collections.abc import Sequence

import numpy

_MULTIPLIER = numpy.uint64(0x9E3779B97F4A7C15)
_WEIGHT_STEP = 1 / 24  # weights are stored as one byte each


def hash_features(templates: Sequence[Sequence[numpy.ndarray]], bits: int) -> numpy.ndarray:
    """Each template's columns, joined into one weight index. Shape (rows, templates)."""
    seeds = numpy.arange(1, len(templates) + 1, dtype="uint64") * _MULTIPLIER
    mixed = seeds[:, None].repeat(len(templates[0][0]), axis=1)
    # All templates take each step together: on a short text, the number of NumPy calls is the cost.
    for step in range(max(map(len, templates))):
        rows = [number for number, columns in enumerate(templates) if step < len(columns)]
        values = numpy.array([templates[number][step] for number in rows], dtype="uint64")
        values ^= mixed[rows] ^ (mixed[rows] >> numpy.uint64(29))
        mixed[rows] = values * _MULTIPLIER
    return (mixed >> numpy.uint64(64 - bits)).astype("int32").T


def neighbours(values: numpy.ndarray, groups: numpy.ndarray, distance: int) -> numpy.ndarray:
    """The value `distance` rows away, or 0 where that row is outside or in another group."""
    if distance == 0:
        return values
    own, other = slice(None, -abs(distance)), slice(abs(distance), None)
    if distance < 0:
        own, other = other, own
    found = numpy.zeros(len(values), values.dtype)
    found[own] = values[other] * (groups[own] == groups[other])
    return found


def logits(weights: numpy.ndarray, indices: numpy.ndarray) -> numpy.ndarray:
    """int8 weights, and feature indices (rows, templates) -> log odds (rows,)."""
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
