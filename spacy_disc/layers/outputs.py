"""What the heads of the joint network give. The same types carry the gradients."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple


class PointerFactors(NamedTuple):
    """All that scores any span for any slot. `pointer.choose` multiplies them out where needed."""

    queries: Any  # (slots, kinds of query, key width + plain terms)
    starts: Any  # (tokens, key width)
    ends: Any  # (tokens, key width)
    mentions: Any  # (tokens, span widths, 2) for the span that ends here: as an antecedent, and as a copy
    speakers: Any  # (utterances, key width)


class EditLogits(NamedTuple):
    """The stand-alone head's scores: what to do at each slot, and whether an utterance needs anything."""

    places: Any  # (slots, classes) no edit, an insertion, or a replacement of 1, 2, ... tokens
    needs: Any  # (utterances, 2) whether it needs any edit


class JointLogits(NamedTuple):
    """A head that the architecture leaves out gives None."""

    pronouns: Any  # (slots, classes); an utterance has a slot before each token and one at its end
    arcs: Any  # (utterances, columns)
    relations: Any  # (utterances, columns, relations)
    pointer: PointerFactors | None = None
    edits: EditLogits | None = None


def map_arrays(convert: Callable[[Any], Any], outputs: Any) -> Any:
    """The same nesting of named tuples, with each array converted."""
    if isinstance(outputs, tuple):
        return type(outputs)(*(map_arrays(convert, each) for each in outputs))
    return None if outputs is None else convert(outputs)


def arrays_of(outputs: Any) -> Iterator[Any]:
    """The arrays in a nesting of tuples, in order, without the Nones."""
    if isinstance(outputs, tuple):
        for each in outputs:
            yield from arrays_of(each)
    elif outputs is not None:
        yield outputs
