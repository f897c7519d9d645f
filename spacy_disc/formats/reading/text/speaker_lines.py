"""`speaker: text` lines. The work is in telling a speaker's colon from a time's, a URL's or a sentence's."""

import re
from collections import Counter

from ....conversation.record import FORMAT_VERSION, Conversation, Utterance

_LINE = re.compile(r"[^\s\ufeff](?:[^\r\n\x85\u2028\u2029]*\S)?")
_PREFIX = re.compile(r"([^:：，。！？；,!?;“”\"「」]{1,40}?)\s*[:：]\s*")

_NEVER_A_NAME = re.compile(
    r"""(?:https?|ftp|file|mailto|tel|www\.\S+)$
      | (?:我|你|您|他|她|它|咱)们?.*(?:说|问|讲|道|想|觉得|告诉.{1,3}|一句|一下|是)$
      | (?:注意?|备注|提示|提醒|通知|公告|警告|说明|例如|比如|譬如|总之|结论|
          总结|原因|理由|结果|答案|补充|另外|其中|
          第[一二三四五六七八九十]点?|首先|其次|最后|
          地址|地点|时间|日期|电话|手机号?|邮箱|网址|链接|密码|账号|验证码|
          价格|金额|姓名|主题|标题|.{0,4}单号|p\.?s\.?|note|warning|error|e\.g\.|subject|re)$""",
    re.VERBOSE | re.IGNORECASE,
)
# Nicknames can look like this too, so these count as speakers once they open a second line.
_LIKE_A_SENTENCE = re.compile(
    r"""(?:.+(?:说|说道|问道|写道|写着|表示|显示|认为|如下|以下|包括|就是|是|的|了|着|吧|呢|吗|啊|很.{1,2}
            |问题|原因|件事|句话|时间|地址|地点|电话|建议|办法|消息)
         | (?:我|你|他|她|这|那|请|记住|今天|明天|昨天).{3,} | .*[一两三几][个件点条种].*
         | .*[\u3400-\u9fff]{11,}.* | (?:\S+\s+){3,}\S+ | .*\b(?:said|says|is|are|was|this|following)\b.*
         | \d+ )$""",
    re.VERBOSE,
)
_NOT_AFTER_A_NAME = re.compile(r"[:：](?://|\\|:|-?[()](?:\s|$))")
_BETWEEN_DIGITS = re.compile(r"\d[:：]\d")


def split_lines(text: str) -> tuple[Conversation, list[int]]:
    """The conversation in `text`, and the offset at which each utterance's own text begins."""
    lines = list(_LINE.finditer(text))
    prefixes = [_possible_prefix(line[0]) for line in lines]
    counts = Counter(prefix[1] for prefix in prefixes if prefix and not _is_numeric(prefix))
    utterances: list[Utterance] = []
    starts = []
    for line, prefix in zip(lines, prefixes, strict=True):
        speaker, skipped = None, 0
        if prefix and counts[prefix[1]] >= _lines_needed(prefix):
            speaker, skipped = prefix[1], prefix.end()
        utterances.append({"speaker": speaker, "text": line[0][skipped:]})
        starts.append(line.start() + skipped)
    return {"version": FORMAT_VERSION, "utterances": utterances}, starts


def _possible_prefix(line: str) -> re.Match[str] | None:
    prefix = _PREFIX.match(line)
    if not prefix or _NEVER_A_NAME.match(prefix[1]) or _NOT_AFTER_A_NAME.match(line, prefix.end(1)):
        return None
    return prefix


def _is_numeric(prefix: re.Match[str]) -> bool:
    """As in 10:30 or 3:1. "说话人1:3点见" looks the same, and has a speaker only if another line shows it."""
    return bool(_BETWEEN_DIGITS.match(prefix.string, prefix.end(1) - 1))


def _lines_needed(prefix: re.Match[str]) -> int:
    nothing_follows = prefix.end() == len(prefix.string)
    return 2 if nothing_follows or _LIKE_A_SENTENCE.match(prefix[1]) else 1
