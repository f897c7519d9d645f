"""All that a LiveChat remembers, as plain values of a bounded size, and its form as bytes."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from ..conversation.errors import InputError
from ..conversation.record import checked

STATE_VERSION = 1
QUOTABLE, MOST_SPEAKERS = 1000, 1000


class Quotable(NamedTuple):
    """What a later `reply_to` needs of an utterance."""

    speaker: str | None
    text: str
    thread: int
    thread_score: float


@dataclass
class LiveState:
    """Indices and entity ids inside `held` count from its start. Callers get those of the whole chat."""

    context: int
    held: list[Any] = field(default_factory=list)  # the latest utterances, with their labels
    numbers: list[int] = field(default_factory=list)  # each one's index in the whole chat
    forgotten: int = 0  # how many were held before them
    earlier_speakers: list[str] = field(default_factory=list)  # of those, the latest last
    recalled: list[int] = field(default_factory=list)  # the places of quotations, the forgotten counted too
    quotable: list[Quotable] = field(default_factory=list)
    entity_ids: dict[int, int] = field(default_factory=dict)
    speaker_ids: dict[str, int] = field(default_factory=dict)
    utterance_count: int = 0
    thread_count: int = 0
    entity_count: int = 0

    def quoted(self, number: int) -> Quotable | None:
        back = self.utterance_count - number
        return self.quotable[-back] if back <= len(self.quotable) else None

    def entity_id(self, antecedent: dict[str, Any]) -> int:
        """Its id in the whole chat. A participant keeps theirs however long they are silent."""
        speaker = antecedent.get("speaker")
        known = self.speaker_ids.get(speaker) if speaker else self.entity_ids.get(antecedent["entity"])
        if known is None:
            known, self.entity_count = self.entity_count, self.entity_count + 1
        if speaker:
            self.speaker_ids[speaker] = known
        else:
            self.entity_ids[antecedent["entity"]] = known
        return known

    def remember_speakers(self, utterances: Sequence[Any]) -> None:
        names = [*self.earlier_speakers, *(each["speaker"] for each in utterances if each["speaker"])]
        self.earlier_speakers = list(dict.fromkeys(reversed(names)))[:MOST_SPEAKERS][::-1]
        present = {*self.earlier_speakers, *(each["speaker"] for each in self.held)}
        self.speaker_ids = {name: known for name, known in self.speaker_ids.items() if name in present}

    def to_bytes(self) -> bytes:
        return zlib.compress(json.dumps({"version": STATE_VERSION, **vars(self)}).encode())

    @staticmethod
    def from_bytes(data: bytes) -> "LiveState":
        try:
            values = json.loads(zlib.decompress(data))
            if (version := values["version"]) == STATE_VERSION:
                state = _SCHEMA.validate_python(values)
                checked({"utterances": state.held})
                return state
        except (zlib.error, ValueError, TypeError, KeyError):
            raise InputError("these are not the bytes of a LiveChat, or not all of them") from None
        raise InputError(f"this LiveChat is in format version {version}; a newer spacy-disc may read it")


_SCHEMA = TypeAdapter(LiveState)
