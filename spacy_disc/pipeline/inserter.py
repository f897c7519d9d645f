"""disc_inserter: writes the recovered pronouns, or their names, into each utterance's restored text."""

from collections import Counter
from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.extensions import register_extensions
from ..conversation.labels import ABSTRACT_PRONOUNS, CONCRETE_PRONOUNS
from ..conversation.record import Edit, Utterance, apply_edits
from ..conversation.script import to_traditional, traditional_lead
from ..resolution.lang import LANGUAGES
from ..resolution.naming import Namer
from ..resolution.syntax import sentences_by_utterance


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
        # Names are those that disc_resolver found, so only its languages have any.
        namer = Namer(utterances, LANGUAGES[doc.lang_]) if self.names and doc.lang_ in LANGUAGES else None
        parses = sentences_by_utterance(doc)
        for index, utterance in enumerate(utterances):
            polite = utterance["speaker"] in polite_speakers or _politeness(utterance["text"]) > 0
            # A label that came with the input has no score, and is taken as certain.
            slots = [
                slot
                for slot in utterance.get("dropped", ())
                if slot["label"] in self.labels and slot.get("score", 1) >= self.threshold
            ]
            edits = list(namer.edits(index, slots, next(parses), (opening, closing))) if namer else []
            named = {edit["start"] for edit in edits if edit["start"] == edit["end"]}
            for slot in slots:
                if slot["offset"] not in named:
                    word = "您" if polite and slot["label"] == "你" else slot["label"]
                    word = to_traditional(word) if traditional else word
                    edits.append(
                        Edit(start=slot["offset"], end=slot["offset"], text=opening + word + closing)
                    )
            edits.sort(key=lambda edit: (edit["start"], edit["end"]))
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
