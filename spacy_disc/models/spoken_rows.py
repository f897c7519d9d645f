"""Between one array a Doc, as spaCy's encoders give it, and the flat rows of the utterances' tokens."""

from collections.abc import Sequence

import numpy
from spacy.tokens import Doc
from thinc.api import Ops
from thinc.types import Floats2d

from ..conversation import store
from ..conversation.errors import InputError


def concatenated_ranges(starts: numpy.ndarray, lengths: numpy.ndarray) -> numpy.ndarray:
    """The ranges end to end: starts [2, 7] and lengths [2, 3] give [2, 3, 7, 8, 9]."""
    return numpy.arange(lengths.sum()) + numpy.repeat(starts - (numpy.cumsum(lengths) - lengths), lengths)


def spoken_tokens(bounds: numpy.ndarray) -> numpy.ndarray:
    """The indices of the tokens inside utterances, so without speaker prefixes and line breaks."""
    return concatenated_ranges(bounds[:, 0], bounds[:, 1] - bounds[:, 0])


def require_parse(doc: Doc, tokens: numpy.ndarray) -> None:
    """Raises an InputError unless each of `tokens` has a dependency label."""
    if not doc.to_array("DEP")[tokens].all():
        raise InputError(
            "disc_joint needs a dependency parse, and this Doc has none: add disc_parser, disc_stanza or "
            "a spaCy parser before it"
        )


class SpokenRows:
    """For one batch: `gather` takes the utterances' rows out, and `scatter` puts them back."""

    def __init__(self, ops: Ops, docs: Sequence[Doc]) -> None:
        self._ops = ops
        self._sizes = [len(doc) for doc in docs]
        self.bounds = [store.token_bounds(doc) for doc in docs]
        offsets = numpy.cumsum([0, *self._sizes[:-1]])
        shifted = numpy.concatenate([edges + at for edges, at in zip(self.bounds, offsets, strict=True)])
        self.lengths = shifted[:, 1] - shifted[:, 0]
        self._rows = ops.xp.asarray(spoken_tokens(shifted))

    def gather(self, arrays: Sequence[Floats2d], width: int) -> Floats2d:
        # Encoders disagree on the shape that they give an empty Doc.
        filled = [array for array, size in zip(arrays, self._sizes, strict=True) if size]
        return self._ops.xp.concatenate([self._ops.alloc2f(0, width), *filled])[self._rows]

    def scatter(self, rows: Floats2d) -> list[Floats2d]:
        """The reverse, with zeros for the tokens outside utterances."""
        whole = self._ops.alloc2f(sum(self._sizes), rows.shape[1])
        whole[self._rows] = rows
        return self._ops.xp.split(whole, numpy.cumsum(self._sizes)[:-1].tolist())
