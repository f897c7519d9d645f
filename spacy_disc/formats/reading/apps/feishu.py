"""Feishu's minutes open with keywords and a summary, which no one said."""

import re

TRANSCRIPT_HEADING = re.compile(r"^(?:文字[记記][录錄]|Transcript)[:：]?\s*$", re.MULTILINE)
SUMMARY_HEADING = re.compile(
    r"^(?:关键词|關鍵詞|Keywords|(?:会议|智能|全文)?(?:摘要|总结|概要|纪要)|Summary)(?:[:：]|\s*$)",
    re.MULTILINE,
)
