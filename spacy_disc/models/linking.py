"""From the arcs' probabilities to one head for each utterance."""

from collections import defaultdict

import numpy

from ..layers.structure import NO_CANDIDATE


def columns_by_thread(chances: numpy.ndarray, candidates: numpy.ndarray) -> numpy.ndarray:
    """The likeliest head in the likeliest thread. Both are (utterances, columns) -> (utterances,).

    The messages of one thread share its probability. One by one, they would lose to the root too often.
    """
    thread_of, columns = {NO_CANDIDATE: NO_CANDIDATE}, []
    for index, (own, heads) in enumerate(zip(chances.tolist(), candidates.tolist(), strict=True)):
        totals: dict[int, float] = defaultdict(float)
        for head, chance in zip(heads, own, strict=True):
            totals[thread_of[head]] += chance
        thread = max(totals, key=totals.__getitem__)
        inside = (column for column, head in enumerate(heads) if thread_of[head] == thread)
        columns.append(max(inside, key=own.__getitem__))
        thread_of[index] = index if thread == NO_CANDIDATE else thread
    return numpy.array(columns, dtype="int64")
