"""Chinese pronouns, spoken and recovered. They are found in the text, since segmenters glue them to words."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from ....conversation.labels import CONCRETE_PRONOUNS
from ....conversation.record import DroppedPronoun
from ....conversation.script import fold
from ...mentions import FEMALE, MALE, PLURAL, SINGULAR, Kind, Mention, Role, function_of
from ...semantics import AGENTS, ANIMATE, NOT_PERSON, PLACE, Semantics
from ...syntax import NOMINAL, Sentence, Word
from . import words

_PRONOUN = re.compile(
    r"(?<!尤)其[他它]|吉他|他妈的|迷你|[你您]们?好[啊呀]?(?![\u4e00-\u9fff])"  # no pronouns
    r"|(?P<personal>[我你您咱他她它][们俩]?)|(?P<reflexive>自己)"
    r"|(?P<locative>[这那][里儿边])|(?P<demonstrative>[这那][个些]?)"
)
_PERSONS = {"我": 1, "咱": 1, "你": 2, "您": 2}


def person_of(form: str) -> int | None:
    """1, 2 or 3 for a folded personal pronoun, and None for any other word."""
    match = _PRONOUN.fullmatch(form)
    return _PERSONS.get(form[0], 3) if match and match.lastgroup == "personal" else None


def spoken_pronouns(sentence: Sentence, text: str, semantics: Semantics) -> Iterator[Mention]:
    """The personal, reflexive and pointing words. `text` is the whole utterance's."""
    base = sentence[0].start
    for match in _PRONOUN.finditer(fold(text[base : sentence[-1].end])):
        if match.lastgroup is None:
            continue
        start, end = base + match.start(), base + match.end()
        at = bisect_right(sentence, start, key=lambda word: word.start) - 1
        word = sentence[at]
        if word.text in words.NOT_PRONOUNS:
            continue
        mention = Mention(Kind(match.lastgroup), start, end, match[0], word, *function_of(word))
        if word.end > end and word.pos in NOMINAL or word.dep == "compound":
            mention.role, mention.predicate = Role.POSSESSOR, None
        if mention.kind == Kind.PERSONAL:
            _describe(mention, sentence[at + 1 : at + 2])
            if mention.form == "他" and text[end : end + 1] == "家":
                mention.types = AGENTS  # 他家 is also a shop
        elif mention.kind == Kind.REFLEXIVE:
            mention.person = 0
        elif (word.start, word.end) != (start, end) or not _describe_pointing(
            mention, sentence, at, semantics
        ):
            continue
        yield mention


def _describe(pronoun: Mention, following: list[Word]) -> None:
    stem, plural = pronoun.form[0], len(pronoun.form) > 1 or pronoun.form == "咱"
    pronoun.form = stem + "们" * plural
    pronoun.person, pronoun.number = _PERSONS.get(stem, 3), PLURAL if plural else SINGULAR
    if pronoun.person == 3:
        pronoun.cues = tuple(f"then={word.text}" for word in following)
        if pronoun.predicate:
            pronoun.cues += (f"predicate={pronoun.predicate.text[0]}",)
        pronoun.types = NOT_PERSON if stem == "它" else AGENTS if plural else ANIMATE
        # 他们 is any group, and a recovered 他 is anyone whose gender is not known.
        masculine = pronoun.form == "他" and not pronoun.is_dropped
        pronoun.gender = FEMALE if stem == "她" else MALE if masculine else None


def _describe_pointing(mention: Mention, sentence: Sentence, at: int, semantics: Semantics) -> bool:
    """False where 这 or 那 is no pronoun: a determiner, a connective, or the 这儿 of 我这儿."""
    following = sentence[at + 1] if at + 1 < len(sentence) else None
    if mention.kind == Kind.LOCATIVE:
        mention.types = frozenset({PLACE})
        return at == 0 or sentence[at - 1].pos not in ("PRON", *NOMINAL) or sentence[at - 1].tag == "NT"
    if mention.role > Role.OBLIQUE or following and following.pos in (*NOMINAL, "NUM", "PRON"):
        return False
    mention.number = PLURAL if mention.form.endswith("些") else SINGULAR
    # Bare 这 and 那 mostly take up a whole clause.
    mention.empty = len(mention.form) == 1 and semantics.demand_on(mention) is None
    mention.types = NOT_PERSON if semantics.demand_on(mention) is None else frozenset()
    return True


def recovered_pronouns(sentence: Sentence, slots: Sequence[DroppedPronoun]) -> Iterator[Mention]:
    """A mention of no length for each slot with a concrete label."""
    for slot in slots:
        if slot["label"] in CONCRETE_PRONOUNS:
            offset = slot["offset"]
            at = bisect_right(sentence, offset, key=lambda word: word.end)
            mention = Mention(
                Kind.PERSONAL, offset, offset, slot["label"], None, *_slot_function(sentence, at)
            )
            _describe(mention, sentence[at : at + 1])
            yield mention


def _slot_function(sentence: Sentence, at: int) -> tuple[Role, Word | None]:
    """The subject of the next verb in its clause; with none, the object of the verb before it."""
    for word in sentence[at : at + 8]:
        if word.pos in ("PUNCT", "SPACE"):
            break
        if word.pos in ("VERB", "ADJ", "AUX"):
            return Role.SUBJECT, word.head if word.dep in ("aux", "cop", "xcomp") and word.head else word
    verb = next((word for word in reversed(sentence[max(at - 2, 0) : at]) if word.pos == "VERB"), None)
    closes_clause = at == len(sentence) or sentence[at].pos in ("PUNCT", "SPACE", "PART")
    return (Role.OBJECT, verb) if verb and closes_clause else (Role.SUBJECT, None)
