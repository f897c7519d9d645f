"""On our corpus, from the text alone: antecedents of recovered pronouns, and the names that are written."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import spacy_disc
from spacy_disc.conversation.labels import CONCRETE_PRONOUNS, THIRD_PERSON
from spacy_disc.conversation.script import fold
from spacy_disc.training.splits import read_corpus

from .common import (
    BASELINE,
    CORPUS,
    VARIANTS,
    compared,
    make_resolver,
    most_recent_noun,
    predicted,
    resolved,
    save,
    share,
)
from .judging import Utterances, pronouns_by_place, same_entity, third_person


def judge_dropped(
    gold: Utterances, utterances: Utterances, found_as: Sequence[str] = THIRD_PERSON
) -> list[bool | None]:
    """For each labelled dropped third-person pronoun; None unless one of `found_as` is at its place."""
    found = pronouns_by_place(utterances)
    return [
        same_entity(found[place]["antecedent"], labelled["antecedent"], gold)
        if found.get(place, {}).get("label") in found_as
        else None
        for place, labelled in third_person(gold).items()
        if "label" in labelled
    ]


def _addressee(gold: Utterances, index: int) -> str | None:
    """The corpus labels none. It is the other of two speakers, or the nearest other up the labelled tree."""
    speaker, speakers = gold[index]["speaker"], {utterance["speaker"] for utterance in gold}
    if len(speakers) == 2:
        return (speakers - {speaker}).pop()
    head: int | None = index
    while head is not None and gold[head]["speaker"] == speaker:
        head = gold[head].get("head")
    return None if head is None else gold[head]["speaker"]


def judge_names(gold: Utterances, utterances: Utterances) -> Iterator[tuple[str, bool]]:
    """Each written name's kind, and whether it is right. A name at no labelled slot is wrong."""
    labels, found = pronouns_by_place(gold), pronouns_by_place(utterances)
    for index, utterance in enumerate(utterances):
        for edit in utterance["edits"]:
            place = (index, edit["start"], edit["end"])
            if fold(edit["text"]) in (*CONCRETE_PRONOUNS, "您"):
                continue
            antecedent, labelled = found[place]["antecedent"], labels.get(place, {})
            form = found[place].get("label") or fold(utterance["text"][place[1] : place[2]]).replace(
                "您", "你"
            )
            dropped = "label" in found[place]
            kind = ("recovered" if dropped else "spoken") + (
                " third person" if form[0] in THIRD_PERSON else " 我 and 你"
            )
            meant = labelled.get("label") if dropped else form
            if labelled.get("antecedent"):
                yield kind, same_entity(antecedent, labelled["antecedent"], gold)
            elif meant in ("我", "你"):
                name = utterance["speaker"] if meant == "我" else _addressee(gold, index)
                yield kind, name is not None and antecedent.get("speaker") == name
            elif dropped or form[0] in THIRD_PERSON:
                yield kind, False


def _names(nlp: Any, docs: list, golds: list[Utterances], resolver: Any) -> dict[str, Any]:
    inserter = nlp.create_pipe("disc_inserter", config={"names": True})
    by_kind = defaultdict(list)
    for doc, gold in zip(docs, golds, strict=True):
        for kind, right in judge_names(gold, spacy_disc.to_record(inserter(resolver(doc)))["utterances"]):
            by_kind[kind].append(right)
    # A spoken 我 is the speaker by definition, so counting those would flatter the figure.
    counted = [right for kind, rights in by_kind.items() if kind != "spoken 我 and 你" for right in rights]
    return {"all but spoken 我 and 你": share(counted)} | {
        kind: share(by_kind[kind]) for kind in sorted(by_kind)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="zh_fast")
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    args = parser.parse_args()
    nlp = spacy_disc.load(args.model)
    records = [
        each for each in read_corpus(CORPUS, args.split) if all("dropped" in u for u in each["utterances"])
    ]
    golds: list[Utterances] = [record["utterances"] for record in records]
    docs = predicted(nlp, records)

    relevant = [index for index, gold in enumerate(golds) if third_person(gold)]
    outcomes, by_source = {}, defaultdict(list)
    for variant in VARIANTS:
        outputs = resolved(nlp, [docs[index] for index in relevant], variant)
        judged = [
            (records[i], right)
            for i, output in zip(relevant, outputs, strict=True)
            for right in judge_dropped(golds[i], output)
        ]
        outcomes[variant] = [right for _, right in judged if right is not None]
    for record, right in judged:  # the last variant is the default
        if right is not None:
            by_source["real" if "source" in record else "written"].append(right)
    any_person = [
        right
        for index, output in zip(relevant, outputs, strict=True)
        for right in judge_dropped(golds[index], output, CONCRETE_PRONOUNS)
        if right is not None
    ]
    names = _names(nlp, docs, golds, make_resolver(nlp, {}))
    results = {
        "model": Path(args.model).name,
        "dropped third person found at the right place": share([right is not None for _, right in judged]),
        "their antecedents": compared(outcomes),
        "their antecedents, with those recovered as 我 or 你": share(any_person),
        "their antecedents by source": {source: share(rights) for source, rights in by_source.items()},
        "names written": names,
        f"names written, {BASELINE}": _names(
            nlp, docs, golds, make_resolver(nlp, VARIANTS[BASELINE], most_recent_noun)
        ),
    }
    save(f"ours-{args.split}-{Path(args.model).name}", results)


if __name__ == "__main__":
    main()
