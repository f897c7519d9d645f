"""Simplified and traditional Chinese script, one character at a time so that offsets never move."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache

from opencc import OpenCC

_converter = cache(OpenCC)
_KANA_OR_HANGUL = re.compile("[\u3041-\u30fa\uac00-\ud7a3]")


class _Table(dict[int, str]):
    """A table for `str.translate` that fills as characters are met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        converted = self._convert(chr(code))
        self[code] = converted if len(converted) == 1 else chr(code)
        return self[code]


def is_han(character: str) -> bool:
    """Whether it is a Chinese character. Punctuation, kana and hangul are not."""
    return "\u3400" <= character <= "\u9fff" or "\U00020000" <= character <= "\U000323af"


def are_chinese(texts: Sequence[str]) -> list[bool]:
    """For each utterance of one conversation. Japanese and Korean can have Chinese characters too."""
    counts = [sum(map(is_han, text)) for text in texts]
    is_neighbour = sum(len(_KANA_OR_HANGUL.findall(text)) for text in texts) > sum(counts) / 3
    return [count > 0 and not is_neighbour for count in counts]


def _convert_han(direction: str, character: str) -> str:
    return _converter(direction).convert(character) if is_han(character) else character


# Spellings of Taiwan and Hong Kong that OpenCC keeps, since they are also simplified characters.
# In chat 著 is nearly always the particle 着.
_VARIANTS = {"妳": "你", "牠": "它", "著": "着", "祂": "他"}
# For `str.translate`. Subtitles get these brackets in their wide forms, and a second run must know them.
WIDE_BRACKETS = str.maketrans("<>{}", "＜＞｛｝")


def _fold(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character)[0] in "LN" or ord(character) in WIDE_BRACKETS.values():
        character = unicodedata.normalize("NFKC", character).lower()
    return _VARIANTS.get(character) or (_convert_han("t2s", character) if len(character) == 1 else "")


_FOLDED = _Table(_fold)
_SIMPLIFIED = _Table(lambda character: _convert_han("t2s", character))
_TRADITIONAL = _Table(lambda character: _convert_han("s2t", character))


def fold(text: str) -> str:
    """What the models read: simplified script, lower case, narrow letters and digits, plain spaces."""
    return text.translate(_FOLDED)


def to_traditional(text: str) -> str:
    """Each character is converted alone, so one with several traditional forms may get the wrong one."""
    return text.translate(_TRADITIONAL)


def traditional_lead(text: str) -> int:
    """How many more characters of `text` are traditional than simplified."""
    lead = 0
    for character, simplified, traditional in zip(
        text, text.translate(_SIMPLIFIED), to_traditional(text), strict=True
    ):
        if simplified != character:
            lead += 1
        elif traditional != character and not _in_big5(character):  # 吃, 台 and 后 serve both scripts
            lead -= 1
    return lead


def _in_big5(character: str) -> bool:
    return bool(character.encode("big5", errors="ignore"))
