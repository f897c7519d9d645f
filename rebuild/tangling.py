"""Tidy conversations made to look like a busy group: interleaved, timed, and with turns sent in pieces."""

import random
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from spacy_disc.conversation.labels import ROOT
from spacy_disc.conversation.record import Conversation, plain

_CLAUSE_END = re.compile(r"[，。！？；,!?; ]+(?=.{3})")
_CUT_RATE, _AT_RATE, _SHARED_SPEAKER_RATE = 0.35, 0.12, 0.3
_MORNING = datetime(2024, 1, 1, 8)
_NAME_LETTERS = "abcdeghiklmnorstuyz小阿老白木星雨风猫鱼子林山"


def tangled(records: Sequence[Conversation], chance: random.Random) -> Conversation:
    """Links and dropped pronouns are kept. Labels that point into the text are not."""
    names: list[str] = []
    timed: list[tuple[float, dict[str, Any]]] = []
    begins = 0.0
    for record in records:
        messages = list(_messages(record, _cast(record, names, chance), chance))
        moments = _moments(messages, chance)
        timed += [(begins + moment, message) for moment, message in zip(moments, messages, strict=True)]
        # The next thread opens while this one runs, or after a silence.
        begins += (
            moments[-1] * chance.random() if chance.random() < 0.8 else moments[-1] + _pause(900, chance)
        )
    timed.sort(key=lambda pair: pair[0])
    numbers = {id(message): number for number, (_, message) in enumerate(timed)}
    heads = [numbers[id(message["head"])] if message.get("head") else None for _, message in timed]
    for number, ((_, message), head) in enumerate(zip(timed, heads, strict=True)):
        if head is not None:
            if number - head > 1 and chance.random() < _AT_RATE:
                _call(message, message["head"]["speaker"], chance)
            message["head"] = head
    _stamp(timed, chance)
    return {"utterances": [message for _, message in timed]}  # type: ignore[misc]


def with_times(record: Conversation, chance: random.Random) -> Conversation:
    """Times that say nothing of the links, so that a pause alone does not part a chat of two."""
    copy: Any = plain(record)
    _stamp(list(zip(_moments(copy["utterances"], chance), copy["utterances"], strict=True)), chance)
    return copy


def without_times(record: Conversation) -> Conversation:
    copy: Any = plain(record)
    for utterance in copy["utterances"]:
        utterance.pop("time", None)
    return copy


def _cast(record: Conversation, names: list[str], chance: random.Random) -> dict[str | None, str]:
    """A nickname for each speaker. Some take part in an earlier thread too."""
    cast: dict[str | None, str] = {}
    for speaker in dict.fromkeys(each.get("speaker") for each in record["utterances"]):
        free = [name for name in names if name not in cast.values()]
        if not free or chance.random() > _SHARED_SPEAKER_RATE:
            free = ["".join(chance.sample(_NAME_LETTERS, chance.randint(3, 6)))]
            names += free
        cast[speaker] = chance.choice(free)
    return cast


def _messages(record: Conversation, cast: dict[str | None, str], chance: random.Random) -> Iterator[Any]:
    """Each has as its `head` the message itself, since the numbers are not known yet."""
    last_pieces: list[Any] = []
    for index, utterance in enumerate(record["utterances"]):
        text = utterance["text"]
        cuts = [match for match in _CLAUSE_END.finditer(text, 3) if chance.random() < _CUT_RATE][:3]
        edges = [0, *(match.end() for match in cuts), len(text)]
        link: dict[str, Any] = {}
        if "head" in utterance and (head := utterance["head"]) is None:
            link = {"head": None, "relation": ROOT}
        elif "head" in utterance and head is not None and head < index:
            link = {key: utterance.get(key) for key in ("relation",) if key in utterance}
            link["head"] = last_pieces[head]
        for start, end in pairwise(edges):
            piece = text[start:end] if end == len(text) else text[start:end].rstrip("，。；,; ")
            message = {"speaker": cast[utterance.get("speaker")], "text": piece, **link}
            if "dropped" in utterance:
                message["dropped"] = [
                    {"offset": slot["offset"] - start, "label": slot["label"]}
                    for slot in utterance["dropped"]
                    if 0 <= slot["offset"] - start < len(piece) + (slot["offset"] < end or end == len(text))
                ]
            yield message
            link = {"head": message}
        last_pieces.append(message)


def _call(message: dict[str, Any], name: str, chance: random.Random) -> None:
    if name == message["speaker"]:
        return
    if chance.random() < 0.2:
        message["text"] += f" @{name}"
        return
    call = chance.choice([f"@{name} ", f"@{name} ", f"{name}: "])
    message["text"] = call + message["text"]
    for slot in message.get("dropped", ()):
        slot["offset"] += len(call)


def _pause(typical: float, chance: random.Random) -> float:
    return typical * chance.lognormvariate(0, 1.1)


def _moments(messages: Sequence[Any], chance: random.Random) -> list[float]:
    pace, moments = _pause(20, chance), [0.0]
    for before, message in pairwise(messages):
        own_pace = pace / 3 if before.get("speaker") == message.get("speaker") else pace
        moments.append(moments[-1] + _pause(own_pace, chance) + len(message["text"]) / 3)
    return moments


def _stamp(timed: Sequence[tuple[float, dict[str, Any]]], chance: random.Random) -> None:
    layout = (
        "%Y-%m-%d %H:%M:00" if chance.random() < 0.3 else "%Y-%m-%d %H:%M:%S"
    )  # some logs have no seconds
    for seconds, message in timed:
        message["time"] = (_MORNING + timedelta(seconds=seconds)).strftime(layout)
