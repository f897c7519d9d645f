"""Tell a file's encoding. General detectors need more text than a short chat has, so this asks a narrower
question: under which of the encodings that Chinese is saved in do the bytes read as everyday characters?"""

import codecs
import re
from collections import Counter

from ...conversation.errors import InputError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    name: "\ufeff".encode(name)
    for name in ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "gb18030")
}
_UNMARKED = ("gb18030", "cp950", "big5hkscs", "utf-16-le", "utf-16-be")
_SIGNATURES = {
    b"%PDF-": "a PDF file; save it as plain text",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file; save it as .xlsx, CSV or plain text",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    b"SQLite format 3": "an SQLite database; export its messages as CSV",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_FREQUENT = set("的了是我你他她不在有一这這那个個们們好吗嗎吧啊呢就也都要去来來说說到没沒么麼，。？！：")


def byte_order_mark(opening: bytes) -> tuple[str | None, bytes]:
    """The encoding that a file's first bytes declare, if any, and those bytes."""
    return next(((name, mark) for name, mark in _MARKS.items() if opening.startswith(mark)), (None, b""))


def guess_encoding(sample: bytes) -> str:
    for signature, kind in _SIGNATURES.items():
        if sample.startswith(signature):
            raise InputError(f"not text but {kind}")
    text = _decode(sample, "utf-8")
    # A few broken bytes are damage, which reading reports, rather than a sign of another encoding.
    broken = text.count("\ufffd") - sample.count("\ufffd".encode())
    if not _is_binary(text) and broken * 10 <= sum(not character.isascii() for character in text):
        return "utf-8"
    scores = {name: _plausibility(_decode(sample, name)) for name in _UNMARKED}
    best = max(scores, key=scores.__getitem__)
    if scores[best]:
        return best
    if _is_binary(text):
        raise InputError("a binary file, not text")
    raise InputError("not text in UTF-8, UTF-16, GB18030 or Big5; if it is text, name its --encoding")


def _decode(sample: bytes, encoding: str) -> str:
    return codecs.getincrementaldecoder(encoding)("replace").decode(sample)  # it may end inside a character


def _is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text)) > len(text) / 50


def _plausibility(text: str) -> float:
    """0 for what is not text; 1 if all characters are everyday ones, and more for the commonest of them."""
    counts = Counter(text)
    wide = sum(count for character, count in counts.items() if not character.isascii())
    odd = sum(count for character, count in counts.items() if not _is_everyday(character))
    if not text or _is_binary(text) or odd > wide / 3:
        return 0
    return (len(text) - odd + sum(counts[character] for character in _FREQUENT)) / len(text)


def _is_everyday(character: str) -> bool:
    """ASCII, punctuation, an emoji, or among the common characters of GB 2312 or Big5."""
    return (
        character.isascii()
        or "\u2000" <= character <= "\u206f"
        or "\U0001f300" <= character <= "\U0001faff"
        or b"\xb0\xa1" <= character.encode("gb2312", "ignore") <= b"\xd7\xf9"
        or b"\xa4\x40" <= character.encode("big5", "ignore") <= b"\xc6\x7e"
        or character in "，。、？！：；（）【】《》「」～　"
    )
