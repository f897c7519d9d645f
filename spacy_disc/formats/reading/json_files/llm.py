"""Logs of chats with language models: OpenAI messages and ShareGPT."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from ....conversation.errors import InputError
from ....conversation.record import Edit
from ..messages import Message, Thread, blank_all, scalars, spread
from .values import name_of, objects

_TURN_KEYS = ("messages", "conversations", "conversation", "items", "input")
_TURN_SHAPES = ({"role", "content"}, {"role", "tool_calls"}, {"from", "value"}, {"human", "assistant"})
_NOT_SPEAKERS = {"system", "developer", "tool", "function", "function_call", "tool_call", "observation"}
_TEXT_PARTS = (None, "text", "input_text", "output_text")
_NOT_SAID = re.compile(r"^\s*<think>.*?</think>|<(?:image|video|audio)>|\x1b\[[\d;]{0,20}m", re.DOTALL)
_SPELLING = re.compile(r'\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|[^"]')  # of one character


def is_turn(value: Any) -> bool:
    return isinstance(value, dict) and any(keys <= value.keys() for keys in _TURN_SHAPES)


def find_turns(holder: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The turns of a chat, or of a logged request with its response."""
    for request in (holder, holder.get("body"), holder.get("request")):
        for key in _TURN_KEYS:
            turns = request.get(key) if isinstance(request, dict) else None
            if isinstance(turns, list) and any(map(is_turn, turns)):
                response = holder.get("response")
                response = response if isinstance(response, dict) else holder
                choices = objects(response, "choices")[:1] if "choices" in response else []
                replies = [choice["message"] for choice in choices if is_turn(choice.get("message"))]
                return objects({key: turns}, key) + replies
    return []


def read_turns(turns: list[dict[str, Any]], holder: Mapping[str, Any]) -> Thread:
    name = holder.get("id", holder.get("conversation_id", holder.get("custom_id")))
    return Thread([message for turn in turns for message in _messages(turn)], scalars(id=name))


def _messages(turn: dict[str, Any]) -> Iterator[Message]:
    if "human" in turn and "assistant" in turn:
        for role in ("human", "assistant"):
            yield from _messages({"role": role, "content": turn[role]})
        return
    role = unicodedata.normalize("NFKC", name_of(turn.get("role", turn.get("from"))) or "").strip()
    if role.lower() not in _NOT_SPEAKERS:
        parts = _texts(turn.get("content", turn.get("value")))
        time = turn.get("timestamp", turn.get("created_at", turn.get("time")))
        keys = scalars(time=time, id=turn.get("id"))
        speaker = name_of(turn.get("name")) or role
        yield Message(blank_all(_NOT_SAID, "\n".join(parts)), speaker, keys, origin=parts)


def _texts(content: Any) -> list[str]:
    if isinstance(content, dict):
        content = [content]
    if not isinstance(content, str | list | None):
        raise InputError(f"a message's content must be a string or a list of parts, not {content}")
    parts = content if isinstance(content, list) else [content]
    texts = (
        part.get("text") if isinstance(part, dict) and part.get("type") in _TEXT_PARTS else part
        for part in parts
    )
    return [text for text in texts if isinstance(text, str)]


def edits_in_file(text: str, message: Message, edits: list[Edit]) -> Iterator[Edit]:
    """A message's edits by offset in the file, spelled with \\u escapes where the string has them."""
    for part, own in zip(message.origin, spread(edits, message.origin, gap=1), strict=True):
        places = [part.start]
        while spelling := _SPELLING.match(text, places[-1]):
            places.append(spelling.end())
        escaped = text[part.start : places[-1]].isascii()
        for edit in own:
            word = json.dumps(edit["text"], ensure_ascii=escaped)[1:-1]
            yield Edit(start=places[edit["start"]], end=places[edit["end"]], text=word)
