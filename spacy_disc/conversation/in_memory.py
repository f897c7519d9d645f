"""What programs hold in memory, as a record: role and content messages, strings, or a data frame's rows."""

import math
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

import numpy

from .errors import InputError

_NOT_SPOKEN = ("system", "developer", "tool", "function")
_KINDS = 'a list of messages, a data frame, or an object with "utterances"'


def as_record(given: Any) -> dict[str, Any]:
    """A copy in JSON's types, with an utterance for each message. It has yet to be `checked`."""
    if isinstance(given, str):
        raise InputError(f"a conversation is {_KINDS}; give `speaker: text` lines to nlp() itself")
    record = dict(given) if isinstance(given, Mapping) else {"utterances": given}
    messages = record.get("utterances")
    if hasattr(messages, "columns"):
        messages = messages.to_dict("records")  # type: ignore[union-attr]
    if not isinstance(messages, Iterable) or isinstance(messages, str | bytes | Mapping):
        raise InputError(f"a conversation is {_KINDS}")
    utterances = [as_utterance(message, f"utterances.{index}") for index, message in enumerate(messages)]
    return {key: utterances if key == "utterances" else _plain(value) for key, value in record.items()}


def as_utterance(message: Any, where: str) -> dict[str, Any]:
    """`where` names the message in an error."""
    utterance = _plain(message)
    if utterance is None or isinstance(utterance, str):
        return {"text": utterance or ""}
    if not isinstance(utterance, dict) or utterance.keys().isdisjoint(("text", "content", "role")):
        keys = (
            f"; it has {', '.join(map(str, utterance))}" if isinstance(utterance, dict) and utterance else ""
        )
        raise InputError(f'{where}: a message is a string, or has a "text" or a "content"{keys}')
    if "text" not in utterance and utterance.get("role") in _NOT_SPOKEN:
        return {**utterance, "speaker": None, "text": ""}  # nobody said it, but it keeps its place
    if "text" not in utterance:
        utterance["text"] = _text_of_parts(utterance.pop("content", None))
        utterance.setdefault("speaker", utterance.get("name") or utterance.get("role"))
    utterance["text"] = "" if utterance["text"] is None else _spelled(utterance["text"])
    if "speaker" in utterance:
        utterance["speaker"] = _spelled(utterance["speaker"])
    for key in ("reply_to", "head"):  # a column with a missing value holds floats
        if isinstance(utterance.get(key), float) and utterance[key].is_integer():
            utterance[key] = int(utterance[key])
    return utterance


def _text_of_parts(content: Any) -> Any:
    """Pictures and files have no text."""
    if not isinstance(content, list):
        return content
    texts = (part.get("text") if isinstance(part, dict) else part for part in content)
    return "\n".join(text for text in texts if isinstance(text, str))


def _spelled(value: Any) -> Any:
    return str(value).removesuffix(".0") if type(value) in (int, float) else value


def _plain(value: Any) -> Any:
    """What JSON has no type for is left as it is, to be refused by name later."""
    if value is None or type(value) in (str, int, bool):
        return value
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, numpy.datetime64):
        return _plain(value.astype("datetime64[us]").item())
    if isinstance(value, numpy.generic | numpy.ndarray):
        return _plain(value.tolist())
    if type(value).__name__ in ("NAType", "NaTType") or isinstance(value, float) and math.isnan(value):
        return None
    if isinstance(value, datetime):
        return datetime.isoformat(value, " ")
    if isinstance(value, timedelta):
        return value.total_seconds()
    return str(value) if isinstance(value, date | time | Decimal | UUID) else value
