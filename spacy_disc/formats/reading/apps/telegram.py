"""Telegram Desktop's result.json, of one chat or of a whole account."""

from collections.abc import Iterator

from ..json_files.fields import Object, any_objects, name_of, objects, text_of
from ..messages import Message, Thread, scalars


def is_export(holder: Object) -> bool:
    return isinstance(holder.get("chats"), dict) or any(
        "date" in each
        and each.get("type") in ("message", "service")
        and {"from", "from_id", "actor"} & set(each)
        for each in any_objects(holder, "messages")
    )


def read_export(holder: Object) -> Iterator[Thread]:
    """A thread for each chat, also for those that the account has left."""
    lists = [holder[key] for key in ("chats", "left_chats") if isinstance(holder.get(key), dict)]
    for chat in [chat for each in lists for chat in objects(each, "list")] if lists else [holder]:
        messages = [_message(each) for each in objects(chat, "messages")]
        yield Thread(messages, scalars(id=chat.get("id"), title=chat.get("name")))


def _message(message: Object) -> Message:
    if message.get("type") == "service" and "from" not in message:  # a notice has an actor instead
        return Message("")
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
