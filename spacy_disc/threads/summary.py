"""Each thread's utterances, participants, times and subject."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from ..conversation.script import fold
from ..conversation.thread_labels import has_links, thread_numbers
from .subjects import subject_of


class Thread(TypedDict):
    """An item of `doc._.threads`. `utterances` are indices in the conversation."""

    thread: int
    utterances: list[int]
    participants: list[str]
    start: Any  # as the record has its times, or None
    end: Any
    subject: list[str]


def find_threads(utterances: Sequence[Mapping[str, Any]]) -> list[Thread]:
    """In the order of their first utterances. Empty without links."""
    if not has_links(utterances):
        return []
    members = defaultdict(list)
    for index, number in enumerate(thread_numbers(utterances)):
        members[number].append(index)
    names = {fold(name) for each in utterances if (name := each.get("speaker"))}
    threads = []
    for number, indices in members.items():
        own = [utterances[index] for index in indices]
        threads.append(
            Thread(
                thread=number,
                utterances=indices,
                participants=list(dict.fromkeys(name for each in own if (name := each.get("speaker")))),
                start=_first_value(own, ("time", "start")),
                end=_first_value(own[::-1], ("time", "end", "start")),
                subject=subject_of(utterances, indices, names),
            )
        )
    return threads


def _first_value(utterances: Sequence[Mapping[str, Any]], keys: Sequence[str]) -> Any:
    return next((each[key] for each in utterances for key in keys if each.get(key) is not None), None)
