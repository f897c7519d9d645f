"""Where a conversation lives in a Doc: plain values under one versioned `user_data` key.

Utterances are kept by character offset, so they outlive a later merge or split of tokens.
"""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy
from spacy.tokens import Doc, Span

from .errors import InputError
from .record import Conversation, Utterance, plain

KEY = "spacy_disc"
STORE_VERSION = 1
_UNKNOWN_KEYS = "_unknown"


def attach(doc: Doc, record: Conversation, starts: Sequence[int]) -> None:
    """Keep `record` in `doc`, where each utterance's text begins at the matching offset of `starts`."""
    packed = _pack(record, ("version", "utterances"))
    packed["utterances"] = [_pack(utterance, Utterance.__annotations__) for utterance in record["utterances"]]
    doc.user_data[KEY] = {"version": STORE_VERSION, "record": packed, "starts": list(starts)}


def _pack(mapping: Mapping[str, Any], known: Any) -> dict[str, Any]:
    # Users' own keys are kept as JSON text: msgpack refuses some JSON, such as a 20-digit message id.
    packed = {key: value for key, value in mapping.items() if key in known}
    if unknown := {key: value for key, value in mapping.items() if key not in known}:
        try:
            packed[_UNKNOWN_KEYS] = json.dumps(unknown)
        except TypeError as error:
            raise InputError(f"a record holds only JSON values: {error}") from None
    return packed


def _unpack(packed: Mapping[str, Any]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in packed.items():
        mapping.update(json.loads(value) if key == _UNKNOWN_KEYS else {key: value})
    return mapping


def has_conversation(doc: Doc) -> bool:
    return KEY in doc.user_data


def _stored(doc: Doc) -> dict[str, Any]:
    if KEY not in doc.user_data:
        raise InputError(
            "this Doc has no utterances: put disc_utterances first in the pipeline or use "
            "spacy_disc.make_doc, and save DocBins with store_user_data=True"
        )
    stored = doc.user_data[KEY]
    if stored["version"] != STORE_VERSION:
        raise InputError(f"this Doc is in format version {stored['version']}; a newer spacy-disc may read it")
    return stored


def record_of(doc: Doc) -> Conversation:
    """A copy of the whole record."""
    packed = plain(_stored(doc)["record"])
    utterances = [_unpack(utterance) for utterance in packed.pop("utterances")]
    return cast(Conversation, {**_unpack(packed), "utterances": utterances})


def utterances_of(doc: Doc) -> Sequence[Utterance]:
    """The stored utterances themselves, not copies: components write their results into them."""
    return _stored(doc)["record"]["utterances"]


def starts_of(doc: Doc) -> Sequence[int]:
    return _stored(doc)["starts"]


def token_bounds(doc: Doc) -> numpy.ndarray:
    """Each utterance's first token and the token after its last, shape (utterances, 2)."""
    starts = numpy.array(starts_of(doc), dtype="int64")
    lengths = numpy.array([len(utterance["text"]) for utterance in utterances_of(doc)], dtype="int64")
    return numpy.searchsorted(token_starts(doc), numpy.stack([starts, starts + lengths], axis=1))


def token_starts(doc: Doc) -> numpy.ndarray:
    return doc.to_array("IDX").astype("int64")


def span_of(doc: Doc, index: int) -> Span:
    """One utterance's tokens, found without reading the whole Doc."""
    start = starts_of(doc)[index]
    first, last = (
        bisect_left(range(len(doc)), offset, key=lambda i: doc[i].idx)
        for offset in (start, start + len(utterances_of(doc)[index]["text"]))
    )
    return doc[first:last]
