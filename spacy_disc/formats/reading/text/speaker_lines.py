"""`speaker: text` lines. The work is in telling a speaker's colon from a time's, a URL's or a sentence's.

People call themselves anything, so the words before a colon only decide how much evidence a name needs: that
it opens another line too, or that it is written as the other names are.
"""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ....conversation.record import FORMAT_VERSION, Conversation, Utterance
from ....conversation.script import fold, is_han

_LINE = re.compile(r"[^\s\ufeff](?:[^\r\n\x85\u2028\u2029]*\S)?")
_PREFIX = re.compile(r"([^:：]{1,60}?)\s*([:：])(\s*)")
_IN_AN_ADDRESS = re.compile(r":(?://|\\|:|-?[()](?:\s|$))")  # or in a smiley
_BETWEEN_DIGITS = re.compile(r"\d[:：]\d")

_LABEL = re.compile(
    r"""https?|ftp|file|mailto|tel|www\.\S+
      | (?:我|你|您|他|她|它|咱)们?.*(?:说|问|讲|告诉.{1,3}|一句)
      | 注意?|备注|提示|提醒|通知|公告|警告|说明|例如|比如|譬如|总之|结论|总结
      | 原因|理由|结果|答案|补充|另外|其中
      | 第[一二三四五六七八九十]点?|首先|其次|最后|引用|描述|提取码
      | 地址|地点|时间|日期|电话|手机号?|邮箱|网址|链接|密码|账号|验证码
      | 价格|金额|姓名|主题|标题|.{0,4}单号|p\.?s\.?|note|warning|error|e\.g\.|subject|re""",
    re.VERBOSE,
)
_CLAUSE = re.compile(
    r""".+(?:说|说道|问道|写道|写着|表示|显示|认为|觉得|如下|以下|包括|是|很.{1,2}|一下|提醒[你您]们?
          |问题|原因|件事|句话|时间|地址|地点|电话|建议|办法|消息)
      | (?:我|你|您|他|她|咱)们?.?想 | (?:请|记住).{3,} | .*[一两三几][件点条种].* | .*[，。！？；,!?;].*
      | .*\b(?:said|says|is|are|was|this|following)\b.* | \d{1,2} | [\"“「@].*""",
    re.VERBOSE,
)
_NICKNAME = re.compile(
    r""".+[的了着吧呢吗啊] | (?:我|你|他|她|这|那|今天|明天|昨天).{3,} | .*[一两三几]个.* | .*[“”"「」].*
      | .*[\u3400-\u9fff]{11,}.* | (?:\S+\s+){3,}\S+ | \d+ | .{41,}""",
    re.VERBOSE,
)


class _Look(Enum):
    NAME = auto()  # 林晓
    NICKNAME = auto()  # 我的小可爱, which a sentence could open with too
    CLAUSE = auto()  # 原因很简单
    LABEL = auto()  # 地址, 他说
    NUMBER = auto()  # as in 10:30. "说话人1:3点见" looks the same, and counts if another line shows the name.


class _Prefix(NamedTuple):
    name: str
    colon: str  # a narrow one with the space after it
    end: int
    look: _Look


def split_lines(text: str) -> tuple[Conversation, list[int]]:
    """The conversation in `text`, and the offset at which each utterance's own text begins."""
    lines = list(_LINE.finditer(text))
    prefixes = _of_speakers([_prefix(line[0]) for line in lines])
    utterances: list[Utterance] = []
    starts = []
    for line, prefix in zip(lines, prefixes, strict=True):
        speaker, skipped = (prefix.name, prefix.end) if prefix else (None, 0)
        utterances.append({"speaker": speaker, "text": line[0][skipped:]})
        starts.append(line.start() + skipped)
    return {"version": FORMAT_VERSION, "utterances": utterances}, starts


def _prefix(line: str) -> _Prefix | None:
    found = _PREFIX.match(line)
    if not found or _IN_AN_ADDRESS.match(line, found.start(2)):
        return None
    words = fold(found[1])
    if _BETWEEN_DIGITS.match(line, found.end(1) - 1):
        look = _Look.NUMBER
    elif _LABEL.fullmatch(words):
        look = _Look.LABEL
    elif found.end() == len(line) or _CLAUSE.fullmatch(words):
        look = _Look.CLAUSE
    else:
        look = _Look.NICKNAME if _NICKNAME.fullmatch(words) else _Look.NAME
    return _Prefix(found[1], ": " if found[2] == ":" and found[3] else found[2], found.end(), look)


def _of_speakers(prefixes: Sequence[_Prefix | None]) -> list[_Prefix | None]:
    """For each line its prefix, if that names a speaker."""
    present = [each for each in prefixes if each and each.look is not _Look.NUMBER]
    counts = Counter(each.name for each in present if each.look is not _Look.LABEL)
    names = {each.name for each in present if each.look is _Look.NAME or counts[each.name] > 1}
    colons = Counter(each.colon for each in present if each.name in names or each.look is _Look.NICKNAME)
    if colons:
        usual, uses = colons.most_common(1)[0]
        alike = [each for each in present if each.colon == usual]
        # Who types Chinese types a wide colon, so there a narrow one with its space was put by a program.
        marked = {each.name for each in alike if usual == ": " and any(map(is_han, each.name))}
        if len(alike) > 1 and (uses * 3 >= len(prefixes) or len(names) > 1):
            names.update(
                each.name
                for each in alike
                if each.look is _Look.NICKNAME or (each.look is _Look.CLAUSE and each.name in marked)
            )
        for label, count in _lone_labels(prefixes, usual).items():
            is_marked = label in marked and (count > 2 or len(alike) == len(prefixes))
            if is_marked or (count > 1 and len(names) == 1):
                names.add(label)
    return [each if each and each.name in names else None for each in prefixes]


def _lone_labels(prefixes: Sequence[_Prefix | None], colon: str) -> Counter[str]:
    """Labels that stand together are the fields of a form. One that keeps coming alone may be a name."""
    labels = ["", *(each.name if each and each.look is _Look.LABEL else "" for each in prefixes), ""]
    return Counter(
        each.name
        for index, each in enumerate(prefixes)
        if each
        and each.colon == colon
        and labels[index + 1]
        and {*labels[index : index + 3]} <= {"", each.name}
    )
