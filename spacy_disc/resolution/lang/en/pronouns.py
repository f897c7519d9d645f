"""English pronouns, and the uses in which they stand for no noun phrase."""

from ...mentions import FEMALE, MALE, PLURAL, SINGULAR, Kind, Mention, Role, Types
from ...semantics import ABSTRACT, ANIMATE, NOT_PERSON, PLACE, Semantics
from ...syntax import Word
from . import words
from .agreement import fit
from .grammar import disjoint_from, preposition_of, role_of

_ANY: Types = frozenset()
# The forms, the reflexive, person, number, gender, and what it can stand for.
_PARADIGM: tuple[tuple[str, str, int, str, str | None, Types], ...] = (
    ("i me my mine", "myself", 1, SINGULAR, None, _ANY),
    ("we us our ours", "ourselves", 1, PLURAL, None, _ANY),
    ("you your yours", "yourself", 2, SINGULAR, None, _ANY),
    ("y'all", "yourselves", 2, PLURAL, None, _ANY),
    ("he him his", "himself", 3, SINGULAR, MALE, ANIMATE),
    ("she her hers", "herself", 3, SINGULAR, FEMALE, ANIMATE),
    ("it its", "itself", 3, SINGULAR, None, NOT_PERSON),
    ("they them their theirs 'em em", "themselves", 3, PLURAL, None, _ANY),
)
_PERSONAL = {form: row for row in _PARADIGM for form in row[0].split()}
_REFLEXIVE = {row[1]: row for row in _PARADIGM}
_DEMONSTRATIVES = {"this": SINGULAR, "that": SINGULAR, "these": PLURAL, "those": PLURAL}


def person_of(form: str) -> int | None:
    """1, 2 or 3 for a personal or possessive pronoun in lower case, and None for any other word."""
    return _PERSONAL[form][2] if form in _PERSONAL else None


def pronoun_at(word: Word, semantics: Semantics) -> Mention | None:
    """The word as a pronoun, here and there included, or None. It is `empty` if it names no noun phrase."""
    role, predicate = role_of(word)
    mention = Mention(Kind.PERSONAL, word.start, word.end, word.text, word, role, predicate)
    row = _PERSONAL.get(word.text) or _REFLEXIVE.get(word.text)
    if row and word.pos not in ("NOUN", "PROPN", "VERB", "NUM"):
        forms, reflexive, mention.person, mention.number, mention.gender, mention.types = row
        mention.kind = Kind.REFLEXIVE if word.text == reflexive else Kind.PERSONAL
        mention.form = forms.split()[0]
        mention.empty = _is_pleonastic(word) if word.text == "it" else _is_filler(word)
        if mention.kind == Kind.PERSONAL and mention.person == 3:
            mention.disjoint, mention.fit = disjoint_from(word), fit
    elif word.text in _DEMONSTRATIVES and role <= Role.OBLIQUE and not _opens_a_relative_clause(word):
        mention.kind, mention.number = Kind.DEMONSTRATIVE, _DEMONSTRATIVES[word.text]
        # Mostly "that" takes up a whole clause. It stands for a noun phrase if its predicate needs one.
        mention.empty = mention.number == SINGULAR and semantics.demand_on(mention) is None
        if mention.empty and word.text == "that":
            mention.types = frozenset({ABSTRACT})
    elif word.text in ("here", "there") and word.dep != "expl" and word.tag != "EX":
        mention.kind, mention.types = Kind.LOCATIVE, frozenset({PLACE})
    else:
        return None
    return mention


def _opens_a_relative_clause(word: Word) -> bool:
    return word.tag == "WDT" or word.child("acl") is not None


def _is_filler(word: Word) -> bool:
    """The "you" of "you know" is nobody."""
    verb = word.head
    return (
        word.text == "you"
        and verb is not None
        and verb.text == "know"
        and verb.dep in ("parataxis", "discourse")
    )


def _is_pleonastic(it: Word) -> bool:
    predicate = it.head
    if it.dep == "expl":
        return True
    if predicate is None or it.dep != "nsubj":
        return False
    clauses = [word for word in predicate.children if word.start > it.start and _is_extraposed(word)]
    if predicate.lemma in words.WEATHER:  # but not "it was my first time"
        return not predicate.child("poss", "det") and not preposition_of(predicate)
    if predicate.lemma in words.RAISING:  # but not "it looks like it is working"
        return any(subject.text != "it" for word in clauses if (subject := word.child("nsubj")))
    is_copular = predicate.pos != "VERB" and predicate.child("cop") is not None
    return bool(clauses) and (predicate.lemma in words.EXTRAPOSING or is_copular)


def _is_extraposed(clause: Word) -> bool:
    if clause.dep == "csubj":
        return True
    markers = {word.text for word in clause.children if word.dep in ("mark", "aux", "advmod")}
    if clause.dep == "advcl":
        # In "it was a show, like The Shadow was", it is the show.
        return "for" in markers or "like" in markers and clause.head is not None and clause.head.pos != "NOUN"
    if clause.dep == "xcomp":
        # In "it is easy to use", it is the thing used.
        return "to" in markers and any(
            word.start > clause.start and word.pos != "PUNCT" for word in clause.children
        )
    return clause.dep == "ccomp" and bool(markers & {"that", "whether", "how", "why", "to"})
