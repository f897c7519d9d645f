"""Label public conversations without a labeller, as further training data for the accurate pipeline.

Which pronoun stands in a slot comes from the text itself: spoken subjects are deleted, and a subtitle's
English side names the subject that its Chinese leaves out. A first model gives the rest where it is
sure, and its other slots are left out of the loss.
"""

import argparse
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import srsly
from spacy.language import Language

import spacy_disc
from rebuild.unlabelled import unlabelled_conversations
from spacy_disc.conversation import store
from spacy_disc.conversation.labels import UNKNOWN_PRONOUN
from spacy_disc.conversation.record import Conversation, Utterance
from spacy_disc.training.deletion import without_subjects
from spacy_disc.training.sources.msctd import read_english_msctd
from spacy_disc.training.splits import EXTERNAL

LIKELY, SURE = 0.05, 0.8
DELETION_RATE = 0.7
MAX_UTTERANCES = 16
SHARES = {"msctd": 0.4, "cped": 0.35, "lccc": 0.2, "diaasq": 0.05}  # of the characters
# An English subject: what would show that the Chinese says it, and its labels, the likeliest first.
SUBJECTS = {
    "i": ("我(?!们)", ["我"]),
    "we": ("我们|咱", ["我们"]),
    "you": ("[你您]", ["你", "你们"]),
    "he": ("他(?!们)", ["他"]),
    "she": ("她(?!们)", ["她"]),
    "they": ("[他她它]们", ["他们", "它们", "她们"]),
}
_RARER_PRONOUN = re.compile("[他她它们]")
_FORMULA = re.compile("thank you|you know|i 'm sorry|i mean|see you|(?:to|for|with|of|about|at) you")


def unsaid_labels(chinese: str, english: str) -> list[str]:
    """The labels that fit the one English subject which the Chinese lacks, or none."""
    words = _FORMULA.sub("", english).split()
    unsaid = [
        labels for word, (said, labels) in SUBJECTS.items() if word in words and not re.search(said, chinese)
    ]
    return unsaid[0] if len(unsaid) == 1 and "it" not in words else []


def keep_sure_labels(utterance: Utterance, english: str) -> None:
    slots = utterance["dropped"]
    best = max(slots, key=lambda slot: slot["score"], default=None)
    fitting = unsaid_labels(utterance["text"], english)
    for slot in slots:
        if fitting and slot is best and (len(slots) == 1 or slot["label"] in fitting):
            slot["label"] = slot["label"] if slot["label"] in fitting else fitting[0]
        elif slot["score"] < SURE:
            slot["label"] = UNKNOWN_PRONOUN


def richest(
    records: Sequence[Conversation], english: dict[str, list[str]], characters: float
) -> list[Conversation]:
    """Those that teach the most for their length."""

    def richness(record: Conversation) -> float:
        texts = [utterance["text"] for utterance in record["utterances"]]
        projected = sum(map(bool, map(unsaid_labels, texts, english.get(record["id"], ()))))
        return (len(_RARER_PRONOUN.findall("".join(texts))) + 4 * projected) / (40 + sum(map(len, texts)))

    chosen = []
    for record in sorted(records, key=richness, reverse=True):
        if characters <= 0:
            break
        chosen.append(record)
        characters -= sum(len(utterance["text"]) for utterance in record["utterances"])
    return chosen


def weakly_labelled(
    nlp: Language, corpus: Path, characters: int, shares: dict[str, float]
) -> Iterator[Conversation]:
    english, chance = dict(read_english_msctd(EXTERNAL / "msctd")), random.Random(0)
    records = unlabelled_conversations(corpus, balanced=False)
    for record in records:
        del record["utterances"][MAX_UTTERANCES:]
    for source, share in shares.items():
        own = [record for record in records if record["id"].startswith(source)]
        docs = (spacy_disc.make_doc(nlp, record) for record in richest(own, english, share * characters))
        for doc in nlp.pipe(docs, disable=["disc_resolver", "disc_inserter"]):
            lines = english.get(store.record_of(doc)["id"], [""] * MAX_UTTERANCES)
            for utterance, line in zip(store.utterances_of(doc), lines, strict=False):
                keep_sure_labels(utterance, line)
            yield {**without_subjects(doc, chance, DELETION_RATE), "split": "train"}  # type: ignore[typeddict-unknown-key]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("corpus", type=Path, help="its conversations are left out")
    parser.add_argument("output", type=Path)
    parser.add_argument("--characters", type=int, default=500_000)
    parser.add_argument("--source", choices=SHARES, help="only this one")
    args = parser.parse_args()
    nlp = spacy_disc.load(args.model, config={"components.disc_joint.threshold": LIKELY})
    records = list(
        weakly_labelled(nlp, args.corpus, args.characters, {args.source: 1} if args.source else SHARES)
    )
    args.output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_jsonl(args.output, records)


if __name__ == "__main__":
    main()
