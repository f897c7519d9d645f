"""Blocks of whole utterances that overlap a little, so that a transformer reads each about once.

Blocks are counted in utterances, not characters, so that editing one utterance moves no other block.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from spacy.tokens import Doc, Span
from spacy_transformers.util import registry

from ..conversation import store


def overlapping(count: int, size: int, overlap: int) -> Iterator[tuple[int, int, int]]:
    """Stretches that cover range(count), as (start, first item that no earlier stretch holds, end)."""
    new = 0
    while new < count:
        start = max(new - overlap, 0)
        yield start, new, min(start + size, count)
        new = start + size


def check_block(size: int, overlap: int) -> None:
    """Raises a ValueError unless each block would hold something new."""
    if not 0 <= overlap < size:
        raise ValueError(f"a block of {size} utterances cannot overlap the one before by {overlap}")


def _utterance_blocks(size: int, overlap: int, max_tokens: int, docs: Iterable[Doc]) -> list[list[Span]]:
    blocks = []
    for doc in docs:
        # Each utterance goes with what precedes it, so the transformer sees who speaks.
        # The `transformer` component is initialized on a Doc of its own, which has no utterances.
        edges = [0, *(store.token_bounds(doc)[:, 1].tolist() if store.has_conversation(doc) else [len(doc)])]
        spans = [
            doc[edges[start] : edges[end]] for start, _, end in overlapping(len(edges) - 1, size, overlap)
        ]
        blocks.append(
            [
                span[start:end]
                for span in spans
                for start, _, end in overlapping(len(span), max_tokens, max_tokens // 4)
            ]
        )
    return blocks


@registry.span_getters("spacy-disc.UtteranceBlocks.v1")
def configure_utterance_blocks(
    size: int = 8, overlap: int = 2, max_tokens: int = 200
) -> Callable[[Iterable[Doc]], list[list[Span]]]:
    """A span getter for spacy-transformers that cuts between utterances, and keeps the speakers' names.

    size (int): How many utterances a block has.
    overlap (int): How many of them repeat the end of the block before.
    max_tokens (int): A block of more spaCy tokens is read in parts, which overlap by a quarter.
    RETURNS (Callable[[Iterable[Doc]], list[list[Span]]]): Gives the spans of each Doc.
    """
    check_block(size, overlap)
    return partial(_utterance_blocks, size, overlap, max_tokens)
