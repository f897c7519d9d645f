"""What a Chinese noun phrase says of its referent: type, number and gender."""

import re

from ...mentions import FEMALE, PLURAL, SINGULAR, Kind, Mention, Types
from ...semantics import ANIMAL, ORGANIZATION, PERSON, PLACE, Semantics
from ...syntax import Word
from ..en.words import FIRST_NAMES, TYPES_OF_NAMES
from . import words
from .mending import NICKNAME

_SEVERAL = re.compile(
    r"[这那]?(?:[俩仨些]|[两几三四五六七八九十百2-9][个位名只条件台张本家根](?!月)|一[群帮批对堆伙])|所有|很多|好多"
)
_ONE = re.compile(r"[这那一]?一?[个位名只条件台张本]$")
_FOREIGN = f"[{words.TRANSCRIBED}]"
# What a word of no known type looks like. It may name a person, a pet or a brand: the ranker decides.
_SHAPES = {
    "title": re.compile("《.*"),
    "foreign name": re.compile(rf".*[·•・].*|[A-Z][a-z]+(?: ?[A-Z][a-z]+)?|.?{_FOREIGN}{{2,}}.?"),
    "code": re.compile(r".*[A-Za-z\d+]"),
    "pet name": re.compile(r"(.)\1|[小阿].|.[宝仔]"),
    "full name": re.compile(rf"[{words.SURNAMES}]..?"),
}


def shape_of(spelling: str) -> str | None:
    """What it looks like: a title, a foreign name, a code, a pet name or a full name. Else None."""
    return next((name for name, pattern in _SHAPES.items() if pattern.fullmatch(spelling)), None)


def gender_of_name(name: str) -> str | None:
    """By a title at its end, a Latin first name, or a character that women's names have. Else None."""
    titles = (words.GENDERS.get(name[-length:]) for length in (3, 2, 1))
    feminine = FEMALE if words.FEMININE & set(name[-2:]) else None
    return next(filter(None, titles), None) or FIRST_NAMES.get(name.partition(" ")[0]) or feminine


def types_of(noun: Word, phrase: str, semantics: Semantics) -> Types:
    """`phrase` is the compound that the noun ends."""
    stem = phrase.rstrip("们俩") or phrase
    if NICKNAME.fullmatch(noun.text) or noun.text.partition(" ")[0] in FIRST_NAMES:
        return frozenset({PERSON})
    # The last character of a name says nothing of its bearer, unless it is a title.
    shortest = 2 if noun.pos == "PROPN" and len(stem) > 1 and stem[-1] not in words.GENDERS else 1
    types = semantics.types_of(*(stem[-length:] for length in range(min(len(stem), 12), shortest - 1, -1)))
    if stem.rstrip(")）").endswith(words.INSTITUTIONS):
        return types | {PLACE, ORGANIZATION}
    if stem != phrase and ANIMAL not in types:
        return frozenset({PERSON})
    return types or frozenset(filter(None, [TYPES_OF_NAMES.get(noun.named)]))


def describe(mention: Mention, noun: Word, phrase: str, quantifier: str, shape: str | None) -> None:
    """Sets kind, gender and number from the types. `quantifier` stands before the phrase, as 那两个 does."""
    is_person = PERSON in mention.types
    if noun.pos == "PROPN" or shape == "foreign name" and not mention.types:
        mention.kind = Kind.NAME
    if is_person or not mention.types and shape in ("foreign name", "pet name", "full name"):
        mention.gender = gender_of_name(phrase.rstrip("们俩")) or (FEMALE if "女" in phrase[-4:-1] else None)
    if phrase.endswith(("们", *words.COUPLES)) or _SEVERAL.search(quantifier) or _SEVERAL.match(phrase):
        mention.number, mention.gender = PLURAL, None if phrase.endswith(words.COUPLES) else mention.gender
    elif _ONE.match(quantifier) or phrase.endswith(words.UNIQUE) or mention.kind == Kind.NAME and is_person:
        mention.number = SINGULAR
    mention.indefinite = bool(quantifier) and quantifier[0] not in "这那"
