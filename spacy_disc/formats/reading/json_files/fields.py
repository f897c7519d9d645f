"""The fields of another program's JSON object, whatever the file has put in them."""

import json
import math
from collections.abc import Iterable, Mapping
from typing import Any

from ....conversation.errors import InputError
from ..messages import as_id

Object = Mapping[str, Any]


def objects(holder: Object, key: str) -> list[dict[str, Any]]:
    """The list of objects under `key`. Anything else is an InputError."""
    found = holder.get(key)
    if not isinstance(found, list) or not all(isinstance(item, dict) for item in found):
        raise InputError(f'"{key}" must be a list of objects')
    return found


def any_objects(holder: Object, key: str) -> list[dict[str, Any]]:
    """The objects in a list that may be missing."""
    found = holder.get(key)
    return [item for item in found if isinstance(item, dict)] if isinstance(found, list) else []


def inner(holder: Object, key: str) -> Object:
    """An object that may be missing."""
    found = holder.get(key)
    return found if isinstance(found, dict) else {}


def text_of(holder: Object, key: str, optional: bool = False) -> str:
    """The string under `key`, or an InputError. With `optional`, a missing or null one is ""."""
    found = holder.get(key)
    if found is None and optional:
        return ""
    if not isinstance(found, str):
        raise InputError(f'each "{key}" must be a string, not {json.dumps(found, ensure_ascii=False)[:30]}')
    return found


def name_of(*values: Any) -> str | None:
    """The first of `values` that is a name or an id. Recognisers often give a speaker as a number."""
    return next((as_id(each) for each in values if isinstance(each, str | int | float) and each != ""), None)


def number_of(holder: Object, key: str) -> float:
    """The finite number under `key`, which may be written as a string; or an InputError."""
    try:
        if math.isfinite(number := float(holder.get(key, ""))):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f'each "{key}" must be a number')


def unknown_format(keys: Iterable[str], cause: str) -> InputError:
    """The error to raise for JSON of no known kind. It shows the first six keys."""
    shown = ", ".join(repr(key[:20]) for key in list(keys)[:6]) or "no keys"
    return InputError(f"unknown format: JSON with {shown}, {cause}")
