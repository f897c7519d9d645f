"""Times as the page and the digest show them."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any


def time_of(utterance: Mapping[str, Any]) -> str | None:
    """Chats have a `time`, and recordings a `start` in seconds. Other values are not shown."""
    time = utterance.get("time")
    return time if isinstance(time, str) else _into_recording(utterance.get("start"))


def time_span(thread: Mapping[str, Any]) -> str | None:
    """A thread's "start – end", with a shared date written once. None if it has no start."""
    start, end = (
        value if isinstance(value, str) else _into_recording(value)
        for value in (thread["start"], thread["end"])
    )
    if not start or not end or start == end:
        return start
    day = start.rpartition(" ")[0]
    return f"{start} – {end.removeprefix(f'{day} ') if ':' not in day else end}"


def _into_recording(seconds: object) -> str | None:
    if isinstance(seconds, int | float) and 0 <= seconds < 24 * 3600:
        return str(timedelta(seconds=int(seconds)))
    return None
