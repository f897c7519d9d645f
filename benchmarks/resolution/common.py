"""What the resolver's benchmarks share."""

import json
from collections.abc import Iterable, Sequence
from math import comb
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_disc import Conversation, make_doc, to_record
from spacy_disc.conversation.record import without_labels
from spacy_disc.resolution.features import Context
from spacy_disc.resolution.mentions import Mention
from spacy_disc.resolution.ranker import Ranker
from spacy_disc.training.splits import read_corpus

from .judging import Utterances, third_person

CORPUS, EXTERNAL = Path("assets/corpus"), Path("assets/external")
CENTERING = {"search": "centering", "acts": False, "segments": False}
_NO_SEMANTICS = {"filters": ["person", "number", "gender", "binding"]}
BASELINE = "most recent agreeing noun"
VARIANTS: dict[str, dict[str, Any]] = {
    BASELINE: {
        "search": "ranker",
        "acts": False,
        "segments": False,
        "filters": ["person", "number", "gender"],
    },
    "LRC without semantics": CENTERING | _NO_SEMANTICS,
    "LRC without semantics, acts": CENTERING | _NO_SEMANTICS | {"acts": True},
    "LRC without semantics, QUD": CENTERING | _NO_SEMANTICS | {"segments": True},
    "LRC": CENTERING,
    "LRC, preposed phrases demoted": CENTERING | {"demote_preposed": True},
    "LRC, acts": CENTERING | {"acts": True},
    "LRC, QUD": CENTERING | {"segments": True},
    "discourse tree": CENTERING | {"search": "tree"},
    "ranker, acts": {"acts": True},
    "ranker, QUD": {"segments": True},
    "default": {},
}


def parser_only() -> Language:
    nlp = spacy.blank("zh", config={"nlp": {"tokenizer": {"@tokenizers": "spacy-disc.Segmenter.v1"}}})
    nlp.add_pipe("disc_utterances")
    nlp.add_pipe("disc_parser")
    return nlp


def with_third_person(split: str, corpus: Path = CORPUS) -> list[Conversation]:
    return [record for record in read_corpus(corpus, split) if third_person(record["utterances"])]


def predicted(nlp: Language, records: Iterable[Conversation]) -> list[Doc]:
    """Everything up to the resolver, from the text alone."""
    docs = (make_doc(nlp, without_labels(record)) for record in records)
    return list(nlp.pipe(docs, batch_size=16, disable=["disc_resolver", "disc_inserter"]))


def make_resolver(nlp: Language, settings: dict[str, Any], ranker: Ranker | None = None) -> Any:
    resolver: Any = nlp.create_pipe("disc_resolver", config=settings)
    resolver._ranker = ranker
    return resolver


def resolved(nlp: Language, docs: Iterable[Doc], variant: str) -> list[Utterances]:
    resolver = make_resolver(nlp, VARIANTS[variant], most_recent_noun if variant == BASELINE else None)
    return [to_record(resolver(doc))["utterances"] for doc in docs]


def most_recent_noun(context: Context, candidates: Sequence[Mention]) -> list[float]:
    nouns = [each.entity.noun if each.entity else None for each in candidates]
    places = [(noun.sentence, noun.place) if noun else (-1, 0) for noun in nouns]
    return [float(index == places.index(max(places))) for index in range(len(places) + 1)]


def share(outcomes: Sequence[bool]) -> dict[str, Any]:
    accuracy = round(sum(outcomes) / len(outcomes), 3) if outcomes else None
    return {"accuracy": accuracy, "right": sum(outcomes), "of": len(outcomes)}


def paired(outcomes: Sequence[bool], reference: Sequence[bool]) -> dict[str, Any]:
    """McNemar's exact test. Pronouns in a chain are not independent, so its p is too small if anything."""
    wins = sum(ours > theirs for ours, theirs in zip(outcomes, reference, strict=True))
    losses = sum(ours < theirs for ours, theirs in zip(outcomes, reference, strict=True))
    tail = sum(comb(wins + losses, count) for count in range(min(wins, losses) + 1)) / 2 ** (wins + losses)
    return {"wins": wins, "losses": losses, "p": round(min(1.0, 2 * tail), 4)}


def compared(outcomes: dict[str, list[bool]]) -> dict[str, Any]:
    """Each variant beside the one that it changes: the name before its comma, or else LRC."""
    table = {}
    for name, own in outcomes.items():
        base = name.partition(",")[0].replace("ranker", "default") if "," in name else "LRC"
        table[name] = share(own) | ({"against": base, **paired(own, outcomes[base])} if name != base else {})
    return table


def save(name: str, results: dict[str, Any]) -> None:
    text = json.dumps(results, indent=1, ensure_ascii=False) + "\n"
    Path(f"benchmarks/results/resolver-{name}.json").write_text(text, "utf8")
    print(text)
