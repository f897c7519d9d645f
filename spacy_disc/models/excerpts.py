"""A long conversation as short Docs with margins, so that the model's memory does not grow with it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.record import Utterance, excerpt_of
from .spoken_rows import concatenated_ranges

TOKENS_AT_ONCE = 16_000


class Reach(NamedTuple):
    """In utterances: how far a result can depend, and the distance between the encoder's blocks."""

    back: int
    ahead: int
    stride: int


class Excerpt(NamedTuple):
    """A stretch of a conversation, with enough around it to give the results of the whole."""

    doc: Doc
    wanted: slice  # of its utterances; the others are the margins


def excerpts(doc: Doc, reach: Reach) -> Iterator[Excerpt]:
    """Their wanted parts cover each utterance once and in order, about TOKENS_AT_ONCE tokens at a time."""
    utterances = store.given_of(doc)
    # An utterance's stretch of tokens has the line break and the speaker's name before it.
    edges = numpy.append(0, store.token_bounds(doc)[:, 1])
    table = doc.to_array(["ORTH", "SPACY", "IDX", "LENGTH", "TAG", "DEP", "HEAD"])
    start = 0
    while start < len(utterances):
        end = int(numpy.searchsorted(edges, edges[start] + TOKENS_AT_ONCE))
        end = max(end, start + reach.back + reach.ahead)  # or the margins could cost many times the rest
        first, last = max(start - reach.back, 0), min(end + reach.ahead, len(utterances))
        first -= first % reach.stride
        replied_to = {utterance.get("reply_to") for utterance in utterances[first:last]}
        far = sorted(index for index in replied_to if index is not None and index < first)
        far += far[-1:] * (-len(far) % reach.stride)  # so that the blocks fall where they do in the whole
        shift = len(far) - first
        chosen = [*far, *range(first, last)]
        yield Excerpt(
            _doc_of(doc, utterances, table, edges, chosen), slice(start + shift, min(end, last) + shift)
        )
        start = end


def _doc_of(
    doc: Doc, given: Sequence[Utterance], table: Any, edges: numpy.ndarray, chosen: Sequence[int]
) -> Doc:
    firsts, counts = edges[chosen], numpy.diff(edges)[chosen]
    rows = table[concatenated_ranges(firsts, counts)]
    new_firsts = numpy.cumsum(counts) - counts
    heads = numpy.arange(len(rows)) + rows[:, 6].astype("int64")
    rows[(heads < new_firsts.repeat(counts)) | (heads >= (new_firsts + counts).repeat(counts)), 6] = 0
    excerpt = Doc(doc.vocab, words=rows[:, 0].tolist(), spaces=(rows[:, 1] > 0).tolist())
    excerpt.from_array(["TAG", "DEP", "HEAD"], rows[:, 4:].copy())
    offsets = numpy.append(0, numpy.cumsum((rows[:, 1] + rows[:, 3]).astype("int64")))
    shifts = offsets[new_firsts] - table[firsts, 2].astype("int64")
    starts = [
        store.starts_of(doc)[index] + shift for index, shift in zip(chosen, shifts.tolist(), strict=True)
    ]
    store.attach(excerpt, excerpt_of(given, chosen), starts)
    return excerpt
