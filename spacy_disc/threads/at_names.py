"""Whom the @names of a text call, however they are typed."""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from ..conversation.script import fold

EVERYONE = ("所有人", "全体成员", "全员", "大家", "all", "everyone", "here", "channel")
_AT = re.compile(r"[@＠﹫] ?")
_CODE = re.compile(r"```.*?```|`[^`\n]*`|https?://[!-~]+", re.DOTALL)
_TYPED = re.compile(r"[^\s@＠﹫,，:：。!！?？;；、)）]{1,30}(?=(?P<end>[\s@＠﹫,，:：、]|$)?)")
_ADDRESS = re.compile(
    r"[a-z0-9-]+(?:\.[a-z0-9-]+)*\.[a-z]{2,}|[\w-]+[/(]", re.ASCII
)  # or a package, or a call
_LATIN = re.compile(r"[a-z0-9_]")
_PART = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
_MOST = 200  # @names in one message
_REACH = 80  # no name is longer


def at_names(text: str, speakers: Collection[str], short_forms: Mapping[str, str]) -> Iterator[str]:
    """The speaker that each @name fits, or else the name as typed. `short_forms` are folded."""
    if not _AT.search(text):
        return
    folded = _CODE.sub(lambda code: " " * len(code[0]), fold(text))
    names = {**{each: each for each in EVERYONE}, **short_forms, **{fold(each): each for each in speakers}}
    position = 0
    for at in islice(_AT.finditer(folded), _MOST):
        if at.start() < position:  # inside a name
            continue
        rest = folded[at.end() : at.end() + _REACH]
        is_glued = at.start() > position and bool(_LATIN.match(folded, at.start() - 1))
        whole = max((name for name in names if _opens(rest, name)), key=len, default="")
        typed, address = _TYPED.match(rest), _ADDRESS.match(rest)
        if address and len(whole) < address.end() and (is_glued or not whole or not address[0].endswith("(")):
            continue
        is_plain = not is_glued and not at[0].endswith(" ")  # else the @ may be "at" or a face
        if whole:
            yield names[whole]
            position = at.end() + len(whole)
        elif typed and is_plain and any(map(str.isalnum, typed[0])):
            position = at.end() + typed.end()
            if speaker := _only_fit(typed[0], speakers):
                yield speaker
            elif typed["end"] is not None and not _is_sentence(typed[0], rest):
                yield text[at.end() : position]


def _opens(text: str, name: str) -> bool:
    """Chinese needs no space after a name, but Anna is not Ann."""
    if not name or not text.startswith(name):
        return False
    return not (_LATIN.match(name[-1]) and _LATIN.match(text, len(name)))


def _only_fit(typed: str, speakers: Collection[str]) -> str | None:
    """The one speaker whose name this is without its ornaments, or a part or the start of it."""
    letters = "".join(_PART.findall(typed))
    parts = {speaker: _PART.findall(fold(speaker)) for speaker in speakers}

    def is_long(form: str) -> bool:
        return len(form) >= (3 if form.isascii() else 2) and not form.isdigit()

    for fitting in (
        [each for each, own in parts.items() if "".join(own) == letters],
        [each for each, own in parts.items() if any(is_long(part) and _opens(typed, part) for part in own)],
        [each for each, own in parts.items() if is_long(letters) and "".join(own).startswith(letters)],
    ):
        if fitting:
            return fitting[0] if len(fitting) == 1 else None
    return None


def _is_sentence(typed: str, rest: str) -> bool:
    """As in @老吴你看一下, where nothing shows the end of the name; or @一下 and @我, where @ is a verb."""
    return bool(re.search("[你您]|^(?:一下|[我他她了])", typed)) and (
        typed == rest.rstrip() or len(typed) > 4
    )
