"""English noun phrases."""

from collections.abc import Collection, Sequence

from ....conversation.record import DroppedPronoun
from ...mentions import PLURAL, SINGULAR, Kind, Mention, Role, Types, coordination, function_of
from ...semantics import ORGANIZATION, PERSON, PLACE, Semantics
from ...syntax import NOMINAL, Sentence, Word
from . import words
from .cues import CUES
from .pronouns import pronoun_at

_MODIFIERS = ("det", "amod", "compound", "nummod", "poss", "nmod", "flat", "acl", "quantmod")
_NOT_HEADS = (
    "compound",
    "flat",
    "amod",
    "fixed",
    "goeswith",
    "adverbial",
    "advmod",
    "discourse",
    "reparandum",
)
_PLACE_PREPOSITIONS = ("at", "in", "to", "into", "near", "from")


def find_mentions(
    sentence: Sentence,
    text: str,
    slots: Sequence[DroppedPronoun],
    semantics: Semantics,
    names: Collection[str],
) -> list[Mention]:
    found: dict[Word, Mention] = {}
    for word in sentence:
        if mention := pronoun_at(word, semantics) or _noun_phrase(word, semantics):
            found[word] = mention
    groups = []
    for word in found:
        if word.dep != "conj" or word.head not in found:
            conjuncts = [word]
            for conjunct in conjuncts:
                conjuncts += [child for child in conjunct.children if child.dep == "conj" and child in found]
            joiners = {child.text for each in conjuncts for child in each.children if child.dep == "cc"}
            if len(conjuncts) > 1 and joiners & {"and", "&"}:
                groups.append(
                    coordination(sorted((found[each] for each in conjuncts), key=lambda m: m.start))
                )
    return [*found.values(), *groups]


def _noun_phrase(word: Word, semantics: Semantics) -> Mention | None:
    role, predicate = function_of(word)
    headless = word.pos in ("NUM", "ADJ", "PRON", "DET") and role in (Role.SUBJECT, Role.OBJECT)
    if word.pos in NOMINAL:
        if word.dep in _NOT_HEADS or word.dep == "nmod" and not word.child("case"):
            return None
    elif word.text not in words.INDEFINITE_PRONOUNS and not (headless and word.child("det", "nmod")):
        return None
    if not word.text[-1].isalnum() and word.text[-1] != "." or CUES.is_noise(word.text):
        return None
    if word.head and word.dep == "nmod" and word.head.text in words.QUANTITIES:
        return None

    phrase = _phrase(word)
    core = (word.text in words.QUANTITIES or headless) and word.child("nmod") or word
    name = [each for each in phrase if each is core or each.head is core and each.dep in ("compound", "flat")]
    is_name = core.pos == "PROPN"
    mention = Mention(
        Kind.NAME if is_name else Kind.NOUN,
        phrase[0].start,
        phrase[-1].end,
        core.lemma,
        word,
        role,
        predicate,
    )
    mention.types = _types(core, name, semantics)
    mention.gender = (
        gender_of_name(" ".join(each.text for each in name)) if is_name else words.GENDERS.get(core.lemma)
    )
    if is_name and mention.gender and not mention.types & {PLACE}:
        mention.types = frozenset({PERSON})
    mention.number = _number(word, core, mention)
    mention.indefinite = any(each.text in words.INDEFINITE_ARTICLES for each in (word, *word.children))
    opener = phrase[0]
    article = opener.text if opener.dep == "det" else "owned" if word.child("poss") else "bare"
    case = word.child("case")
    mention.cues = (
        f"article={article}",
        f"preposition={case.text if case and case.start < word.start else None}",
    )
    if word.lemma in words.SHELLS and article not in ("this", "that"):
        mention.cues += ("shell",)
    mention.key = " ".join(each.text for each in phrase if each.dep != "det" and each.tag != "PRP$")
    return mention


def gender_of_name(name: str) -> str | None:
    genders = (words.GENDERS.get(part.rstrip(".")) or words.FIRST_NAMES.get(part) for part in name.split())
    return next(filter(None, genders), None)


def _phrase(head: Word) -> list[Word]:
    phrase = [child for child in head.children if child.dep in _MODIFIERS]
    if copula := head.child("cop"):
        phrase = [word for word in phrase if word.start > copula.start or head.start < copula.start]
    for word in phrase:
        phrase += word.children[: max(0, 60 - len(phrase))]
    return sorted(
        (word for word in (head, *phrase) if word is head or word.pos not in ("PUNCT", "SPACE")),
        key=lambda w: w.start,
    )


def _types(head: Word, name: list[Word], semantics: Semantics) -> Types:
    types = semantics.types_of(" ".join(word.text for word in name), head.lemma, head.text)
    if head.lemma in words.INSTITUTIONS:
        return types | {PLACE, ORGANIZATION}
    if types:
        return types
    if head.pos == "PROPN":
        named = words.TYPES_OF_NAMES.get(head.named)
        if named == PLACE or not named and _follows(head, _PLACE_PREPOSITIONS):
            return frozenset({PLACE})
        # A recogniser takes many a first name for a firm's.
        return frozenset({ORGANIZATION, PERSON} if named == ORGANIZATION else {named} if named else ())
    return frozenset({PERSON} if head.lemma.endswith(words.PERSON_ENDINGS) and len(head.lemma) > 5 else ())


def _follows(word: Word, prepositions: Collection[str]) -> bool:
    return any(child.dep == "case" and child.text in prepositions for child in word.children)


def _number(word: Word, core: Word, mention: Mention) -> str | None:
    if word.text == "one":
        return SINGULAR
    if core.tag in ("NNS", "NNPS") or core.text in ("people", "them", "these", "those", "others"):
        return PLURAL
    # Someone whose gender is not told may be "they".
    if core.text in words.INDEFINITE_PRONOUNS and PERSON in mention.types or core.text == "person":
        return None
    return SINGULAR if core.pos in (*NOMINAL, "PRON") else None
