"""Slack's export: a folder for each channel with a JSON file for each day, and the users listed above."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path, PurePosixPath

from ....conversation.errors import InputError, located
from ..json_files.fields import Object, any_objects, inner, name_of, number_of, objects, text_of
from ..messages import Message, Thread, scalars

MEMBER = re.compile(r"(?:.*/)?\d{4}-\d\d-\d\d\.json")
_USER_LISTS = ("users.json", "org_users.json")
# Slack writes the text of every other subtype itself, or repeats an edited message in it.
_SPEECH = (
    None,
    "bot_message",
    "me_message",
    "thread_broadcast",
    "reply_broadcast",
    "file_share",
    "file_comment",
)
_UPLOAD = re.compile(r"^<@[^<>]*> (?:uploaded a file: <[^<>]*>(?: and commented: )?|commented on <@.*?>: )")
_LINK = re.compile(r"<(?P<sign>[@#!]|(?=\w+:))(?P<target>[^<>|]+)(?:\|(?P<label>[^<>]*))?>")
_TIME = re.compile(r"\d{9,10}\.\d+")

_Names = Mapping[str | None, str]


def is_message(value: Object) -> bool:
    return bool(_TIME.fullmatch(str(value.get("ts")))) and (
        value.get("type") == "message" or "type" not in value and "user" in value and "text" in value
    )


def is_export(holder: Object) -> bool:
    return any(map(is_message, any_objects(holder, "messages")))


def read_day(holder: Object, path: Path) -> Thread:
    """One file. In an unpacked export it also has the names from the list of users."""
    lists = [path.resolve().parent.parent / name for name in _USER_LISTS if MEMBER.fullmatch(path.name)]
    users = [user for each in lists if each.is_file() for user in _users_in(each)]
    return Thread(_messages(objects(holder, "messages"), _names(users)))


def _users_in(path: Path) -> list[dict[str, object]]:
    try:
        return any_objects({"users": json.loads(path.read_bytes())}, "users")
    except (OSError, ValueError):
        raise InputError(f"the list of users, {path}, cannot be read") from None


def read_archive(
    paths: Sequence[PurePosixPath], load: Callable[[PurePosixPath], Iterable[Object]]
) -> Iterator[Thread]:
    """A conversation for each channel. A reply may come days after its thread began."""
    names = _names(user for path in paths if path.name in _USER_LISTS for user in load(path))
    days = (path for path in paths if MEMBER.fullmatch(path.name))
    for folder, files in groupby(days, lambda path: path.parent):
        found = [message for path in files for message in load(path)]
        with located(folder):
            if found and not any(map(is_message, found)):
                raise InputError("unknown format: a folder of days that is not Slack's")
            messages = _messages(found, names)
        yield Thread(messages, scalars(id=folder.name, title=folder.name))


def _names(users: Iterable[Object]) -> _Names:
    return {name_of(user.get("id")): name for user in users if (name := _name(inner(user, "profile"), user))}


def _name(*profiles: Object) -> str | None:
    return name_of(*(each.get(key) for key in ("real_name", "display_name", "name") for each in profiles))


def _messages(messages: Sequence[Object], listed: _Names) -> list[Message]:
    met = _names({"id": each.get("user"), "profile": each.get("user_profile")} for each in messages)
    names = {**met, **listed}
    return [_message(each, names) for each in sorted(messages, key=lambda each: number_of(each, "ts"))]


def _message(message: Object, names: _Names) -> Message:
    if message.get("subtype") not in _SPEECH:
        return Message("")
    text = text_of(message, "text", optional=True)
    text = _readable(_UPLOAD.sub("", text), names) if text else _block_text(message, names)
    user = name_of(message.get("user"), inner(message, "comment").get("user"))
    bot = name_of(message.get("username"), inner(message, "bot_profile").get("name"), message.get("bot_id"))
    return Message(
        text,
        names.get(user) or bot,
        scalars(time=message["ts"], id=message["ts"]),
        account=user,
        replies_to_id=message.get("thread_ts"),
    )


def _readable(text: str, names: _Names) -> str:
    def shown(link: re.Match[str]) -> str:
        target, label = link["target"], link["label"]
        if link["sign"] == "@":
            return f"@{names.get(target) or label or target}"
        return f"#{label or target}" if link["sign"] == "#" else label or "@" * len(link["sign"]) + target

    # Slack escapes these three and no others.
    return _LINK.sub(shown, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _block_text(block: Object, names: _Names) -> str:
    """An app may send its words as blocks alone."""
    if block.get("type") == "user":
        return _readable(f"<@{block.get('user_id')}>", names)
    if block.get("type") in ("text", "link", "plain_text", "mrkdwn", "markdown"):
        text = name_of(block.get("text"), block.get("url")) or ""
        return _readable(text, names) if block["type"] == "mrkdwn" else text
    if block.get("type") == "actions":
        return ""
    parts = [*any_objects(block, "blocks"), inner(block, "text"), *any_objects(block, "elements")]
    gap = "" if block.get("type") == "rich_text_section" else "\n"
    return gap.join(_block_text(part, names) for part in parts if part)
