"""A Discord channel as DiscordChatExporter writes it in JSON."""

import re
from collections.abc import Iterator, Mapping

from ..json_files.fields import Object, any_objects, inner, name_of, objects, text_of
from ..messages import Message, Thread, scalars

# The exporter gives a number for a type that it has no name for. Up to 18 they are Discord's notices.
_NOTICE = re.compile(r"(?:Recipient|Channel|Guild)\w+|Call|ThreadCreated|PollResult|[1-9]|1[0-8]")
# As an export made with --markdown false has them.
_MARKUP = re.compile(r"<@!?(?P<user>\d+)>|<a?(?P<emoji>:\w+:)\d+>")


def is_export(holder: Object) -> bool:
    return "channel" in holder and "guild" in holder and "messages" in holder


def read_export(holder: Object) -> Iterator[Thread]:
    """One thread, with the channel's id and its name as the title."""
    messages, channel = objects(holder, "messages"), inner(holder, "channel")
    users = [user for each in messages for user in (inner(each, "author"), *any_objects(each, "mentions"))]
    names = {name_of(user.get("id")): _name(user) for user in users}
    keys = scalars(id=channel.get("id"), title=channel.get("name"))
    yield Thread([_message(each, names) for each in messages], keys)


def _name(user: Object) -> str | None:
    return name_of(user.get("nickname"), user.get("name"))


def _message(message: Object, names: Mapping[str | None, str | None]) -> Message:
    if _NOTICE.fullmatch(name_of(message.get("type")) or ""):
        return Message("")
    author, reference = inner(message, "author"), inner(message, "reference")
    return Message(
        _MARKUP.sub(
            lambda found: found["emoji"] or f"@{names.get(found['user']) or found['user']}",
            text_of(message, "content", optional=True),
        ),
        _name(author),
        scalars(time=message.get("timestamp"), id=message.get("id")),
        # A webhook that bridges another chat speaks for many people under one id.
        account=None if author.get("isBot") else name_of(author.get("id")),
        replies_to_id=None if reference.get("type") == "Forward" else reference.get("messageId"),
    )
