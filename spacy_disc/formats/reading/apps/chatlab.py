"""ChatLab's exchange format, as one JSON object or as JSON Lines: a header, members, then messages."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..json_files.fields import Object, any_objects, inner, name_of, objects, text_of
from ..messages import Message, Thread, scalars
from .wechat import as_chat

_HEADER = re.compile(r'\s*+(?:#.*\n\s*+)*+\{.*"_type"\s*:\s*"header"')
_LINK, _OTHER = "7", "99"
# A location; payments, pokes, calls and cards; notices.
_NOT_SPEECH = ("8", "20", "21", "22", "23", "24", "26", "27", "80", "81")
_MEDIA = ("1", "2", "3", "4", "5")  # a picture, voice, video, file or sticker, which may have a caption
_NOT_A_CAPTION = re.compile(
    r"""\[[^\[\]\n]*\](?:\s*\d+\s*(?:秒|"|″|s)$)?|^\s*<(?:\?xml|msg)\b.*""", re.DOTALL
)
_FILE_NAME = re.compile(r"\s*(?:(?:https?|data):\S+|[^，。？！\n]+\.[A-Za-z0-9]{2,5})\s*")


def has_header(opening: str) -> bool:
    return bool(_HEADER.match(opening))


def without_comments(pieces: Iterable[str]) -> Iterator[str]:
    """Empties the lines that begin with #, and keeps their ends so that line numbers hold."""
    begins_line, is_comment = True, False
    for piece in pieces:
        is_comment = piece.lstrip().startswith("#") if begins_line else is_comment
        begins_line = piece.endswith(("\n", "\r"))
        yield "\n" * begins_line if is_comment else piece


def is_line(value: Object) -> bool:
    """Whether it is a header, a member or a message of the JSON Lines form."""
    key = {"header": "chatlab", "member": "platformId", "message": "sender"}.get(str(value.get("_type")))
    return key in value


def is_export(holder: Object) -> bool:
    if "chatlab" in holder:
        return not is_line(holder)
    return any(map(is_line, any_objects(holder, "messages")))


def read_export(holder: Object) -> Iterator[Thread]:
    """One thread for the object form, and one for each header of the JSON Lines form."""
    lines = objects(holder, "messages")
    if "chatlab" in holder:
        yield _thread(holder, any_objects(holder, "members"), lines)
        return
    chats: list[list[Object]] = []
    for line in lines:
        if not chats or line.get("_type") == "header":
            chats.append([])
        chats[-1].append(line)
    for chat in chats:
        members = [line for line in chat if line.get("_type") == "member"]
        yield _thread(
            chat[0], members, [line for line in chat if line.get("_type") not in ("header", "member")]
        )


def _thread(header: Object, members: Sequence[Object], messages: Sequence[Object]) -> Thread:
    names = {name_of(member.get("platformId")): _name(member) for member in members}
    meta = inner(header, "meta")
    keys = scalars(id=meta.get("groupId"), title=meta.get("name"))
    return Thread([_message(each, names) for each in messages], keys)


def _name(holder: Object) -> str | None:
    return name_of(holder.get("groupNickname"), holder.get("accountName"), holder.get("name"))


def _message(message: Object, names: Mapping[str | None, str | None]) -> Message:
    kind, target = name_of(message.get("type")), message.get("replyToMessageId")
    text = text_of(message, "content", optional=True)
    if kind in (*_MEDIA, _OTHER):
        text = _NOT_A_CAPTION.sub("", text)
        text = "" if _FILE_NAME.fullmatch(text) else text
    # WeChat has one type for links and quoted replies, and some exporters keep it so.
    elif kind in _NOT_SPEECH or kind == _LINK and not (target or "[引用" in text):
        return Message("")
    account = name_of(message.get("sender"))
    keys = scalars(time=message.get("timestamp"), id=message.get("platformMessageId"))
    return as_chat(
        Message(text, _name(message) or names.get(account), keys, account=account, replies_to_id=target)
    )
