"""How WeChat and the programs that export it write quotations and cards, in logs and in tables."""

import html
import re

from ..messages import Message, blank, blank_all, decode_entities
from ..notices import without_notices

_QUOTED = r"(?P<speaker>[^:：\n]{1,60})[:：](?P<text>.*)"
_QUOTES = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        rf"\n引用[:：] ?(?:未知\s*$|{_QUOTED})",
        rf"\n\[引用\]\([^()\n]*\){_QUOTED}",  # PyWxDump
        rf"^\s*[「\"“]{_QUOTED}[」\"”]\s*\n(?:[-—] ?){{5,}}",
        rf"\[引用[ :：]{_QUOTED}\]\s*$",
    )
]
_TRANSFERS = "发起转账|已收款|已退还|非实时转账收款|发起非实时转账|未知"
# People write 【文件】 too, so a card is known by what MemoTrace puts after its heading.
_CARD = re.compile(
    rf"""\s*(?:【分享链接】\s*\n标题： | 【位置分享】\s*\n坐标: | 【名片】\s*\n(?:微信号|公司):
      | 【视频号】\s*\n描述: | 【笔记】\s*\n(?s:.*)<recordinfo
      | 【(?:{_TRANSFERS})】: | 【红包】: | 【(?:音视频通话|合并转发的聊天记录)】\s*(?:\n|$)
      | 【文件】.*\ [\d.]+\ [KMG]?B\b | 【表情包】\ [^\s，。？！]{{0,12}}\s*$
      | \[链接\](?::title:|\s*\n\s*标题:) | \d+\n(?:\{{'msg'|<\?xml|<msg))""",
    re.VERBOSE,
)
_VOICE_NOTE = re.compile(r"^语音时长：[\d.]+秒(?:\s*翻译结果：|\s*$)")  # its transcript follows
_XML_REPLY = re.compile(r"\s*<(?:\?xml|msg)\b.*?<title>(?:<!\[CDATA\[)?(.*?)(?:\]\]>)?</title>", re.DOTALL)


def as_chat(message: Message) -> Message:
    """Note what the message quotes, and blank all that its speaker did not say."""
    text = "" if _CARD.match(message.text) else blank_all(_VOICE_NOTE, message.text)
    if "<refermsg>" in text and (reply := _XML_REPLY.match(text)):
        quoted = text.partition("<refermsg>")[2]
        message.quote = _element("displayname", quoted), _element("content", quoted)
        message.replies_to_id = _element("svrid", quoted)
        text = decode_entities(blank(text[: reply.end(1)], 0, reply.start(1)))
    elif quote := next(filter(None, (pattern.search(text) for pattern in _QUOTES)), None):
        message.quote = quote["speaker"] or "", without_notices(quote["text"] or "", quote["speaker"])
        text = blank(text, *quote.span())
    message.text = without_notices(text, message.speaker)
    return message


def _element(name: str, xml: str) -> str:
    return html.unescape(xml.partition(f"<{name}>")[2].partition(f"</{name}>")[0])
