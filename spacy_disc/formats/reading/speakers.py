"""Speakers that are named at the start of a line: 林晓: …, [SPEAKER_00]: …, 【林晓】… or (林晓) …"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from ...conversation.script import fold
from .messages import VISIBLE, Message, blank, spoken
from .notices import without_notices
from .text.speaker_lines import split_lines

_BRACKETED = re.compile(r"[\[【(（]([^\]】)），。！？]{1,30})[\]】)）]\s*(?:(?P<colon>[:：])|(?=\S))")
_PRONOUN = re.compile("[我你您他她它咱]们?")
_SOUND = re.compile(
    r""".*(?:[笑哭叹咳喘][了着气嗽息泣]?|[声响]起?|音乐|音效|歌曲|鼓掌|沉默|静音|停顿|尖叫|欢呼|听不清|[英日韩法粤]语)
      | .*\b(?:music|laugh|applau|sigh|cough|silence|noise|inaudible|blank_audio|cheer|scream|ring)\w*.*""",
    re.VERBOSE,
)


def is_sound(description: str) -> bool:
    """Whether the words in a pair of brackets describe a sound, and so name no speaker."""
    return bool(_SOUND.fullmatch(fold(description).strip()))


def name_speakers(lines: Sequence[Message], continued: Sequence[bool]) -> None:
    """Move each line's name into `speaker`. A line that is `continued` by the next may hold a name alone.

    One sentence with a colon does not make a speaker: the name must recur, or names must be usual here.
    """
    texts = [
        " ".join(spoken(line.text).split()) + "…" * goes_on
        for line, goes_on in zip(lines, continued, strict=True)
    ]
    found = {index: (name, prefix) for index, name, prefix in _prefixes(texts)}
    counts = Counter(name for name, _ in found.values())
    usual = len(found) * (4 if len(found) > 1 else 2) >= len(lines)
    usual |= 0 in found and len(counts) > 1 and (counts[found[0][0]] > 1 or len(lines) - 1 in found)
    for index, (name, prefix) in found.items():
        if usual or (counts[name] > 1 and prefix.rstrip().endswith((":", "："))):
            line = lines[index]
            *_, last = islice(VISIBLE.finditer(line.text), len(VISIBLE.findall(prefix)))
            line.speaker, line.text = name, blank(line.text, 0, last.end())


def _prefixes(texts: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """A line's index, the name that opens it, and the prefix that holds the name. A later one wins."""
    line_starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
    record, starts = split_lines("\n".join(texts))
    for utterance, start in zip(record["utterances"], starts, strict=True):
        if name := utterance.get("speaker"):
            index = bisect_right(line_starts, start) - 1
            yield index, name, texts[index][: start - line_starts[index]]
    for index, text in enumerate(texts):
        prefix = _BRACKETED.match(text)
        if prefix and (prefix["colon"] or _could_be_a_name(prefix)):
            yield index, prefix[1].strip(), prefix[0]


def _could_be_a_name(bracketed: re.Match[str]) -> bool:
    """Brackets also hold sounds, placeholders and, as in [我]买了, the pronouns that --brackets wrote."""
    if bracketed[0].startswith("[") and bracketed[0].endswith("]") and _PRONOUN.fullmatch(fold(bracketed[1])):
        return False
    return not is_sound(bracketed[1]) and bool(spoken(without_notices(bracketed[0], None)))
