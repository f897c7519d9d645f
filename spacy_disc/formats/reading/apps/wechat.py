"""How WeChat and the programs that export it write a quoted reply. Logs and tables share these forms."""

import html
import re

from ..messages import Message, blank, decode_entities
from ..notices import without_notices

_QUOTED = r"(?P<speaker>[^:：\n]{1,60})[:：](?P<text>.*)"
_QUOTES = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        rf"\n引用[:：] ?(?:未知\s*$|{_QUOTED})",
        rf"^\s*[「\"“]{_QUOTED}[」\"”]\s*\n(?:[-—] ?){{5,}}",
        rf"\[引用[ :：]{_QUOTED}\]\s*$",
    )
]
_XML_REPLY = re.compile(r"\s*<(?:\?xml|msg)\b.*?<title>(?:<!\[CDATA\[)?(.*?)(?:\]\]>)?</title>", re.DOTALL)


def as_chat(message: Message) -> Message:
    """Note what the message quotes, and blank all that its speaker did not say."""
    text = message.text
    if "<refermsg>" in text and (reply := _XML_REPLY.match(text)):
        quoted = text.partition("<refermsg>")[2]
        message.quote = _element("displayname", quoted), _element("content", quoted)
        message.replies_to_id = _element("svrid", quoted)
        text = decode_entities(blank(text[: reply.end(1)], 0, reply.start(1)))
    elif quote := next(filter(None, (pattern.search(text) for pattern in _QUOTES)), None):
        message.quote = quote["speaker"] or "", quote["text"] or ""
        text = blank(text, *quote.span())
    message.text = without_notices(text, message.speaker)
    return message


def _element(name: str, xml: str) -> str:
    return html.unescape(xml.partition(f"<{name}>")[2].partition(f"</{name}>")[0])
