"""The JSON of Whisper, WhisperX, whisper.cpp and Hugging Face's pipeline."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..json_files.fields import Object, any_objects, name_of, objects
from ..json_files.recognised import from_milliseconds, said, with_the_rest
from ..messages import Message, Thread, scalars
from ..subtitles.sentences import mark_breaks

_SEGMENT_KEYS = ("segments", "transcription", "chunks")  # Whisper, whisper.cpp, Hugging Face


def is_export(holder: Object) -> bool:
    return any(isinstance(holder.get(key), list) for key in _SEGMENT_KEYS)


def read_export(holder: Object) -> Iterator[Thread]:
    """One thread, with a message for each segment."""
    segments = objects(holder, next(key for key in _SEGMENT_KEYS if isinstance(holder.get(key), list)))
    messages = [Message(said(each), _speaker(each), _times(each)) for each in segments]
    mark_breaks(messages)
    yield Thread(with_the_rest(messages, holder))


def _speaker(segment: Object) -> str | None:
    """The segment's own, or else that of most of its words."""
    votes = Counter(filter(None, (name_of(word.get("speaker")) for word in any_objects(segment, "words"))))
    return name_of(segment.get("speaker"), max(votes, key=votes.__getitem__, default=None))


def _times(segment: Object) -> dict[str, Any]:
    match segment:
        case {"offsets": {"from": start, "to": end}}:
            return from_milliseconds(start, end)
        case {"timestamp": [start, end]}:
            return scalars(start=start, end=end)
    return scalars(start=segment.get("start"), end=segment.get("end"), id=segment.get("id"))
