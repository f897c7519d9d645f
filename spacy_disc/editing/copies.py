"""Which of the network's stand-alone edits may be written."""

import re
from collections.abc import Collection, Sequence

from ..conversation.record import Utterance, plain
from ..conversation.script import fold
from ..conversation.standalone import JOINERS, CopyEdit, Source
from .cues import is_sung
from .verbatim import Verbatim

# At the start of a cell or a line, such a phrase would read as a formula, as markup or as a speaker.
NOT_PLAIN_TEXT = re.compile(r"^[=+\-@＝＋－＠#>/*‐–—]|[:：] |[\t\n\r]")
_PARTICIPANT = re.compile("[我你您咱]")
_PAIRS = ("《》", "（）", "()", "“”", "「」", "【】", "[]")


def safe_copies(
    utterances: Sequence[Utterance],
    index: int,
    least: float,
    verbatim: Verbatim,
    placeholders: Collection[str],
) -> list[CopyEdit]:
    """`least` is the lowest score to take, and `placeholders` are the speakers' names that name nobody."""
    utterance = utterances[index]
    edits: list[CopyEdit] = []
    for edit in () if is_sung(utterance) else utterance.get("standalone_candidates", ()):
        phrases = [source for source in edit["sources"] if source["text"] not in JOINERS]
        said = fold(utterance["text"] + "\n".join(each["text"] for each in edits))
        if (
            edit.get("score", 1) >= least
            and verbatim.allows(edit["start"], edit["end"])
            and not NOT_PLAIN_TEXT.search(edit["text"])
            and all(edit["text"].count(pair[0]) == edit["text"].count(pair[1]) for pair in _PAIRS)
            and not all(fold(phrase["text"]) in said for phrase in phrases)
            and not any(fold(phrase["text"]) in placeholders for phrase in phrases)
            and not any(_changes_hands(phrase, utterances, index) for phrase in phrases)
        ):
            edits.append(_without_overlap(plain(edit), utterances, index))
    return edits


def _without_overlap(edit: CopyEdit, utterances: Sequence[Utterance], index: int) -> CopyEdit:
    """A phrase that was cut a character late would double it: 团建定 from 团建定在哪, before 定在西溪."""
    last, following = edit["sources"][-1], utterances[index]["text"][edit["end"] :][:2]
    if "utterance" not in last or len(last["text"]) <= 2 or len(following) < 2 or following.isascii():
        return edit
    if utterances[last["utterance"]]["text"].startswith(following, last["end"] - 1):
        last["text"], last["end"], edit["text"] = last["text"][:-1], last["end"] - 1, edit["text"][:-1]
    return edit


def _changes_hands(phrase: Source, utterances: Sequence[Utterance], index: int) -> bool:
    """我妈 is another woman in another mouth. A title stays what it is."""
    if "utterance" not in phrase or not _PARTICIPANT.match(phrase["text"]):
        return False
    source, speaker = utterances[phrase["utterance"]], utterances[index]["speaker"]
    is_title = source["text"][: phrase["start"]].endswith("《")
    return not is_title and (speaker is None or source["speaker"] != speaker)
