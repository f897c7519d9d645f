"""The paper's experiment on GUM or MMC: anaphoric third-person pronouns, with predicted parses."""

import argparse
from pathlib import Path
from typing import Any

import spacy_disc
from spacy_disc.training.datasets.gum import read_gum
from spacy_disc.training.datasets.mmc import read_mmc

from .common import EXTERNAL, VARIANTS, compared, predicted, resolved, save, share
from .judging import Place, Utterances, judge_chains, pronouns_by_place


def _has_noun_phrase(place: Place, gold: Utterances) -> bool:
    """Whether the entity's last mention that is no pronoun is a noun phrase, not a clause."""
    index, start, end = place
    entity = next(
        each["entity"] for each in gold[index]["mentions"] if (each["start"], each["end"]) == (start, end)
    )
    earlier = [
        mention
        for at, utterance in enumerate(gold[: index + 1])
        for mention in utterance["mentions"]
        if mention["entity"] == entity and not mention["pronoun"] and (at, mention["start"]) < (index, start)
    ]
    return not earlier or not earlier[-1].get("clause")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", choices=("gum", "mmc"))
    parser.add_argument("--split", choices=("train", "dev", "test"), default="test")
    parser.add_argument("--model", help="default: en_core_web_sm for GUM, zh_fast for MMC")
    args = parser.parse_args()
    model = args.model or {"gum": "en_core_web_sm", "mmc": "zh_fast"}[args.corpus]
    if args.corpus == "gum":
        records = list(read_gum(EXTERNAL / "gum" / args.split))
    else:
        records = list(read_mmc(EXTERNAL / f"mmc/mmc_zh_corrected/{args.split}.chinese.v4_gold_conll"))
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
    anaphoric_rows = [row for row in rows["default"] if row["anaphoric"]]
    subsets = {
        "score at least 0.8": [
            row for row in anaphoric_rows if row["found"].get("antecedent_score", 0) >= 0.8
        ]
    }
    subsets["not anaphoric, and null"] = [row for row in rows["default"] if not row["anaphoric"]]
    if args.corpus == "gum":
        subsets["without vlogs"] = [row for row in anaphoric_rows if "vlog" not in row["record"]["id"]]
        subsets["antecedent is no clause"] = [
            row for row in anaphoric_rows if _has_noun_phrase(row["place"], row["record"]["utterances"])
        ]
    default = {name: share([row["right"] for row in own]) for name, own in subsets.items()}
    save(
        f"{args.corpus}-{args.split}",
        {"model": Path(model).name, "variants": compared(outcomes), "default": default},
    )


if __name__ == "__main__":
    main()
