"""A log-linear ranker over the candidates that pass the filters, and the choice of none of them."""

from collections.abc import Callable, Mapping, Sequence
from math import exp

from .features import Context, describe_options
from .mentions import Mention

# Gives the probability of each candidate, and last that of none.
Ranker = Callable[[Context, Sequence[Mention]], Sequence[float]]


def weighted(weights: Mapping[str, float]) -> Ranker:
    """The ranker with these feature weights. Its last probability is that of no candidate."""
    return lambda context, candidates: probabilities(weights, describe_options(context, candidates))


def probabilities(weights: Mapping[str, float], options: Sequence[Sequence[str]]) -> list[float]:
    """A softmax over the options, each a list of features. An unknown feature weighs nothing."""
    scores = [sum(weights.get(feature, 0.0) for feature in features) for features in options]
    highest = max(scores)
    odds = [exp(score - highest) for score in scores]
    total = sum(odds)
    return [each / total for each in odds]
