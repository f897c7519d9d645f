"""Names in place of pronouns, so that an utterance can be read alone."""

import re
from collections.abc import Iterator, Sequence

from ..conversation.record import Antecedent, DroppedPronoun, Edit, SpokenPronoun, Utterance, apply_edits
from ..conversation.script import fold
from ..editing.copies import NOT_PLAIN_TEXT
from ..editing.verbatim import Verbatim
from .lang.language import Language
from .participants import is_placeholder
from .syntax import Sentence

_SURE_LABEL = 0.85  # the least score of a recovered pronoun
_LONGEST = 40  # bytes of UTF-8: about 13 Chinese characters or 7 English words
_POINTING = re.compile(r"this|that|these|those|here|there|[这那][个些里儿边]?")
_LABEL = re.compile(r"(?:说话人|发言人|用户)\d+|[a-z][a-z\d_]+")
_NOT_IN_A_NAME = re.compile(NOT_PLAIN_TEXT.pattern + '|[;:：`"]')


class Namer:
    """Makes the inserter's edits for `names`, from the antecedents that score at least `certainty`."""

    def __init__(
        self, utterances: Sequence[Utterance], language: Language, placeholders: set[str], certainty: float
    ) -> None:
        self._certainty = certainty  # the least score of an antecedent
        self._utterances, self._language, self._placeholders = utterances, language, placeholders

    def edits(
        self,
        index: int,
        slots: Sequence[DroppedPronoun],
        sentences: list[Sentence],
        verbatim: Verbatim,
        brackets: tuple[str, str],
    ) -> Iterator[Edit]:
        """For those of `slots`, and of the utterance's spoken pronouns, that can be named."""
        utterance, written = self._utterances[index], set()
        text, before = utterance["text"], self._utterances[index - 1]["text"] if index else ""
        unnamed = {at for span in self._language.unnamed(fold(text), fold(before)) for at in range(*span)}
        if any(brackets) and not utterance["speaker"]:  # a line that opens with [林晓] is read as hers
            unnamed.update(line.end() for line in re.finditer(r"^[^\w\n]*", text, re.MULTILINE))
        offsets = {slot["offset"] for slot in slots}
        words = {word.start: word for sentence in sentences for word in sentence}
        pronouns: list[tuple[int, int, str, float, DroppedPronoun | SpokenPronoun]] = [
            (slot["offset"], slot["offset"], slot["label"], slot.get("score", 1), slot) for slot in slots
        ]
        for spoken in utterance.get("pronouns", ()):
            start, end = spoken["start"], spoken["end"]
            pronouns.append((start, end, fold(text[start:end]), 1, spoken))
        for start, end, form, score, pronoun in sorted(pronouns, key=lambda each: each[:2]):
            antecedent, person = pronoun.get("antecedent"), self._language.person_of(form)
            if (
                not antecedent
                or not person
                or start in unnamed
                or score < _SURE_LABEL
                or pronoun.get("antecedent_score", 1) < self._certainty
            ):
                continue
            # After its name, a third-person pronoun is clear, and a second name would read as someone else.
            entity = antecedent.get("entity", antecedent["text"])
            if person == 3 and (antecedent.get("utterance") == index or entity in written):
                continue
            name = self._name(antecedent, utterance["speaker"])
            if not name or _NOT_IN_A_NAME.search(name):
                continue
            word = words.get(start) if start < end else None
            edits = self._language.fit_name(Edit(start=start, end=end, text=name), text, word)
            if edits and all(
                verbatim.allows(each["start"], each["end"])
                and offsets.isdisjoint(range(each["start"] + 1, each["end"]))
                for each in edits
            ):
                written.add(entity)
                edits[0]["text"] = edits[0]["text"].join(brackets)
                yield from edits

    def _name(self, antecedent: Antecedent, speaker: str | None) -> str | None:
        text, folded = antecedent["text"], fold(antecedent["text"])
        if "utterance" not in antecedent:
            parts = antecedent.get("parts") or [antecedent]
            return None if any(is_placeholder(part["text"]) for part in parts) else text
        source = self._utterances[antecedent["utterance"]]
        is_pronoun = self._language.person_of(folded) or _POINTING.fullmatch(folded)
        holds_placeholder = self._placeholders.intersection([folded, *_LABEL.findall(folded)])
        if is_pronoun or holds_placeholder or len(text.encode()) > _LONGEST:
            return None
        # 我妈 is another woman in another mouth, so a pronoun inside the phrase is named too.
        edits, offset = [], antecedent["start"]
        for inner in source.get("pronouns", ()):
            start, end = inner["start"] - offset, inner["end"] - offset
            if start < 0 or end > len(text) or not (person := self._language.person_of(folded[start:end])):
                continue
            owner = inner.get("antecedent") if inner.get("antecedent_score", 1) >= self._certainty else None
            if owner and "speaker" in owner and not is_placeholder(owner["text"]):
                edits += self._language.fit_name(Edit(start=start, end=end, text=owner["text"]), text, None)
            elif person == 3 or source["speaker"] != speaker or speaker is None:
                return None
        return apply_edits(text, edits)
