"""Telegram Desktop's result.json, of one chat or of a whole account."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..json_files.values import name_of, objects, text_of
from ..messages import Message, Thread, scalars


def is_export(holder: Mapping[str, Any]) -> bool:
    messages = holder.get("messages")
    if not isinstance(messages, list):
        return isinstance(holder.get("chats"), dict)
    return any(
        isinstance(each, dict) and "date" in each and each.get("type") in ("message", "service")
        for each in messages
    )


def read_export(holder: Mapping[str, Any]) -> Iterator[Thread]:
    lists = [holder[key] for key in ("chats", "left_chats") if isinstance(holder.get(key), dict)]
    for chat in [chat for each in lists for chat in objects(each, "list")] if lists else [holder]:
        said = [_message(each) for each in objects(chat, "messages") if each.get("type") != "service"]
        yield Thread(said, scalars(id=chat.get("id"), title=chat.get("name")))


def _message(message: Mapping[str, Any]) -> Message:
    runs = message.get("text") or ""
    return Message(
        "".join(
            text_of(run if isinstance(run, dict) else {"text": run}, "text")
            for run in (runs if isinstance(runs, list) else [runs])
        ),
        name_of(message.get("from")),
        scalars(time=message.get("date"), id=message.get("id")),
        account=name_of(message.get("from_id")),
        # With a peer, the id is that of a message in another chat.
        replies_to_id=None if "reply_to_peer_id" in message else message.get("reply_to_message_id"),
    )
