"""Tencent Meeting closes its minutes with a disclaimer, as other transcribers do."""

import re

FOOTER = re.compile(
    r"[（(*—\s-]*(?:注[:：]\s?)?(?:以上|本文?)?(?:内容|內容|文本|转写)由[^，。]{0,8}AI\s?(?:自动)?(?:生成|转写)"
    r"(?:[，,]\s?[仅僅]供[参參]考)?[。）)*—\s-]*"
)
