"""Where a conversation lives in a Doc: plain values under one versioned `user_data` key.

Utterances are kept by character offset, so they outlive a later merge or split of tokens.
"""

import json
import pickle
import threading
import weakref
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy
from spacy.tokens import Doc, Span

from .errors import InputError
from .pieces import MISFIT, Part, fits_whole, pieced_together
from .record import Conversation, Utterance, plain
from .thread_labels import users_keys

KEY = "spacy_disc"
STORE_VERSION = 1
_UNKNOWN_KEYS = "_unknown"
# The same value again, under a key shaped like that of a token's extension. `Span.as_doc` and `Doc.from_docs`
# shift the offset in such keys, which tells where a cut or joined Doc has the conversation.
_ANCHOR: Any = ("._.", KEY, 0, None)
_CROSSED = (
    "a token of this Doc crosses the edge of an utterance: merge tokens only inside doc._.utterances, or run "
    "disc_utterances again to split it"
)
_adopting = threading.Lock()


class _Owned(dict[str, Any]):
    """What one Doc alone may write into. Every kind of copy is a plain dict that shares nothing with it."""

    owner: "weakref.ref[Doc]"

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)

    def __copy__(self) -> dict[str, Any]:
        return pickle.loads(pickle.dumps(self))  # far quicker than copy.deepcopy


def attach(doc: Doc, record: Conversation, starts: Sequence[int]) -> None:
    """Keep `record` in `doc`, where each utterance's text begins at the matching offset of `starts`."""
    packed = _pack(record, ("version", "utterances"))
    packed["utterances"] = [
        _pack(utterance, Utterance.__annotations__.keys() - users_keys(utterance))
        for utterance in record["utterances"]
    ]
    stored = _Owned(version=STORE_VERSION, record=packed, starts=list(starts))
    stored.owner = weakref.ref(doc)
    other = _owner(doc.user_data.get(KEY))
    if other is not None and other is not doc and other.user_data is doc.user_data:
        doc.user_data = dict(doc.user_data)
    anchors = _anchors(doc)
    doc.user_data.update({KEY: stored, _ANCHOR: stored})
    for key in set(anchors) - {_ANCHOR}:
        del doc.user_data[key]


def _owner(stored: object) -> Doc | None:
    return stored.owner() if isinstance(stored, _Owned) else None


def _anchors(doc: Doc) -> list[Any]:
    return [key for key in list(doc.user_data) if isinstance(key, tuple) and key[:2] == _ANCHOR[:2]]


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
    return KEY in doc.user_data or bool(_anchors(doc))


def _stored(doc: Doc) -> dict[str, Any]:
    if _owner(doc.user_data.get(KEY)) is not doc:
        with _adopting:
            _adopt(doc)
    return doc.user_data[KEY]


def _adopt(doc: Doc) -> None:
    """Give a Doc that was copied, loaded, cut or joined a record of its own, which fits its text."""
    if _owner(doc.user_data.get(KEY)) is doc:  # another thread came first
        return
    anchors = _anchors(doc)
    found = {key[2]: doc.user_data[key] for key in anchors}
    if KEY in doc.user_data and len(found) <= 1:
        found = {next(iter(found), 0): doc.user_data[KEY]}
    if not found:
        raise InputError(
            "this Doc has no utterances: put disc_utterances first in the pipeline or use "
            "spacy_disc.make_doc, and save DocBins with store_user_data=True"
        )
    parts = [Part(offset, _record_in(found[offset]), found[offset]["starts"]) for offset in sorted(found)]
    text = doc.text
    if len(parts) == 1 and fits_whole(text, parts[0]):
        attach(doc, cast(Conversation, parts[0].record), parts[0].starts)
        return
    if not anchors:  # nothing tells where it was cut
        raise InputError(MISFIT)
    utterances, starts = pieced_together(text, parts)
    common = {
        key: value
        for key, value in parts[0].record.items()
        if key != "utterances" and all((key, value) in part.record.items() for part in parts)
    }
    attach(doc, cast(Conversation, {**common, "utterances": utterances}), starts)


def _record_in(stored: Mapping[str, Any]) -> Conversation:
    if stored["version"] != STORE_VERSION:
        raise InputError(f"this Doc is in format version {stored['version']}; a newer spacy-disc may read it")
    packed = plain(stored["record"])
    utterances = [_unpack(utterance) for utterance in packed.pop("utterances")]
    return cast(Conversation, {**_unpack(packed), "utterances": utterances})


def record_of(doc: Doc) -> Conversation:
    """A copy of the whole record."""
    return _record_in(_stored(doc))


def utterances_of(doc: Doc) -> Sequence[Utterance]:
    """The stored utterances themselves, not copies: components write their results into them."""
    return _stored(doc)["record"]["utterances"]


def given_of(doc: Doc) -> list[Utterance]:
    """The stored utterances with users' own keys, such as `time`, among theirs. For reading only."""
    return [cast(Utterance, _unpack(utterance)) for utterance in utterances_of(doc)]


def starts_of(doc: Doc) -> Sequence[int]:
    """Each utterance's character offset in the Doc, after its speaker's name."""
    return _stored(doc)["starts"]


def _edges(doc: Doc) -> numpy.ndarray:
    starts = numpy.array(starts_of(doc), dtype="int64")
    lengths = numpy.array([len(utterance["text"]) for utterance in utterances_of(doc)], dtype="int64")
    return numpy.stack([starts, starts + lengths], axis=1)


def crossing_tokens(doc: Doc) -> dict[int, list[int]]:
    """Each token that has an utterance's edge inside it, with the offsets of those edges in the token."""
    cuts: dict[int, list[int]] = {}
    if len(doc):
        edges = numpy.unique(_edges(doc))
        starts, lengths = doc.to_array(["IDX", "LENGTH"]).astype("int64").T
        owners = numpy.searchsorted(starts, edges, side="right") - 1
        depths = edges - starts[owners]
        inside = (depths > 0) & (depths < lengths[owners])
        for owner, depth in zip(owners[inside].tolist(), depths[inside].tolist(), strict=True):
            cuts.setdefault(owner, []).append(depth)
    return cuts


def token_bounds(doc: Doc) -> numpy.ndarray:
    """Each utterance's first token and the token after its last, shape (utterances, 2)."""
    edges, starts = _edges(doc), token_starts(doc)
    bounds = numpy.searchsorted(starts, edges)
    ends_before = numpy.append(0, starts + doc.to_array("LENGTH").astype("int64"))
    if (ends_before[bounds] > edges).any():
        raise InputError(_CROSSED)
    return bounds


def token_starts(doc: Doc) -> numpy.ndarray:
    """Each token's character offset in the Doc."""
    return doc.to_array("IDX").astype("int64")


def span_of(doc: Doc, index: int) -> Span:
    """One utterance's tokens, found without reading the whole Doc."""
    start = starts_of(doc)[index]
    return doc[_token_from(doc, start) : _token_from(doc, start + len(utterances_of(doc)[index]["text"]))]


def _token_from(doc: Doc, edge: int) -> int:
    found = bisect_left(range(len(doc)), edge, key=lambda i: doc[i].idx)
    if found and doc[found - 1].idx + len(doc[found - 1]) > edge:
        raise InputError(_CROSSED)
    return found
