"""Writes a name where a Chinese pronoun stood."""

from ....conversation.record import Edit
from ....conversation.script import fold
from ...syntax import Word
from . import words

_IDIOM_LENGTH = 4  # a word of this length is no pronoun that the segmenter glued to its verb


def fit_name(edit: Edit, text: str, word: Word | None) -> list[Edit]:
    """我妈 becomes 林晓的妈, since 林晓妈 could be read as one name."""
    if word is not None and len(word.text) >= _IDIOM_LENGTH:
        return []
    following = fold(text[edit["end"] : edit["end"] + 4])
    is_owned = (
        any(following[start:end] in words.PERSON_WORDS for start in (0, 1) for end in (2, 3))
        and word is not None
        and word.dep in ("poss", "compound")
    )
    is_kin = any(following[:length] in words.GENDERS for length in (1, 2, 3))
    needs_particle = edit["start"] < edit["end"] and (is_kin or is_owned) and not following.startswith("的")
    return [{**edit, "text": edit["text"] + "的" * needs_particle}]
