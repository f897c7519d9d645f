"""Logs of OpenAI's Chat Completions and Responses APIs, and ShareGPT, whose keys data sets mix with them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from ....conversation.errors import InputError
from ..json_files.fields import Object, any_objects, inner, name_of, objects, unknown_format
from ..messages import Message, Thread, blank_all, scalars

_TURN_KEYS = ("messages", "conversations", "conversation", "items", "input", "prompt")
_ANSWER_KEYS = ("output", "chosen", "preferred_output", "completion", "output_text", "response", "answer")
_TURN_SHAPES = ({"role", "content"}, {"role", "tool_calls"}, {"from", "value"}, {"human", "assistant"})
_NOT_SPEAKERS = {"system", "developer", "tool", "function", "function_call", "tool_call", "observation"}
_TOOL_ITEM = re.compile(r"reasoning|item_reference|mcp_\w+|\w+_call(?:_output)?")
_TEXT_PARTS = (None, "text", "input_text", "output_text", "refusal")
_NOT_SAID = re.compile(r"<(?:image|video|audio)>|\x1b\[[\d;]{0,20}m")
_THOUGHT = re.compile(r"^\s*<think>.*?</think>", re.DOTALL)


def _is_turn(value: Object) -> bool:
    return any(keys <= value.keys() for keys in _TURN_SHAPES)


def _is_tool_item(value: Object) -> bool:
    has_id = "call_id" in value or "id" in value or "summary" in value
    return has_id and "role" not in value and bool(_TOOL_ITEM.fullmatch(str(value.get("type"))))


def is_item(value: Object) -> bool:
    """Whether it is a single turn or tool item, and not a whole chat."""
    return _is_turn(value) or _is_tool_item(value)


def is_export(holder: Object) -> bool:
    return bool(_prompt_list(holder) or any(_answer_list(each) for each in _responses(holder)))


def read_export(holder: Object) -> Iterator[Thread]:
    """The prompt and its answer as one thread. A preference pair's rejected answer is left out."""
    prompt = objects(*found) if (found := _prompt_list(holder)) else _prompt_text(holder)
    speaker = "gpt" if any(turn.get("from") == "human" for turn in prompt) else "assistant"
    answer = next(filter(None, (_answer(each, speaker) for each in _responses(holder))), [])
    # A preference pair may spell out the whole chat in its answer.
    turns = [*prompt, *(answer[len(prompt) :] if answer[: len(prompt)] == prompt else answer)]
    messages = list(_messages([part for turn in turns for part in _unpaired(turn)]))
    messages += [Message("") for key in ("rejected", "non_preferred_output") if holder.get(key)]
    name = holder.get("id", holder.get("conversation_id", holder.get("custom_id")))
    yield Thread(messages, scalars(id=name))


def _requests(holder: Object) -> list[Object]:
    request = inner(holder, "request")
    return [holder, inner(holder, "body"), request, inner(request, "body"), inner(holder, "input")]


def _responses(holder: Object) -> list[Object]:
    response = inner(holder, "response")
    return [inner(response, "body"), response, holder]


def _prompt_list(holder: Object) -> tuple[Object, str] | None:
    for request in _requests(holder):
        for key in _TURN_KEYS:
            if any(map(_is_turn, any_objects(request, key))):
                return request, key
    return None


def _prompt_text(holder: Object) -> list[dict[str, Any]]:
    texts = (request.get(key) for request in _requests(holder) for key in ("input", "prompt"))
    return [{"role": "user", "content": text} for text in texts if isinstance(text, str)][:1]


def _answer_list(response: Object) -> list[Object]:
    if choice := [each for each in any_objects(response, "choices")[:1] if _is_turn(inner(each, "message"))]:
        return [choice[0]["message"]]
    lists = (key for key in _ANSWER_KEYS if any(map(is_item, any_objects(response, key))))
    return next((list(any_objects(response, key)) for key in lists), [])


def _answer(response: Object, speaker: str) -> list[Object]:
    if turns := _answer_list(response):
        return turns
    for found in map(response.get, _ANSWER_KEYS):
        if found and isinstance(found, str):
            return [{"role": speaker, "content": found}]
        if isinstance(found, dict) and _is_turn(found):
            return [found]
    return []


def _unpaired(turn: Object) -> list[Object]:
    if "human" in turn and "assistant" in turn:
        return [{"role": role, "content": turn[role]} for role in ("human", "assistant")]
    return [turn]


def _messages(turns: Sequence[Object]) -> Iterator[Message]:
    roles = [
        unicodedata.normalize("NFKC", name_of(turn.get("role"), turn.get("from")) or "").strip()
        for turn in turns
    ]
    kinds = [role.lower() for role in roles]
    # In task-oriented corpora, "system" is who answers the user. There it opens the chat only with a prompt.
    has_one_party = len(set(kinds) - _NOT_SPEAKERS - {""}) == 1 and not {"assistant", "gpt"} & set(kinds)
    has_begun = False
    for turn, role, kind in zip(turns, roles, kinds, strict=True):
        if (
            _is_tool_item(turn)
            or kind in _NOT_SPEAKERS
            and not (kind == "system" and has_one_party and has_begun)
        ):
            yield Message("")
            continue
        if not role and not {"content", "value", "text", "type"} & set(turn):
            raise unknown_format(turn, "among a chat's messages")
        has_begun = True
        parts = _texts(
            next((turn[key] for key in ("content", "value", "text", "refusal") if turn.get(key)), None)
        )
        parts = parts or _texts(inner(turn, "audio").get("transcript"))
        text = blank_all(_NOT_SAID, "\n".join(parts))
        time = turn.get("timestamp", turn.get("created_at", turn.get("time")))
        yield Message(
            text if kind in ("user", "human") else blank_all(_THOUGHT, text),
            name_of(turn.get("name")) or role,
            scalars(time=time, id=turn.get("id")),
            origin=parts,
        )


def _texts(content: Any) -> list[str]:
    if isinstance(content, str):
        return [content]
    if isinstance(content, list):
        return [text for part in content for text in _texts(part)]
    if content is None:
        return []
    if not isinstance(content, dict):
        raise InputError(f"a message's content must be a string or a list of parts, not {content}")
    if content.get("type") not in _TEXT_PARTS:
        return _texts(content.get("transcript"))
    for key in ("text", "value", "content", "parts", "refusal"):
        if key in content:
            return _texts(content[key])
    if content and not {"image", "image_url", "video", "audio", "file"} & set(content):
        raise unknown_format(content, 'as a part of a message, and no "text"')
    return []
