"""Parsed Docs written by hand, so that no test hangs on what a parser predicts.

A line is `speaker: word/TAG/label/head ...`, with heads counted from 1 and 0 for a root. `<她>` is a
dropped pronoun. A line with no slash has no noun phrase, and gets a flat tree.
"""

from functools import cache

import spacy
from spacy.tokens import Doc

import spacy_disc
from spacy_disc.conversation.docs import set_conversation
from spacy_disc.conversation.record import checked

_POS = {"NNP": "PROPN", "NR": "PROPN", "N": "NOUN", "PR": "PRON", "PN": "PRON", "EX": "PRON", "V": "VERB"}
_POS |= {"J": "ADJ", "IN": "ADP", "DT": "DET", "CD": "NUM", "M": "NUM", "PU": "PUNCT", "AD": "ADV"}
_LEMMAS = dict.fromkeys(("is", "'s", "was", "are", "am", "been", "'m"), "be")
_LEMMAS |= {"located": "locate", "sent": "send", "seems": "seem", "raining": "rain", "ate": "eat"}
LRC = {"search": "centering"}


@cache
def blank(language):
    return spacy.blank(language)


def parsed(language, *lines):
    """Each line may be a pair, whose second half holds more keys of its utterance."""
    rows, utterances, starts, position = [], [], [], 0
    gap = language == "en"
    for line in lines:
        line, keys = (line, {}) if isinstance(line, str) else line
        speaker, _, words = line.partition(": ")
        text, dropped, base = "", [], len(rows)
        for item in words.split():
            if item.startswith("<"):
                dropped.append({"offset": len(text), "label": item[1:-1]})
                continue
            word, tag, dep, head = item.split("/") if "/" in item else (item, "UH", "dep", "1")
            if gap and text and not word.startswith("'") and tag != "PU":
                text, rows[-1]["spaces"] = text + " ", True
            text += word
            head = base + int(head) - 1 if int(head) else len(rows)
            pos = next((pos for start, pos in _POS.items() if tag.startswith(start)), "X")
            lemma = _LEMMAS.get(word, word.removesuffix("s") if tag == "NNS" else word)
            rows.append(_row(word, tag, pos, lemma, "ROOT" if head == len(rows) else dep, head))
        rows.append(_row("\n", "_SP", "SPACE", "\n", "ROOT", len(rows)))
        utterances.append({"speaker": speaker or None, "text": text, "dropped": dropped, **keys})
        starts.append(position)
        position += len(text) + 1
    doc = Doc(blank(language).vocab, **{key: [row[key] for row in rows] for key in rows[0]})
    set_conversation(doc, checked({"utterances": utterances}), starts)
    spacy_disc.register_extensions()
    return doc


def _row(word, tag, pos, lemma, dep, head):
    return {
        "words": word,
        "tags": tag,
        "pos": pos,
        "lemmas": lemma,
        "deps": dep,
        "heads": head,
        "spaces": False,
    }


def resolver(language, **settings):
    return blank(language).create_pipe("disc_resolver", config=settings)


def last_decision(language, *lines, **settings):
    """The explanation of the last pronoun."""
    return resolver(language, **settings).explain(parsed(language, *lines))[-1]


def meant(language, *lines, **settings):
    """The text of the last pronoun's antecedent."""
    antecedent = last_decision(language, *lines, **settings)["antecedent"]
    return antecedent and antecedent["text"]


def removed(decision):
    return {candidate["text"]: candidate["removed_by"] for candidate in decision["candidates"]}
