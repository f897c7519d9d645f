"""disc_inserter: writes the recovered pronouns, their names or the stand-alone form into each utterance."""

from collections import Counter
from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.errors import InputError
from ..conversation.extensions import register_extensions
from ..conversation.labels import ABSTRACT_PRONOUNS, CONCRETE_PRONOUNS
from ..conversation.record import DroppedPronoun, Edit, Utterance, apply_edits
from ..conversation.script import fold, to_traditional, traditional_lead
from ..editing.commands import is_subject_of_command
from ..editing.copies import safe_copies
from ..editing.cues import is_run_on, is_sung
from ..editing.marks import has_marked_word
from ..editing.verbatim import VerbatimFinder
from ..resolution.lang import LANGUAGES
from ..resolution.naming import Namer
from ..resolution.participants import is_placeholder
from ..resolution.syntax import Sentence, sentences_by_utterance

# Chosen on dev, the second as the lowest that leaves 92% of the complete follow-ups alone.
# A name also replaces a pronoun that was clear enough, so a wrong one costs more.
NAME_CERTAINTY, PHRASE_CERTAINTY = 0.8, 0.3


class Habits:
    """How the conversation is written, as far as it has been observed."""

    def __init__(self) -> None:
        self.placeholders: set[str] = set()  # speakers such as SPEAKER_00, folded
        self.verbatim = VerbatimFinder()
        self._traditional_lead = 0
        self._politeness: Counter[str | None] = Counter()

    def observe(self, utterance: Utterance) -> None:
        """Count one more utterance towards the script, the speakers' use of 您, and what stays verbatim."""
        self.verbatim.observe(utterance)
        self._traditional_lead += traditional_lead(utterance["text"])
        if speaker := utterance["speaker"]:
            if speaker not in self._politeness and is_placeholder(speaker):
                self.placeholders.add(fold(speaker))
            self._politeness[speaker] += _politeness(utterance["text"])

    def spell(self, label: str, utterance: Utterance) -> str:
        """The pronoun as this speaker would write it here: 您 for 你, or in traditional script."""
        if label == "你" and (
            self._politeness[utterance["speaker"]] > 0 or _politeness(utterance["text"]) > 0
        ):
            return "您"
        return to_traditional(label) if self._traditional_lead > 0 else label


