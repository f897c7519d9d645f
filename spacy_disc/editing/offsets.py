"""Arithmetic on edits, which are in order and do not overlap."""

from collections.abc import Iterator, Sequence

from ..conversation.record import Edit, apply_edits


def shifted(offset: int, edits: Sequence[Edit]) -> int:
    """Where `offset` lies in the edited text: before any word that is inserted there."""
    earlier = (edit for edit in edits if edit["start"] < offset)
    return offset + sum(len(edit["text"]) - (edit["end"] - edit["start"]) for edit in earlier)


def combined(text: str, first: Sequence[Edit], second: Sequence[Edit]) -> Iterator[Edit]:
    """The edits of `text` that do what `first` does to it and `second` then does to the result."""
    origins: list[int | None] = list(range(len(text)))  # of each character; None if it was written in
    for edit in (*reversed(first), *reversed(second)):
        origins[edit["start"] : edit["end"]] = [None] * len(edit["text"])
    result = apply_edits(apply_edits(text, first), second)
    start, written = 0, ""
    for origin, character in zip([*origins, len(text)], [*result, ""], strict=True):
        if origin is None:
            written += character
            continue
        if written or start < origin:
            yield Edit(start=start, end=origin, text=written)
        start, written = origin + 1, ""
