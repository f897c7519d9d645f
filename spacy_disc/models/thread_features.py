"""What times and @names say of an utterance and each of its candidate heads."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy

from ..conversation.script import fold
from ..conversation.times import moments
from ..layers.structure import NO_CANDIDATE
from ..threads.at_names import at_names

# The ends of the classes of a pause, in seconds. Class 0 is "not known".
_PAUSES = (1, 4, 8, 15, 30, 59, 119, 240, 600, 1800, 7200, 28800)


def thread_features(utterances: Sequence[Mapping[str, Any]], candidates: numpy.ndarray) -> numpy.ndarray:
    """Shape (utterances, columns, features), as in THREAD_FEATURES."""
    heads, has_head = candidates.clip(min=0), candidates != NO_CANDIDATE
    seconds = numpy.array(moments(utterances), dtype="float64")
    pause_before = _pause_class(seconds - numpy.append(numpy.nan, seconds[:-1]))
    texts = [fold(each["text"]).lower() for each in utterances]
    names = [fold(each["speaker"] or "").lower() for each in utterances]
    speakers, reach = [each["speaker"] for each in utterances], candidates.shape[1]
    ats = [
        set(at_names(each["text"], set(filter(None, speakers[max(index - reach, 0) : index + reach])), {}))
        for index, each in enumerate(utterances)
    ]
    calls, called = numpy.zeros((2, *candidates.shape), dtype="int64")
    for index, column in zip(*numpy.nonzero(has_head), strict=True):
        head = heads[index, column]
        if names[head] != names[index]:
            calls[index, column] = (
                3 if speakers[head] in ats[index] else _how_named(texts[index], names[head])
            )
            called[index, column] = (
                3 if speakers[index] in ats[head] else _how_named(texts[head], names[index])
            )
    has_at = numpy.array(list(map(bool, ats)), dtype="int64")
    features = [
        _pause_class(seconds[:, None] - seconds[heads]) * has_head,
        pause_before[:, None],
        pause_before[heads] * has_head,
        calls,
        called + 4 * has_at[heads] * has_head,
        calls.max(axis=1, keepdims=True, initial=0) + 4 * has_at[:, None],
    ]
    return numpy.stack(numpy.broadcast_arrays(*features), axis=2)


def _pause_class(seconds: numpy.ndarray) -> numpy.ndarray:
    # Time that runs backwards has passed midnight in a log without dates.
    seconds = numpy.where(seconds < -60, seconds % 86_400, seconds)
    return numpy.where(numpy.isnan(seconds), 0, 1 + numpy.searchsorted(_PAUSES, seconds))


def _how_named(text: str, name: str) -> int:
    """2 by the name at the start; 1 by the name anywhere; else 0. An @name counts 3."""
    if len(name) < (3 if name.isascii() else 2):  # it would match by chance
        return 0
    return 2 if text.startswith(name) else int(name in text)
