"""Parses as plain trees in one scheme. UD, CLEAR and Chinese Treebank labels all come out as UD's."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from spacy.tokens import Doc, Token

from ..conversation import store
from ..conversation.script import fold

_UD_LABELS = {
    **dict.fromkeys(("nsubjpass", "nsubj:pass", "nsubj:outer"), "nsubj"),
    **dict.fromkeys(("poss", "nmod:poss", "nmod:assmod"), "poss"),
    **dict.fromkeys(("npadvmod", "nmod:tmod", "obl:tmod", "obl:npmod", "obl:unmarked"), "adverbial"),
    **dict.fromkeys(("nmod:prep", "advmod:loc"), "obl"),
    "dobj": "obj",
    "obl:patient": "obj",
    "dative": "iobj",
    "oprd": "xcomp",
    "relcl": "acl",
    "name": "flat",
    "nmod:desc": "compound",
    "predet": "det",
    "intj": "discourse",
    "nmod:topic": "dislocated",
    "ROOT": "root",
}
NOMINAL = ("NOUN", "PROPN")


@dataclass(slots=True, eq=False)
class Word:
    """Offsets count from the utterance's start. `text` is folded: lower case, simplified script."""

    text: str
    lemma: str
    pos: str
    tag: str
    dep: str
    named: str  # its named-entity label, if the pipeline gives any
    start: int
    end: int
    head: "Word | None" = field(default=None, repr=False)
    children: list["Word"] = field(default_factory=list, repr=False)

    def child(self, *deps: str) -> "Word | None":
        """A dependent with one of these labels, if there is any."""
        return next((child for child in self.children if child.dep in deps), None)

    def ancestors(self) -> Iterator["Word"]:
        """Its head, that word's head and so on, up to twelve."""
        word = self.head
        for _ in range(12):  # nothing here looks further, and a run-on line can be thousands deep
            if word is None:
                return
            yield word
            word = word.head

    def attach(self, head: "Word | None", dep: str) -> None:
        """Move the word, with all below it, under `head`. None makes it a root."""
        if self.head is not None:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head is not None:
            head.children.append(self)


Sentence = list[Word]


def sentences_by_utterance(doc: Doc, skip: int = 0) -> Iterator[list[Sentence]]:
    """The sentences of each utterance after the first `skip`. No arc leaves its utterance."""
    bounds = store.token_bounds(doc)[skip:].tolist()
    for start, (first, last) in zip(store.starts_of(doc)[skip:], bounds, strict=True):
        tokens = list(doc[first:last])
        words = [_word(token, start) for token in tokens]
        sentences: list[Sentence] = []
        for token, word in zip(tokens, words, strict=True):
            if token.head.i != token.i and first <= token.head.i < last:
                word.attach(words[token.head.i - first], word.dep)
            if token.is_sent_start or not sentences:
                sentences.append([])
            sentences[-1].append(word)
        for word in words:
            if word.dep == "pobj":
                _promote_object_of_preposition(word)
        for word in words:
            if word.dep in ("attr", "acomp"):
                _promote_complement(word)
        yield sentences


def _word(token: Token, utterance_start: int) -> Word:
    text, start = fold(token.text).replace("’", "'"), token.idx - utterance_start
    dep = _UD_LABELS.get(token.dep_) or token.dep_.partition(":")[0]
    if dep == "advmod" and text in ("not", "n't", "never"):
        dep = "neg"  # which UD has given up
    lemma = token.lemma_.lower() if text.isascii() and token.lemma_ else text
    return Word(text, lemma, token.pos_, token.tag_, dep, token.ent_type_, start, start + len(text))


def _promote_object_of_preposition(noun: Word) -> None:
    preposition = noun.head
    governor = next((word for word in noun.ancestors() if word.pos != "ADP"), None)
    if preposition is None or governor is None or governor is preposition:
        noun.dep = "obl"
        return
    noun.attach(governor, "nmod" if governor.pos in (*NOMINAL, "PRON", "NUM") else "obl")
    preposition.attach(noun, "case")


def _promote_complement(complement: Word) -> None:
    """CLEAR hangs a complement on "be"; UD hangs "be", and all that it governs, on the complement."""
    verb = complement.head
    if verb is None or verb.lemma != "be" or verb.dep == "cop" or complement.tag in ("WP", "WDT"):
        complement.dep = "xcomp"
    elif verb.child("expl"):
        complement.dep = "nsubj"
    else:
        complement.attach(verb.head, verb.dep)
        for child in list(verb.children):
            child.attach(complement, child.dep)
        verb.attach(complement, "cop")
