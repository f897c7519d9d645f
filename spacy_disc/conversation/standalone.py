"""The stand-alone form of an utterance: edits that copy in the earlier phrases it needs (docs/labels.md)."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

KEY = "standalone"
# The only words that an edit may write without a source.
JOINERS = ("的", "和")


class Source(TypedDict):
    """A phrase of an earlier utterance, or a speaker's name, or with neither a joiner."""

    text: str
    utterance: NotRequired[int]
    start: NotRequired[int]
    end: NotRequired[int]
    speaker: NotRequired[str]


class CopyEdit(TypedDict):
    """An edit whose `text` is that of its `sources`, joined."""

    start: int
    end: int
    text: str
    sources: list[Source]
    score: NotRequired[float]


class Standalone(TypedDict):
    """With no edits, the utterance needs nothing."""

    text: str
    edits: list[CopyEdit]


def standalone_of(utterance: Mapping[str, Any]) -> Standalone | None:
    """None if it is not labelled. Any other shape under the key is the user's own value."""
    value = utterance.get(KEY)
    is_label = isinstance(value, Mapping) and "text" in value and "edits" in value
    return cast(Standalone, value) if is_label else None


def find_source(phrase: str, utterances: Sequence[Mapping[str, Any]], index: int) -> Source | None:
    """Where the utterance at `index` would copy `phrase` from: its nearest earlier occurrence."""
    if phrase in JOINERS:
        return {"text": phrase}
    for earlier in reversed(range(index)):
        if (start := utterances[earlier]["text"].rfind(phrase)) >= 0:
            return {"text": phrase, "utterance": earlier, "start": start, "end": start + len(phrase)}
    if any(utterance.get("speaker") == phrase for utterance in utterances[: index + 1]):
        return {"text": phrase, "speaker": phrase}
    return None


def find_edit_fault(edits: list[CopyEdit], utterances: Sequence[Mapping[str, Any]], index: int) -> str | None:
    """What is wrong with the edits of utterance `index`, as a clause for a message, or None."""
    position = 0
    for edit in edits:
        if not position <= edit["start"] <= edit["end"] <= len(utterances[index]["text"]):
            return "its edits overlap, are out of order or lie outside the text"
        position = edit["end"]
        if not edit["sources"] or edit["text"] != "".join(source["text"] for source in edit["sources"]):
            return f'"{edit["text"]}" is not its sources, joined'
        for source in edit["sources"]:
            if not _is_copied(source, utterances, index):
                return f'"{source["text"]}" is not where its source says'
    return None


def _is_copied(source: Source, utterances: Sequence[Mapping[str, Any]], index: int) -> bool:
    if "speaker" in source:
        return source["text"] == source["speaker"]
    if "utterance" not in source:
        return source["text"] in JOINERS
    if not 0 <= source["utterance"] < index or not source["text"]:
        return False
    earlier: str = utterances[source["utterance"]]["text"]
    return source["text"] == earlier[source.get("start", 0) : source.get("end", 0)]
