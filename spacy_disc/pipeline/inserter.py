"""disc_inserter: writes the recovered pronouns into each utterance's restored text."""

from collections import Counter
from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.extensions import register_extensions
from ..conversation.labels import ABSTRACT_PRONOUNS, CONCRETE_PRONOUNS
from ..conversation.record import Edit, Utterance, apply_edits
from ..conversation.script import to_traditional, traditional_lead


class Inserter:
    def __init__(self, threshold: float, labels: Sequence[str], brackets: Sequence[str], names: bool) -> None:
        if not 0 <= threshold <= 1:
            raise ValueError(f"disc_inserter's threshold is a probability, so it cannot be {threshold}")
        if abstract := [label for label in labels if label in ABSTRACT_PRONOUNS]:
            raise ValueError(f"disc_inserter cannot write {abstract[0]}: an abstract label has no word")
        if len(brackets) not in (0, 2):
            raise ValueError(f'disc_inserter takes two brackets, such as "[]", or none; not {brackets!r}')
        self.threshold = threshold
        self.labels = tuple(labels)
        self.brackets = tuple(brackets)
        self.names = names

    def __call__(self, doc: Doc) -> Doc:
        utterances = store.utterances_of(doc)
        traditional = sum(traditional_lead(utterance["text"]) for utterance in utterances) > 0
        polite_speakers = _polite_speakers(utterances)
        opening, closing = self.brackets or ("", "")
        for utterance in utterances:
            polite = utterance["speaker"] in polite_speakers or _politeness(utterance["text"]) > 0
            edits = []
            for slot in sorted(utterance.get("dropped", ()), key=lambda slot: slot["offset"]):
                # A label that came with the input has no score, and is taken as certain.
                if slot["label"] in self.labels and slot.get("score", 1) >= self.threshold:
                    word = "您" if polite and slot["label"] == "你" else slot["label"]
                    word = to_traditional(word) if traditional else word
                    edits.append(
                        Edit(start=slot["offset"], end=slot["offset"], text=opening + word + closing)
                    )
            utterance["restored"] = apply_edits(utterance["text"], edits)
            utterance["edits"] = edits
        return doc


def _politeness(text: str) -> int:
    # 你们 and 你好 are said by people who otherwise say 您.
    return text.count("您") - text.count("你") + sum(map(text.count, ("你们", "你們", "你好", "迷你")))


def _polite_speakers(utterances: Sequence[Utterance]) -> set[str]:
    balance: Counter[str] = Counter()
    for utterance in utterances:
        if utterance["speaker"]:
            balance[utterance["speaker"]] += _politeness(utterance["text"])
    return {speaker for speaker, lead in balance.items() if lead > 0}


@Language.factory(
    "disc_inserter",
    requires=["doc._.dropped_pronouns"],
    assigns=["doc._.restored_text", "span._.restored"],
    default_config={"threshold": 0.6, "labels": list(CONCRETE_PRONOUNS), "brackets": "", "names": False},
)
def make_inserter(
    nlp: Language, name: str, threshold: float, labels: list[str], brackets: str | list[str], names: bool
) -> Inserter:
    register_extensions()
    return Inserter(threshold, labels, brackets, names)
