"""English noun phrases."""

from collections.abc import Collection, Sequence

from ....conversation.record import DroppedPronoun
from ...mentions import PLURAL, SINGULAR, Kind, Mention, Role, Types, coordination
from ...semantics import ORGANIZATION, PERSON, PLACE, TIME, Semantics
from ...syntax import NOMINAL, Sentence, Word
from . import words
from .agreement import LIFELESS, SHELL
from .cues import CUES
from .grammar import clause_of, preposition_of, role_of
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
    "vocative",
)
_PLACE_PREPOSITIONS = ("at", "in", "into", "near")


def find_mentions(
    sentence: Sentence,
    text: str,
    slots: Sequence[DroppedPronoun],
    semantics: Semantics,
    names: Collection[str],
) -> list[Mention]:
    """A sentence's pronouns, noun phrases and coordinations. `names` are the speakers', folded.

    `text` is the utterance's, for its capitals. English drops no pronouns, so `slots` is not read.
    """
    found: dict[Word, Mention] = {}
    for word in sentence:
        if mention := pronoun_at(word, semantics) or _noun_phrase(word, text, semantics, names):
            mention.clause = clause_of(word)
            found[word] = mention
    for word, mention in found.items():
        if word.dep == "appos" and word.head in found and mention.is_nominal and found[word.head].is_nominal:
            _share_traits(mention, found[word.head])
    groups = []
    for word in found:
        if word.dep != "conj" or word.head not in found:
            conjuncts = [word]
            for conjunct in conjuncts:
                joined = (child for child in conjunct.children if child.dep == "conj" and child in found)
                conjuncts += [child for child in joined if not child.child("cop")]
            joiners = {child.text for each in conjuncts for child in each.children if child.dep == "cc"}
            if len(conjuncts) > 1 and joiners & {"and", "&"}:
                groups.append(
                    coordination(sorted((found[each] for each in conjuncts), key=lambda m: m.start))
                )
    return [*found.values(), *groups]


def _share_traits(one: Mention, other: Mention) -> None:
    """In "my boss, Ann", each phrase tells what the other is."""
    if one.number == other.number and PERSON in one.types | other.types:
        one.types, other.types = one.types or other.types, other.types or one.types
        one.gender, other.gender = one.gender or other.gender, other.gender or one.gender


def _noun_phrase(word: Word, text: str, semantics: Semantics, names: Collection[str]) -> Mention | None:
    role, predicate = role_of(word)
    headless = word.pos in ("NUM", "ADJ", "PRON", "DET") and role in (Role.SUBJECT, Role.OBJECT)
    if word.pos in NOMINAL:
        if word.dep in _NOT_HEADS or word.dep == "nmod" and not word.child("case"):
            return None
    elif word.text in words.INDEFINITE_PRONOUNS:
        if word.dep in (*_NOT_HEADS, "det", "nummod"):
            return None
    elif not (headless and (word.child("det", "nmod") or word.text in words.PLURAL_QUANTIFIERS)):
        return None
    if not word.text[-1].isalnum() and word.text[-1] != "." or CUES.is_noise(word.text):
        return None
    if word.head and word.dep == "nmod" and word.head.text in words.QUANTITIES:
        return None
    if _refers_to_nothing(word, role):
        return None

    phrase = _phrase(word)
    wholes = (each for each in word.children if each.dep == "nmod" and preposition_of(each) == "of")
    core = next(wholes, word) if word.text in words.QUANTITIES or headless else word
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
    is_speaker = is_name and " ".join(each.text for each in name) in names
    if is_speaker or is_name and mention.gender and not mention.types & {PLACE} and not core.child("det"):
        mention.types = frozenset({PERSON})
    elif is_name and PERSON not in mention.types:
        mention.gender = None  # Victoria Station
    if mention.types == {TIME} and role == Role.OBLIQUE:  # "in the morning" only says when
        return None
    mention.number = _number(word, core, mention)
    mention.indefinite = any(each.text in words.INDEFINITE_ARTICLES for each in (word, *word.children))
    opener = phrase[0]
    article = opener.text if opener.dep == "det" else "owned" if word.child("poss") else "bare"
    mention.cues = (f"article={article}", f"preposition={preposition_of(word)}")
    if not mention.types and not _may_live(core, text):
        mention.cues += (LIFELESS,)
    if word.dep == "dislocated":
        mention.cues += ("dislocated",)
    if word.lemma in words.SHELLS and article not in ("this", "that"):
        mention.cues += (SHELL,)
    mention.key = " ".join(each.text for each in phrase if each.dep != "det" and each.tag != "PRP$")
    return mention


