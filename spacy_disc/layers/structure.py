"""What the layers know of a batch besides its token states."""

from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar

Array = TypeVar("Array")

NO_CANDIDATE = -1


@dataclass
class Structure(Generic[Array]):
    """A batch is flat: the utterances of all its conversations in a row, and their tokens in a row."""

    lengths: Array  # (utterances,) tokens in each
    syntax: Array  # (edges, 2) head token and dependent token
    candidates: Array  # (utterances, columns) earlier utterances, or NO_CANDIDATE; column 0 is the root
    allowed: Array  # (utterances, columns) the backward mask
    pair_features: Array  # (utterances, columns, features)
    window: Array  # (utterances, 2) the first utterance in reach, and the one after the last
    openings: Array  # (utterances,) the first utterance of its conversation
    speakers: Array  # (utterances,) numbered within the conversation; 0 is "not known"
    thread_features: Array  # (utterances, columns, features), with no features unless a layer reads them

    def map(self, convert: Any) -> "Structure[Any]":
        return Structure(*(convert(getattr(self, field.name)) for field in fields(self)))
