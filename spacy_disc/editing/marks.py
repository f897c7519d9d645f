"""The brackets that an earlier run put around its words."""

import re
from collections.abc import Collection, Sequence

from ..conversation.record import Utterance
from ..conversation.script import WIDE_BRACKETS, fold

_PRONOUN = re.compile("[我你您他她它]们?")
_POSSESSIVE = re.compile("(?:的|'s?)$")
_REACH = 200  # utterances that are searched for the phrase which a name repeats


def has_marked_word(
    utterances: Sequence[Utterance], index: int, brackets: Sequence[str], speakers: Collection[str] | None
) -> bool:
    """Whether the utterance has been restored before. Marked names count too, if `speakers` are given."""
    text, (opening, closing) = utterances[index]["text"], brackets or "[]"
    wide = opening.translate(WIDE_BRACKETS), closing.translate(WIDE_BRACKETS)
    for left, right in {(opening, closing), wide}:
        for marked in re.finditer(f"{re.escape(left)}(.{{1,60}}?){re.escape(right)}", text):
            if _PRONOUN.fullmatch(fold(marked[1])):
                return True
            if speakers is not None and brackets and _is_name(marked, utterances, index, speakers):
                return True
    return False


def _is_name(
    marked: re.Match[str], utterances: Sequence[Utterance], index: int, speakers: Collection[str]
) -> bool:
    """A name is a speaker's or repeats a phrase, whereas a sticker such as [捂脸] is always in brackets."""
    name = _POSSESSIVE.sub("", marked[1])
    if any(name[:end] in speakers for end in range(1, len(name) + 1)):
        return True
    earlier = (utterances[each]["text"] for each in range(max(index - _REACH, 0), index))
    return any(name in text.replace(marked[0], "") for text in earlier)
