"""The paper's experiment on GUM or MMC: anaphoric third-person pronouns, with predicted or gold trees."""

import argparse
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import spacy

import spacy_disc
from rebuild.datasets.gum import read_gum, with_gold_trees
from rebuild.datasets.mmc import read_mmc

from .common import EXTERNAL, VARIANTS, compared, make_resolver, predicted, resolved, save, share
from .judging import Place, Utterances, entities_of, judge_chains, pronouns_by_place

_FORMS = {
    "he and she": ("he", "him", "his", "himself", "she", "her", "hers", "herself"),
    "it": ("it", "its", "itself"),
    "they": ("they", "them", "their", "theirs", "themselves", "'em", "em"),
}


def _entity_at(place: Place, gold: Utterances) -> int:
    index, start, end = place
    return next(
        each["entity"] for each in gold[index]["mentions"] if (each["start"], each["end"]) == (start, end)
    )


def _form_at(place: Place, gold: Utterances) -> str:
    index, start, end = place
    return gold[index]["text"][start:end].lower()


def _has_noun_phrase(place: Place, gold: Utterances) -> bool:
    """Whether the entity's last mention that is no pronoun is a noun phrase, not a clause."""
    (index, start, _), entity = place, _entity_at(place, gold)
    earlier = [
        mention
        for at, utterance in enumerate(gold[: index + 1])
        for mention in utterance["mentions"]
        if mention["entity"] == entity and not mention["pronoun"] and (at, mention["start"]) < (index, start)
    ]
    return not earlier or not earlier[-1].get("clause")


def _cause(place: Place, gold: Utterances, decision: Mapping[str, Any] | None) -> str:
    """Why a pronoun is wrong, from its explanation. The first cause that applies is given."""
    if not _has_noun_phrase(place, gold):
        return "the antecedent is a clause"
    if decision is None or decision["reason"] == "no noun phrase":
        return "taken for no referring pronoun"
    entity = _entity_at(place, gold)
    offered = [each for each in decision["candidates"] if each["antecedent"]]
    chosen = (each for each in offered if each["antecedent"] == decision["antecedent"])
    if any(entity in entities_of(each, gold) for each in chosen):
        return "follows the right mention, whose chain was wrong already"
    right = [each for each in offered if entity in entities_of(each["antecedent"], gold)]
    if any(each["removed_by"] is None for each in right):
        return "another candidate was preferred"
    return "a filter removed it" if right else "no candidate stands for it"


def _causes(resolver: Any, docs: Iterable[Any], records: Iterable[Any], rows: list[Any]) -> dict[str, int]:
    causes: Counter[str] = Counter()
    for doc, record in zip(docs, records, strict=True):
        decisions = {(each["utterance"], each["start"], each["end"]): each for each in resolver.explain(doc)}
        wrong = (row for row in rows if row["record"] is record and row["anaphoric"] and not row["right"])
        causes.update(
            _cause(row["place"], record["utterances"], decisions.get(row["place"])) for row in wrong
        )
    return dict(causes.most_common())


def _subsets(rows: list[dict[str, Any]], corpus: str) -> dict[str, Any]:
    anaphoric = [row for row in rows if row["anaphoric"]]
    subsets = {
        "score at least 0.8": [row for row in anaphoric if row["found"].get("antecedent_score", 0) >= 0.8],
        "not anaphoric, and null": [row for row in rows if not row["anaphoric"]],
    }
    if corpus == "gum":
        places = [(row, (row["place"], row["record"]["utterances"])) for row in anaphoric]
        subsets["without vlogs"] = [row for row in anaphoric if "vlog" not in row["record"]["id"]]
        subsets["antecedent is no clause"] = [row for row, place in places if _has_noun_phrase(*place)]
        for name, forms in _FORMS.items():
            subsets[name] = [row for row, place in places if _form_at(*place) in forms]
    return {name: share([row["right"] for row in own]) for name, own in subsets.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", choices=("gum", "mmc"))
    parser.add_argument("--split", choices=("train", "dev", "test"), default="test")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", help="default: en_core_web_sm for GUM, zh_fast for MMC")
    source.add_argument("--gold-trees", action="store_true", help="GUM's own words, tags and trees")
    args = parser.parse_args()
    if args.gold_trees and args.corpus != "gum":
        parser.error("only GUM has gold trees")
    model = args.model or {"gum": "en_core_web_sm", "mmc": "zh_fast"}[args.corpus]
    if args.corpus == "gum":
        records = list(read_gum(EXTERNAL / "gum" / args.split))
    else:
        records = list(read_mmc(EXTERNAL / f"mmc/mmc_zh_corrected/{args.split}.chinese.v4_gold_conll"))
    if args.gold_trees:
        nlp = spacy.blank("en")
        docs = [with_gold_trees(nlp.vocab, record) for record in records]
    else:
        nlp = spacy_disc.load(model)
        docs = predicted(nlp, records)

    rows: dict[str, list[dict[str, Any]]] = {}
    for variant in VARIANTS:
        rows[variant] = [
            {
                "record": record,
                "place": place,
                "anaphoric": anaphoric,
                "right": right,
                "found": found.get(place, {}),
            }
            for record, utterances in zip(records, resolved(nlp, docs, variant), strict=True)
            for found in [pronouns_by_place(utterances)]
            for place, anaphoric, right in judge_chains(record["utterances"], utterances)
        ]
    outcomes = {name: [row["right"] for row in own if row["anaphoric"]] for name, own in rows.items()}
    results = {"model": None if args.gold_trees else Path(model).name, "variants": compared(outcomes)}
    results["default"] = _subsets(rows["default"], args.corpus)
    if args.corpus == "gum":
        results["LRC"] = _subsets(rows["LRC"], args.corpus)
        results["errors of LRC"] = _causes(make_resolver(nlp, VARIANTS["LRC"]), docs, records, rows["LRC"])
    save(f"{args.corpus}{'-gold' * args.gold_trees}-{args.split}", results)


if __name__ == "__main__":
    main()
