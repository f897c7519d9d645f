"""A prediction as notation that a person can correct."""

from typing import Any

from ...conversation.labels import THIRD_PERSON
from ...conversation.record import RESTORED_KEYS, Conversation, drop_keys, label_keys, plain
from ..notation import read_notation, write_notation


def write_for_correction(record: Conversation) -> str:
    """Labels are written whole. Of a prediction's, only what the markup shows is kept: the rest would
    stand on `# keys:` lines, which would undo a correction of the markup."""
    if not _is_prediction(record):
        return write_notation(record)
    record = plain(record)
    for utterance in record["utterances"]:
        for slot in utterance.get("dropped", ()):
            if slot["label"] not in THIRD_PERSON:  # the markup never names whom 我 or 你 stands for
                slot.pop("antecedent", None)
    markup = [
        line for line in write_notation(record).split("\n") if not line.startswith(("# keys:", "# unset:"))
    ]
    (shown,) = read_notation(markup, "the written notation")
    utterances: list[Any] = record["utterances"]
    for utterance, marked in zip(utterances, shown["utterances"], strict=True):
        drop_keys(utterance, (*label_keys(utterance), "reply_to"))  # reply_to would outvote a corrected head
        utterance.update(marked)
    return write_notation(record)


def _is_prediction(record: Conversation) -> bool:
    return any(
        key in item
        for utterance in record["utterances"]
        for item in (utterance, *utterance.get("dropped", ()), *utterance.get("pronouns", ()))
        for key in (("head_score", *RESTORED_KEYS) if item is utterance else ("score", "antecedent_score"))
    )
