"""Speech recognisers' JSON: Whisper and its ports, WhisperX and FunASR."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..messages import Message, Thread, scalars
from .values import name_of, objects, text_of

SEGMENT_KEYS = ("segments", "transcription", "chunks")  # Whisper, whisper.cpp, Hugging Face

_NOT_SAID = re.compile(r"<\|[^|<>]*\|>|\[[A-Z_ ]+\]|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff](?: |$))")
_SENTENCE = re.compile(r"[^。！？!?\n]+[。！？!?]*")
_PAUSE = 1.0  # seconds of silence that end an utterance
_SHORT_SENTENCE, _LONG_SENTENCE = 10, 200  # characters


def read_segments(segments: list[dict[str, Any]]) -> Thread:
    return Thread([Message(_said(each), _speaker(each), _times(each)) for each in segments])


def _said(segment: Mapping[str, Any]) -> str:
    return _NOT_SAID.sub("", text_of(segment, "text"))


def _speaker(segment: Mapping[str, Any]) -> str | None:
    """The segment's own, or else that of most of its words."""
    if (speaker := name_of(segment.get("speaker"))) or not segment.get("words"):
        return speaker
    votes = Counter(filter(None, (name_of(word.get("speaker")) for word in objects(segment, "words"))))
    return max(votes, key=votes.__getitem__, default=None)


def _times(segment: Mapping[str, Any]) -> dict[str, Any]:
    match segment:
        case {"offsets": {"from": start, "to": end}}:
            return _from_milliseconds(start, end)
        case {"timestamp": [start, end]}:
            return scalars(start=start, end=end)
    return scalars(start=segment.get("start"), end=segment.get("end"), id=segment.get("id"))


def _from_milliseconds(start: Any, end: Any) -> dict[str, Any]:
    times = {"start": start, "end": end}
    return {
        key: time / 1000 for key, time in times.items() if isinstance(time, int | float) and abs(time) < 1e15
    }


def is_funasr(holder: Mapping[str, Any]) -> bool:
    """Also true of Whisper's shortest answer, which is a text and nothing else."""
    return "sentence_info" in holder or "text" in holder and ("key" in holder or len(holder) == 1)


def read_funasr(holder: Mapping[str, Any]) -> Thread:
    keys = scalars(id=holder.get("key"))
    if not holder.get("sentence_info"):
        return Thread([Message(sentence) for sentence in _SENTENCE.findall(_said(holder))], keys)
    messages: list[Message] = []
    for clause in objects(holder, "sentence_info"):
        text = _said({"text": clause.get("text", clause.get("sentence"))})
        speaker = name_of(clause.get("spk"))
        message = Message(
            text, speaker and f"说话人{speaker}", _from_milliseconds(clause.get("start"), clause.get("end"))
        )
        if messages and _goes_on(messages[-1], message):
            messages[-1].text += text
            messages[-1].keys.update(scalars(end=message.keys.get("end")))
        else:
            messages.append(message)
    return Thread(messages, keys)


def _goes_on(before: Message, clause: Message) -> bool:
    """FunASR cuts at every comma, which would part a verb from its subject."""
    pause = clause.keys.get("start", 0) - before.keys.get("end", 0)
    finished = before.text.rstrip().endswith(tuple("。！？.!?"))
    room = _SHORT_SENTENCE if finished else _LONG_SENTENCE
    return clause.speaker == before.speaker and pause < _PAUSE and len(before.text) < room
