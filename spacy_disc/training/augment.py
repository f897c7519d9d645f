"""The same labelled conversation as other sources give it: no speakers, no punctuation, other script."""

import re
import unicodedata
from itertools import accumulate

from ..conversation.record import RESTORED_KEYS, Conversation, Utterance, apply_edits, drop_keys, plain
from ..conversation.script import to_traditional
from ..conversation.standalone import Source, standalone_of

_INSIDE_A_WORD = re.compile(r"[A-Za-z0-9].[A-Za-z0-9]")


def without_speakers(record: Conversation) -> Conversation:
    """A copy in which each speaker is None. The labels stay as they are."""
    copy: Conversation = plain(record)
    for utterance in copy["utterances"]:
        utterance["speaker"] = None
    return copy


def in_traditional_script(record: Conversation) -> Conversation:
    """A copy with its texts, speakers and stand-alone forms converted. No offset moves."""
    copy: Conversation = plain(record)
    for utterance in copy["utterances"]:
        utterance["text"] = to_traditional(utterance["text"])
        utterance["speaker"] = utterance.get("speaker") and to_traditional(utterance["speaker"] or "")
        if label := standalone_of(utterance):
            for edit in label["edits"]:
                for source in edit["sources"]:
                    _convert_source(source, copy["utterances"])
                edit["text"] = "".join(source["text"] for source in edit["sources"])
            label["text"] = apply_edits(utterance["text"], label["edits"])
    return copy


def _convert_source(source: Source, converted: list[Utterance]) -> None:
    if "speaker" in source:
        source["text"] = source["speaker"] = to_traditional(source["speaker"])
    elif "utterance" in source:
        source["text"] = converted[source["utterance"]]["text"][source["start"] : source["end"]]


def without_punctuation(record: Conversation, replacement: str = "") -> Conversation:
    """Links and dropped pronouns are kept. Antecedents, spoken pronouns and stand-alone forms are not."""
    copy: Conversation = plain(record)
    for utterance in copy["utterances"]:
        text = utterance["text"]
        pieces = ["" if _is_punctuation(text, at) else character for at, character in enumerate(text)]
        last = max((at for at, piece in enumerate(pieces) if piece), default=0)
        pieces = [
            piece or (replacement if 0 < at < last and pieces[at - 1].strip() else "")
            for at, piece in enumerate(pieces)
        ]
        moved = [0, *accumulate(map(len, pieces))]
        utterance["text"] = "".join(pieces)
        drop_keys(utterance, ("pronouns", "standalone", *RESTORED_KEYS))
        if "dropped" in utterance:
            # Where a dropped object and the next clause's subject now meet, the subject stays.
            labels = {moved[slot["offset"]]: slot["label"] for slot in utterance["dropped"]}
            utterance["dropped"] = [{"offset": offset, "label": label} for offset, label in labels.items()]
    return copy


def _is_punctuation(text: str, at: int) -> bool:
    is_mark = unicodedata.category(text[at])[0] == "P" and text[at] not in "@%[]"
    return is_mark and not (at and text[at] in ".:-" and _INSIDE_A_WORD.match(text, at - 1))
