"""Work on a batch of conversations, so that one which fails costs only itself."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..conversation.errors import InputError

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A worker may be killed once by chance. If it dies twice of the same work, the work is to blame.
FATAL_DEATHS = 2
KILLED = "the worker process was killed each time it tried; memory may have run out"


def each_apart_on_failure(
    work: Callable[[Sequence[_Item]], Sequence[_Result | InputError]], batch: Sequence[_Item]
) -> Sequence[_Result | InputError]:
    """A result or a fault for each item. Call it inside a memory zone: spaCy's does not survive an error."""
    try:
        return work(batch)
    except Exception as error:
        if len(batch) == 1:
            return [InputError(str(error) if isinstance(error, InputError) else _described(error))]
    return [result for item in batch for result in each_apart_on_failure(work, [item])]


def _described(error: Exception) -> str:
    return " ".join(f"the pipeline failed with {type(error).__name__}: {error}".split())[:200].rstrip(":")
