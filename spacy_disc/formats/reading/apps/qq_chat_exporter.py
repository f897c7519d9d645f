"""qq-chat-exporter's JSON: version 4, and the later ones, which also write it as chunks of JSON Lines."""

import re
from collections.abc import Iterator

from ..json_files.fields import Object, any_objects, inner, name_of, objects, text_of
from ..messages import Message, Thread, scalars
from ..notices import without_notices

_NOT_SPEECH = ("system", "forward", "json", "error")
_PLACEHOLDER = re.compile(
    r"""\[(?:图片|视频|语音|文件|表情|卡片消息|合并转发|转发消息|位置|日历)
        (?:[:\ \d](?:[^\[\]\n]|\[[^\[\]\n]*\])*)?\]
      | \[(?:回复消息|位置消息|JSON消息|已撤回|解析失败的消息元素)\] | ^\[回复\ .*?\]\n""",
    re.VERBOSE | re.DOTALL,
)


def is_message(value: Object) -> bool:
    return bool({"uid", "uin"} & set(inner(value, "sender"))) and "text" in inner(value, "content")


def is_export(holder: Object) -> bool:
    return (
        "chatInfo" in holder and "messages" in holder or any(map(is_message, any_objects(holder, "messages")))
    )


def read_export(holder: Object) -> Iterator[Thread]:
    messages = [_message(each) for each in objects(holder, "messages")]
    yield Thread(messages, scalars(title=inner(holder, "chatInfo").get("name")))


def _message(message: Object) -> Message:
    if message.get("system") or message.get("isSystemMessage") or message.get("type") in _NOT_SPEECH:
        return Message("")
    sender, content = inner(message, "sender"), inner(message, "content")
    elements = any_objects(content, "elements")
    replies = [inner(each, "data") for each in elements if each.get("type") == "reply"]
    reply = replies[0] if replies else inner(content, "reply")
    speaker = name_of(sender.get("name"), sender.get("nickname"), sender.get("uin"))
    if len(elements) > len(replies):
        text = "".join(map(_said, elements))
    else:
        quotation = f"[回复 {reply.get('senderName')}: {reply.get('content')}]"
        text = _PLACEHOLDER.sub("", text_of(content, "text").removeprefix(quotation))
        text = without_notices(text, speaker)
    quoted = name_of(reply.get("content"))
    return Message(
        text,
        speaker,
        scalars(
            time=message.get("time", message.get("timestamp")), id=message.get("id", message.get("messageId"))
        ),
        account=name_of(sender.get("uin"), sender.get("uid")) if sender.get("uid") != "未知" else None,
        replies_to_id=name_of(reply.get("referencedMessageId"), reply.get("messageId")),
        quote=(name_of(reply.get("senderName")) or "", quoted) if quoted else None,
    )


def _said(element: Object) -> str:
    data = inner(element, "data")
    if element.get("type") == "at":
        return f"@{name_of(data.get('name'), data.get('uin')) or ''}"
    key = {"text": "text", "markdown": "content"}.get(str(element.get("type")))
    return text_of(data, key) if key else ""
