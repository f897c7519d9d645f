"""Restored text to which a second run adds nothing.

Each word that is written changes the context of the slots near it, and lifts a few over the threshold. So the
pipeline reads its own result again, until it leaves that as it is.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..conversation.record import Conversation, without_labels
from ..editing.offsets import combined, shifted

_MOST_PASSES = 12  # a pass adds a fifth or less of what the one before did


def settle(
    records: Sequence[Conversation], label: Callable[[list[Conversation]], Iterable[Conversation]]
) -> None:
    """Add to the `restored` and `edits` of labelled records what further passes of `label` would write."""
    unsettled = [record for record in records if any(each.get("edits") for each in record["utterances"])]
    for _ in range(_MOST_PASSES):
        if not unsettled:
            return
        again = label([_as_restored(record) for record in unsettled])
        unsettled = [old for old, new in zip(unsettled, again, strict=True) if _take_up(old, new)]


def _as_restored(record: Conversation) -> Conversation:
    copy: Any = without_labels(record)
    for utterance, labelled in zip(copy["utterances"], record["utterances"], strict=True):
        utterance["text"] = labelled["restored"]
        if isinstance(cuts := utterance.get("mid_sentence"), list):
            edits = labelled["edits"]
            utterance["mid_sentence"] = [shifted(cut, edits) for cut in cuts if isinstance(cut, int)]
    return copy


def _take_up(record: Conversation, again: Conversation) -> bool:
    """Whether there was anything to take up."""
    pairs = zip(record["utterances"], again["utterances"], strict=True)
    changed = [(old, new) for old, new in pairs if new["restored"] != new["text"]]
    for old, new in changed:
        old["restored"] = new["restored"]
        old["edits"] = list(combined(old["text"], old["edits"], new["edits"]))
    return bool(changed)
