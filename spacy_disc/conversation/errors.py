"""The one exception for input that its owner can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, record or setting cannot be used. The message is one line that says where and why."""


@contextmanager
def located(place: object, line: int | None = None) -> Iterator[None]:
    """Put a file name, and a line number if there is one, before any InputError raised inside."""
    try:
        yield
    except InputError as error:
        where = place if line is None else f"{place}:{line}"
        raise InputError(f"{where}: {error}") from None
