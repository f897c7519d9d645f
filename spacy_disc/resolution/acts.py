"""Dialogue acts: Initiation, Acknowledgement, their Combination, and No content."""

from collections.abc import Sequence

from ..conversation.labels import OTHER_SPEAKER_RELATIONS
from ..conversation.record import Act, Utterance
from .lang.language import Cues


def same_speaker(one: Utterance, other: Utterance) -> bool:
    """Lines with no speaker are taken for alternate turns."""
    return one["speaker"] is not None and one["speaker"] == other["speaker"]


class Acts:
    """Finds the acts of one conversation. `next` must be given its utterances in order."""

    def __init__(self, cues: Cues) -> None:
        self._cues = cues
        self._previous: Utterance | None = None  # the last utterance that said or acknowledged something

    def next(self, utterance: Utterance) -> Act:
        """The given act, else one from the utterance's words and its discourse relation."""
        previous = self._previous
        responds_to = previous if previous and not same_speaker(previous, utterance) else None
        act = utterance.get("given_act") or _act(utterance, responds_to, self._cues)
        if act != "N":
            self._previous = utterance
        return act


def find_acts(utterances: Sequence[Utterance], cues: Cues) -> list[Act]:
    return list(map(Acts(cues).next, utterances))


def _act(utterance: Utterance, responds_to: Utterance | None, cues: Cues) -> Act:
    text, relation = cues.plain(utterance["text"]), utterance.get("relation")
    words = cues.filler.sub("", text).strip()
    if cues.not_understood.fullmatch(words) or not words:
        return "N"
    rest = cues.acknowledgement.sub("", words, count=1).strip()
    if not rest or relation == "understanding":
        # After one's own words, "okay" only marks that more is coming.
        return "A" if responds_to or relation in OTHER_SPEAKER_RELATIONS else "N"
    if relation is not None:
        return "C" if relation in OTHER_SPEAKER_RELATIONS else "I"
    if responds_to is None or cues.is_question(utterance["text"]):
        return "I"
    return "C" if cues.is_question(responds_to["text"]) or cues.reply.match(words) else "I"
