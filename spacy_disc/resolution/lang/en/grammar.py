"""What an English tree says of a word: its function, its clause, and what it cannot corefer with."""

from collections.abc import Iterator

from ...mentions import Role, function_of
from ...syntax import Word

_SUBJECTS = ("nsubj", "csubj", "expl")
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl")
# "She took it with her", "it has a lid on it": these need no reflexive.
_SPATIAL = ("with", "around", "behind", "beside", "near", "above", "below", "under", "before")


def preposition_of(word: Word) -> str | None:
    """The preposition that governs a noun or pronoun. A possessive 's is none."""
    return next((each.text for each in word.children if each.dep == "case" and each.start < word.start), None)


def role_of(word: Word) -> tuple[Role, Word | None]:
    """As `function_of`, but the box of "it is in the box" is an oblique, though UD hangs "is" on it."""
    role, predicate = function_of(word)
    return Role.OBLIQUE if role == Role.PREDICATIVE and preposition_of(word) else role, predicate


def is_clause(word: Word) -> bool:
    """Whether the word heads a clause with a subject of its own."""
    return word.child(*_SUBJECTS) is not None


def clause_of(word: Word) -> int:
    """The offset of the head of the main clause that holds the word. A run-on sentence has several."""
    path = [word, *word.ancestors()]
    main = path.pop()
    for below in reversed(path):
        # CLEAR hangs the first of two spliced clauses on the second.
        if below.dep not in ("conj", "parataxis") and not (below.dep == "ccomp" and below.start < main.start):
            break
        main = below if is_clause(below) else main
    return main.start


def disjoint_from(pronoun: Word) -> frozenset[Word]:
    """The heads of the phrases that a personal pronoun cannot stand for, by the binding principles."""
    role, predicate = role_of(pronoun)
    found = set(_holders(pronoun, role))
    if predicate is None or pronoun.tag == "PRP$":
        return frozenset(found)
    if role == Role.SUBJECT:
        # A fronted phrase, as in "in Spanish it is seis". But "with stylers, they ..." sets a topic.
        fronted = (each for each in predicate.children if each.dep in ("obl", "obj"))
        found.update(each for each in fronted if preposition_of(each) not in ("with", "for", "about"))
    elif not _is_spatial(pronoun, predicate):
        found.update(each for each in predicate.children if each.dep in _ARGUMENTS)
        found.update(_understood_subject(predicate))
    return frozenset(found)


def _is_spatial(pronoun: Word, verb: Word) -> bool:
    preposition = preposition_of(pronoun)
    is_location = preposition in _SPATIAL or verb.lemma == "have" and preposition is not None
    return is_location and verb.child("obj") is not None


def _holders(pronoun: Word, role: Role) -> Iterator[Word]:
    """The nouns whose phrases hold it, but for "a box with a lid on it" and "people who pay their debts"."""
    below = pronoun
    for above in pronoun.ancestors():
        if below.dep == "acl":
            if role in (Role.SUBJECT, Role.OBJECT, Role.INDIRECT) and _is_in_clause(pronoun, below):
                yield above
            return
        if below.dep in ("nmod", "poss"):
            if any(preposition_of(each) == "with" and each.start < pronoun.start for each in above.children):
                return
            yield above
        below = above


def _is_in_clause(argument: Word, clause: Word) -> bool:
    predicate = argument.head
    while predicate and predicate is not clause and predicate.dep == "xcomp":
        predicate = predicate.head
    return predicate is clause


def _understood_subject(predicate: Word) -> Iterator[Word]:
    """Who does what a verb with no subject says: Ann, in "Ann wants to see her" and "Ann ran and hit her"."""
    for above in predicate.ancestors():
        if is_clause(predicate) or predicate.dep not in ("xcomp", "conj", "advcl"):
            return
        if controller := predicate.dep == "xcomp" and above.child("obj", "iobj") or above.child("nsubj"):
            yield controller
            return
        predicate = above
