"""ChatGPT's conversations.json. A chat is a tree, since a prompt can be edited and an answer made again."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from ....conversation.errors import InputError, located
from ..json_files.fields import Object, inner, name_of, unknown_format
from ..messages import BLANK, Message, Thread, scalars

MEMBER = re.compile(r"(?:.*/)?conversations(?:-\d+)?\.json")
# Citations and other widgets stand between private characters. Of an entity, the page shows the name.
_WIDGET = re.compile(
    r'\ue200(?:entity\ue202\["[^"]*", ?"(?P<name>[^"]*))?[^\ue200\ue201]*\ue201'
    r"|[\ue200-\ue206]|【\d+(?::\d+)?†[^【】]*】"
)


def is_export(holder: Object) -> bool:
    return any(isinstance(node, dict) and "message" in node for node in inner(holder, "mapping").values())


def read_export(holder: Object) -> Iterator[Thread]:
    """One branch of the tree. The messages of the others count as left out."""
    mapping = inner(holder, "mapping")
    nodes = {key: inner(mapping, key) for key in mapping}
    branch = _branch(nodes, name_of(holder.get("current_node")))
    messages = [_message(inner(nodes[key], "message"), key) for key in branch if nodes[key].get("message")]
    abandoned = sum(bool(node.get("message")) for node in nodes.values()) - len(messages)
    keys = scalars(id=holder.get("conversation_id", holder.get("id")), title=holder.get("title"))
    yield Thread(messages + [Message("")] * abandoned, keys)


def read_archive(
    paths: Sequence[PurePosixPath], load: Callable[[PurePosixPath], Iterable[Object]]
) -> Iterator[Thread]:
    """The chats in an archive's lists of conversations. `load` gives a member's objects."""
    for path in paths:
        for chat in load(path) if MEMBER.fullmatch(path.name) else ():
            with located(path):
                if "mapping" not in chat:
                    raise unknown_format(chat, "which is not ChatGPT's")
                yield from read_export(chat)


def _branch(nodes: dict[str, Object], current: str | None) -> list[str]:
    """The keys from the root to the node that was on screen, or else to the last leaf."""
    if current not in nodes:
        parents = {name_of(node.get("parent")) for node in nodes.values()}
        current = next((key for key in reversed(nodes) if key not in parents), None)
    branch: dict[str, None] = {}
    while current is not None and current in nodes:
        if current in branch:
            raise InputError(f'the message "{current[:40]}" in "mapping" is its own ancestor')
        branch[current] = None
        current = name_of(nodes[current].get("parent"))
    return list(reversed(branch))


def _message(message: Object, key: str) -> Message:
    role, content = name_of(inner(message, "author").get("role")), inner(message, "content")
    if role is None:
        raise unknown_format(message, 'in a "mapping" that is not ChatGPT\'s')
    if (
        role in ("system", "tool")
        or message.get("recipient") not in (None, "all")  # said to a tool
        or inner(message, "metadata").get("is_visually_hidden_from_conversation")
        or content.get("content_type") not in (None, "text", "multimodal_text")
    ):
        return Message("")
    parts = content.get("parts") or []
    if not isinstance(parts, list):
        raise InputError('"parts" must be a list')
    # A spoken turn has its words in an object, and a picture's object has none.
    texts = [part.get("text") if isinstance(part, dict) else part for part in parts]
    said = [text for text in texts if isinstance(text, str)]
    keys = scalars(time=message.get("create_time"), id=key)
    return Message(_WIDGET.sub(_shown, "\n".join(said)), role, keys, origin=said)


def _shown(widget: re.Match[str]) -> str:
    before = widget.start("name") - widget.start() if widget["name"] else 0
    return (BLANK * before + (widget["name"] or "")).ljust(len(widget[0]), BLANK)
