"""Gaps that lie inside a word, although a segmenter may cut there."""

import re
import unicodedata

from ..conversation.script import fold

_CLASSIFIERS = "个些种样么里儿边位件张条款部首份辆台双套间篇封顿杯瓶碗盒箱袋颗棵栋座层页句段次遍趟届批支枚串"
# Pairs of what precedes the gap and what follows it.
_HALVES = [
    ("[a-z\\d_][.'’:-]?", "[a-z\\d_]"),
    ("[a-z\\d]", "[.'’:-][a-z\\d]|%"),
    ("[这那哪每某各整半几两]", f"[{_CLASSIFIERS}]"),
    # 那 is also "then", and these also open a clause: 那只能等, 那本来就错, 那把票给我.
    ("[这那哪每某各整半几两]", "本(?![来周月人])|家(?![里长人])|天(?![天亮黑])|只(?![能好有是要得会想])|年"),
    ("[这那哪每某]", f"把(?:[刀伞枪剑琴锁椅]|钥匙)|会儿|时|阵|块|[一两几](?!个人|起)[{_CLASSIFIERS}本家只]"),
    ("[\\d一二三四五六七八九十百千万]", f"[{_CLASSIFIERS}本家天只年月点块元岁]"),
    ("[我你您他她它咱]", "[们俩]"),
    ("[但可而于就还要只总倒若]", "是"),
    ("说", "不定|不准|实话"),
    ("第", "[\\d一二三四五六七八九十几]"),
]
_INSIDE = [(re.compile(f"(?:{left})\\Z"), re.compile(right)) for left, right in _HALVES]
_JOINER, _FLAG_HALVES = "\u200d", range(0x1F1E6, 0x1F200)
_SKIN_TONES = range(0x1F3FB, 0x1F400)


def splits_word(text: str, offset: int) -> bool:
    """Whether an insertion at `offset` would break a word, or a character of several code points."""
    if not 0 < offset < len(text):
        return False
    before, after = fold(text[max(offset - 2, 0) : offset]), fold(text[offset : offset + 3])
    return _splits_character(before[-1], after[0]) or any(
        left.search(before) and right.match(after) for left, right in _INSIDE
    )


def _splits_character(before: str, after: str) -> bool:
    """An emoji or an accented letter can take several code points."""
    return (
        _JOINER in (before, after)
        or unicodedata.category(after).startswith("M")
        or ord(after) in _SKIN_TONES
        or (ord(before) in _FLAG_HALVES and ord(after) in _FLAG_HALVES)
    )