def _refers_to_nothing(word: Word, role: Role) -> bool:
    """A false start, a set phrase, what is denied, or the frame of a clause: "the point is that ..."."""
    if any(each.dep == "reparandum" for each in word.ancestors()):
        return True
    if word.pos == "PROPN":
        return False
    modifiers = [each.text for each in word.children if each.dep in ("det", "amod", "poss")]
    if " ".join([preposition_of(word) or "", *modifiers, word.text]).strip() in words.SET_PHRASES:
        return not (word.text in words.QUANTITIES and word.child("nmod"))  # "a bit of cake" is cake
    if role == Role.PREDICATIVE:
        return word.child("neg") is not None or "no" in modifiers
    if "no" in modifiers:
        return role != Role.SUBJECT
    predicate = word.head
    if word.dep != "nsubj" or predicate is None:
        return False
    if predicate.lemma == "be" and (clause := predicate.child("ccomp")):  # CLEAR
        return clause.start > predicate.start and word.lemma in words.FRAMES
    inner = (each for each in predicate.children if each.dep in ("nsubj", "expl") and each.start > word.start)
    return word.lemma in words.FRAMES and any(inner) and predicate.child("cop") is not None


def _may_live(head: Word, text: str) -> bool:
    """For a noun that no list has, from its shape and from what it does."""
    acts = head.dep == "nsubj" and head.head is not None and head.head.pos == "VERB"
    if head.pos != "PROPN":
        is_anything = head.pos != "NOUN" or head.lemma == "one"
        return acts or is_anything or head.dep == "poss" or head.lemma.endswith(words.AGENT_ENDINGS)
    written = text[head.start : head.end]
    is_acronym = len(written) > 2 and written.isalpha() and written.isupper() and not text.isupper()
    return not is_acronym and (acts or not head.child("det"))


def gender_of_name(name: str) -> str | None:
    """By a title or a first name in it. `name` is folded."""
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
        if named == PLACE:
            return frozenset({PLACE})
        is_looked_at = head.head is not None and head.head.lemma in words.AIMING
        if not named and preposition_of(head) in _PLACE_PREPOSITIONS and not is_looked_at:
            return frozenset({PLACE, ORGANIZATION})
        # A recogniser takes many a first name for a firm's.
        return frozenset({ORGANIZATION, PERSON} if named == ORGANIZATION else {named} if named else ())
    return frozenset({PERSON} if head.lemma.endswith(words.PERSON_ENDINGS) and len(head.lemma) > 5 else ())


def _number(word: Word, core: Word, mention: Mention) -> str | None:
    if word.text == "one":
        return SINGULAR
    # The United States are "it", and the Alps "they".
    if core.tag == "NNPS" and PLACE in mention.types or core.text in ("data", "media"):
        return None
    if core.tag in ("NNS", "NNPS") or core.text in ("people", "them", "others", *words.PLURAL_QUANTIFIERS):
        return PLURAL
    # Someone whose gender is not told may be "they".
    is_anyone = any(each.text in ("each", "every", "any") for each in core.children) and not mention.gender
    if (is_anyone or core.text in (*words.INDEFINITE_PRONOUNS, "person")) and PERSON in mention.types:
        return None
    return SINGULAR if core.pos in (*NOMINAL, "PRON") else None
