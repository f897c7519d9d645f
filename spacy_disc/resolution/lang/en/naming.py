"""Writes a name where an English pronoun stood, and makes its verbs agree."""

import re
from collections.abc import Iterator

from ....conversation.record import Edit
from ...syntax import Word

_POSSESSIVES = frozenset(["my", "mine", "your", "yours", "his", "hers", "its", "their", "theirs"])
_SINGULAR = {"am": "is", "are": "is", "'m": " is", "'re": " is", "were": "was", "have": "has", "'ve": " has"}
_UNCONTRACTED = {"'re": " are", "'ve": " have", "'ll": " will"}
_ARTICLE = re.compile(r"(?:an?|the) ", re.IGNORECASE)
_DETERMINER = re.compile(r"(?:Th(?:is|at|ese|ose)|My|Your|Our|Some|One|Two|Three) ")
_SENTENCE_END = re.compile(r"(?:^|[.?!] )$")


def fit_name(edit: Edit, text: str, word: Word | None) -> list[Edit]:
    """No edits where the pronoun had better stay."""
    form, name = text[edit["start"] : edit["end"]].lower(), edit["text"]
    if article := _ARTICLE.match(name):
        name = "the " + name[article.end() :]
    elif _DETERMINER.match(name):
        name = name[0].lower() + name[1:]
    if _SENTENCE_END.search(text[max(edit["start"] - 2, 0) : edit["start"]]):
        name = name[0].upper() + name[1:]
    if form in _POSSESSIVES or form == "her" and word is not None and word.dep == "poss":
        name += "'" if form.startswith("their") and name.endswith("s") else "'s"
    verbs = list(_finite_verbs(word)) if word and word.dep == "nsubj" else []
    if (
        form in ("i", "you")
        and word
        and word.head
        and any(each.text.endswith("self") for each in word.head.children)
    ):
        return []
    # In a statement about the present, "you" is as often anyone.
    if form == "you" and verbs and "?" not in text and not any(verb.tag == "VBD" for verb in verbs):
        return []
    edits = [Edit(start=edit["start"], end=edit["end"], text=name)]
    for verb in verbs:
        changed = _third_person(verb) if form in ("i", "you") else None
        if changed := changed or _UNCONTRACTED.get(verb.text):
            capital = text[verb.start].isupper()
            edits.append(
                Edit(start=verb.start, end=verb.end, text=changed.capitalize() if capital else changed)
            )
    return edits


def _finite_verbs(subject: Word) -> Iterator[Word]:
    predicates = [subject.head] if subject.head else []
    for predicate in predicates:
        helpers = [word for word in predicate.children if word.dep in ("aux", "auxpass", "cop")]
        yield min(helpers, key=lambda word: word.start, default=predicate)
        predicates += [word for word in predicate.children if word.dep == "conj" and not word.child("nsubj")]


def _third_person(verb: Word) -> str | None:
    if verb.text in _SINGULAR and verb.tag != "VB":
        return _SINGULAR[verb.text]
    if verb.tag != "VBP":
        return None
    if re.search("[^aeiou]y$", verb.text):
        return verb.text[:-1] + "ies"
    return verb.text + ("es" if verb.text.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")
