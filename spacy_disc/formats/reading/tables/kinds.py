"""Which rows a table's `type` column marks as not speech.

Such a column may also hold a topic (转账) or a side (customer, service), so its word alone is no mark.
"""

import re

from ....conversation.script import is_han
from ..notices import is_a_program, is_attachment
from .columns import Header, normalised

_TEXT = re.compile("文本|文字|(?:文本|文字|普通)[消讯]息|text|txt|plain|plaintext|message")
_NOTICE = re.compile(r"系统(?:[消讯]息|通知|提示)|(?:消息)?撤回(?:消息|\d*)|拍一拍|邀请加群")
_NOTICE_OR_SIDE = re.compile("系统|system|service|notice|notification")
_ATTACHMENT = re.compile(
    "图片|视频|音频|语音|动画表情|表情包?|贴图|文件|位置(?:分享)?|名片|红包|转账|链接|分享链接"
    "|image|photo|video|audio|voice|sticker|file|location|link"
)
# What MemoTrace and PyWxDump call the messages whose cell they fill themselves.
_WECHAT = re.compile(
    "3|42|43|47|48|50|66|10000|10002|图片|视频.*|.*表情包?|文件.*|位置.*|.*名片|.*红包.*|转账|.*分享.*|小程序"
    "|.*通话|合并转发的聊天记录|收藏笔记|游戏相关|推荐公众号"
)
_MEMOTRACE = ["消息id", "类型", "发送人", "时间", "内容"]


class Kinds:
    """For one table. `values` are those in its column, and tell whether it holds types of messages."""

    def __init__(self, header: Header, values: set[str]) -> None:
        self._is_wechat = "sent" in header.columns or [*map(normalised, header.cells[:5])] == _MEMOTRACE
        self._are_of_messages = self._is_wechat or any(_TEXT.fullmatch(normalised(each)) for each in values)

    def is_speech(self, kind: str, text: str, speaker: str) -> bool:
        kind = normalised(kind)
        if self._is_wechat and _WECHAT.fullmatch(kind):
            return False
        if _NOTICE.fullmatch(kind):
            return not self._are_of_messages and bool(speaker)
        if _NOTICE_OR_SIDE.fullmatch(kind):
            return not (self._are_of_messages and is_a_program(speaker))
        if _ATTACHMENT.fullmatch(kind):  # the cell holds the attachment, or a caption
            is_code = self._are_of_messages and len(text.split()) == 1 and not any(map(is_han, text))
            return not (is_code or is_attachment(text))
        return True