class Inserter:
    """Writes the labels into each utterance's `restored` text. `make_inserter` describes the settings."""

    def __init__(
        self,
        language: str,
        threshold: float,
        labels: Sequence[str],
        brackets: Sequence[str],
        names: bool,
        standalone: bool,
        certainty: float | None,
        commands: bool,
    ) -> None:
        if certainty is not None and not 0 <= certainty <= 1:
            raise ValueError(f"disc_inserter's certainty is a probability, so it cannot be {certainty}")
        if names and standalone:
            raise ValueError("disc_inserter writes names or stand-alone forms, not both")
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
        self.standalone = standalone
        self.commands = commands
        self._name_certainty = NAME_CERTAINTY if certainty is None else certainty
        self._phrase_certainty = PHRASE_CERTAINTY if certainty is None else certainty
        # Names are those that disc_resolver found, so only its languages have any.
        self._language = LANGUAGES.get(language)

    def __call__(self, doc: Doc) -> Doc:
        """Set each utterance's `restored` and `edits`, and its `standalone` where it has candidates.

        doc (Doc): A labelled conversation. Its own text is not changed.
        RETURNS (Doc): The same Doc.
        """
        utterances, habits = store.utterances_of(doc), Habits()
        for utterance in utterances:
            habits.observe(utterance)
        parses = sentences_by_utterance(doc)
        for index in range(len(utterances)):
            self.restore(utterances, index, habits, next(parses) if self.names else [])
        return doc

    def restore(
        self, utterances: Sequence[Utterance], index: int, habits: Habits, sentences: list[Sentence]
    ) -> None:
        """Do the same for one utterance, in place.

        utterances (Sequence[Utterance]): The conversation, at least as far as that utterance.
        index (int): The utterance's place in it.
        habits (Habits): Has observed the conversation, that utterance included.
        sentences (list[Sentence]): The utterance's parse. It is read only with `names`.
        """
        utterance = utterances[index]
        copies = self._set_standalone(utterances, index, habits)
        edits = copies if self.standalone else self._edits(utterances, index, habits, sentences)
        edits.sort(key=lambda edit: (edit["start"], edit["end"]))
        utterance["restored"] = apply_edits(utterance["text"], edits)
        utterance["edits"] = edits

    def _set_standalone(self, utterances: Sequence[Utterance], index: int, habits: Habits) -> list[Edit]:
        """Returns its edits as `restored` would have them."""
        utterance, text = utterances[index], utterances[index]["text"]
        if "standalone_candidates" not in utterance:
            if self.standalone:
                raise InputError(
                    "this pipeline gives no stand-alone forms: its model needs standalone = true"
                )
            return []
        copies = []
        if any(each.get("score", 1) >= self._phrase_certainty for each in utterance["standalone_candidates"]):
            verbatim = habits.verbatim.find(index, text)
            copies = safe_copies(utterances, index, self._phrase_certainty, verbatim, habits.placeholders)
        utterance["standalone"] = {"text": apply_edits(text, copies), "edits": copies}
        opening, closing = self.brackets or ("", "")
        return [
            Edit(start=each["start"], end=each["end"], text=opening + each["text"] + closing)
            for each in copies
        ]

    def _edits(
        self, utterances: Sequence[Utterance], index: int, habits: Habits, sentences: list[Sentence]
    ) -> list[Edit]:
        utterance, text = utterances[index], utterances[index]["text"]
        opening, closing = self.brackets or ("", "")
        # A label that came with the input has no score, and is taken as certain.
        slots = [
            slot
            for slot in utterance.get("dropped", ())
            if slot["label"] in self.labels and slot.get("score", 1) >= self.threshold
        ]
        if is_sung(utterance) or not (slots or self.names and utterance.get("pronouns")):
            return []
        if has_marked_word(utterances, index, self.brackets, habits.verbatim.names if self.names else None):
            return []
        verbatim = habits.verbatim.find(index, text)
        slots = [
            slot
            for slot in slots
            if verbatim.allows(slot["offset"], slot["offset"])
            and not is_run_on(utterance, slot["offset"])
            and not _is_there_already(slot, text)
            and (self.commands or not is_subject_of_command(slot, text))
        ]
        edits: list[Edit] = []
        if self.names and self._language:
            namer = Namer(utterances, self._language, habits.placeholders, self._name_certainty)
            edits += namer.edits(index, slots, sentences, verbatim, (opening, closing))
        named = {edit["start"] for edit in edits if edit["start"] == edit["end"]}
        for slot in slots:
            if slot["offset"] not in named:
                word = opening + habits.spell(slot["label"], utterance) + closing
                edits.append(Edit(start=slot["offset"], end=slot["offset"], text=word))
        return edits


def _is_there_already(slot: DroppedPronoun, text: str) -> bool:
    """The word, or the name that would be written for it, stands beside the slot."""
    offset, antecedent = slot["offset"], slot.get("antecedent")
    for word in (slot["label"], fold(antecedent["text"])) if antecedent else (slot["label"],):
        beside = text[max(offset - len(word), 0) : offset], text[offset : offset + len(word)]
        if word in (fold(each).replace("您", "你") for each in beside):
            return True
    return False


def _politeness(text: str) -> int:
    # 你们 and 你好 are said by people who otherwise say 您.
    return text.count("您") - text.count("你") + sum(map(text.count, ("你们", "你們", "你好", "迷你")))


@Language.factory(
    "disc_inserter",
    requires=["doc._.dropped_pronouns"],
    assigns=["doc._.restored_text", "span._.restored", "span._.standalone"],
    default_config={
        "threshold": 0.6,
        "labels": list(CONCRETE_PRONOUNS),
        "brackets": "",
        "names": False,
        "standalone": False,
        "certainty": None,
        "commands": True,
    },
)
def make_inserter(
    nlp: Language,
    name: str,
    threshold: float,
    labels: list[str],
    brackets: str | list[str],
    names: bool,
    standalone: bool,
    certainty: float | None,
    commands: bool,
) -> Inserter:
    """Create disc_inserter, which writes the restored text. It goes last.

    It leaves code, addresses, quotations, names and lyrics as they are.

    nlp (Language): The pipeline.
    name (str): The component's name in it.
    threshold (float): The least score of a pronoun that is written. One with no score counts as certain.
    labels (list[str]): Which pronouns are written. An abstract label is an error.
    brackets (str | list[str]): Two characters or two strings to put around each word, or "" for none.
    names (bool): Write whom a pronoun stands for, where that is known.
    standalone (bool): Make `restored` the stand-alone form, with no pronouns added. Not with `names`.
    certainty (float | None): The least score of a name or a copied phrase. None is 0.8 for names and 0.3
        for phrases.
    commands (bool): False writes no 你 or 你们 as the subject of a command.
    RETURNS (Inserter): The component.
    """
    register_extensions()
    return Inserter(nlp.lang or "", threshold, labels, brackets, names, standalone, certainty, commands)
