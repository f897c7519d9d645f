"""JSON Lines: one conversation a line. json_files reads them."""

import json
from typing import Any

from ..conversation.errors import InputError
from ..conversation.record import Conversation


def parse_json(text: str) -> Any:
    """As `json.loads`, but a fault is an InputError."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg} (column {error.colno})") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None


def to_json(value: Any) -> str:
    """One line, whatever line breaks the value holds, and with Chinese unescaped."""
    # str.splitlines and some editors end a line at these three, which JSON leaves bare.
    bare_breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    return json.dumps(value, ensure_ascii=False).translate(bare_breaks)


def write_jsonl(record: Conversation) -> str:
    return to_json(record) + "\n"
