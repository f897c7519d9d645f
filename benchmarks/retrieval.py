"""Whether a rewritten question finds the fact that answers it, in KdConv's chats, whose subject drifts.

The facts, and which of them each answer uses, are KdConv's own labels. The search is BM25 over bigrams.
"""

from collections import Counter, defaultdict
from math import log
from typing import Any

from spacy.language import Language

import spacy_disc
from benchmarks.quality import CORPUS
from spacy_disc.training.sources.kdconv import kdconv_dialogues
from spacy_disc.training.splits import EXTERNAL, read_corpus

_K1, _B, _TOP = 1.2, 0.75, 10
Fact = tuple[str, str]  # an entity and one of its attributes


def _terms(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(len(text) - 1) if text[at : at + 2].isalnum()]


class Index:
    def __init__(self, facts: set[Fact]) -> None:
        self._postings: dict[str, dict[Fact, float]] = defaultdict(dict)
        counts = {fact: Counter(_terms(" ".join(fact))) for fact in sorted(facts)}
        mean = sum(each.total() for each in counts.values()) / len(counts)
        for fact, terms in counts.items():
            for term, count in terms.items():
                self._postings[term][fact] = count / (count + _K1 * (1 - _B + _B * terms.total() / mean))
        self._size = len(facts)

    def search(self, query: str) -> list[Fact]:
        scores: dict[Fact, float] = defaultdict(float)
        for term in sorted(set(_terms(query)) & self._postings.keys()):
            rarity = log(1 + self._size / len(self._postings[term]))
            for fact, weight in self._postings[term].items():
                scores[fact] += rarity * weight
        return sorted(scores, key=lambda fact: -scores[fact])[:_TOP]


def _facts(message: Any) -> set[Fact]:
    return {(fact["name"], fact["attrname"]) for fact in message.get("attrs", ())}


def measure(nlp: Language) -> dict[str, Any]:
    """On the chats of our dev and test splits: all the others give training labels."""
    dialogues = list(kdconv_dialogues(EXTERNAL / "kdconv"))
    index = Index({fact for _, messages in dialogues for message in messages for fact in _facts(message)})
    held_out = {
        each["id"] for each in read_corpus(CORPUS / "real/kdconv.standoff") if each.get("split") != "train"
    }
    found: dict[str, list[bool]] = defaultdict(list)
    for record, messages in dialogues:
        texts = [each["text"] for each in record["utterances"]] if record["id"] in held_out else []
        for at in range(1, len(texts) - 1):
            if texts[at].endswith(("？", "?")) and (wanted := _facts(messages[at + 1])):
                queries = {"bare": texts[at], "joined": texts[at - 1] + texts[at]}
                for name, query in (
                    queries | {"rewritten": spacy_disc.rewrite(nlp, texts[: at + 1])}
                ).items():
                    found[name].append(not wanted.isdisjoint(index.search(query)))
    return {"questions": len(found["bare"])} | {name: sum(hits) / len(hits) for name, hits in found.items()}
