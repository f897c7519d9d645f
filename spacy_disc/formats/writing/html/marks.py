"""An utterance cut into flat pieces, so that marks which overlap or nest still give well-formed markup."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from ....conversation.labels import ABSTRACT_PRONOUNS
from ....conversation.record import DroppedPronoun, SpokenPronoun, Utterance
from ....conversation.standalone import CopyEdit, Source
from .antecedents import Place


@dataclass
class Piece:
    """Text that was said, or with another `kind`, a word or label shown inside it."""

    text: str
    kind: Literal["said", "replaced", "written", "withheld", "abstract"] = "said"
    pronoun: DroppedPronoun | SpokenPronoun | None = None
    mentions: list[str] = field(default_factory=list)


def cut_text(utterance: Utterance, mentions: Iterable[Place]) -> list[list[Piece]]:
    """The pieces in reading order, in runs that belong to one pronoun or to none."""
    text = utterance["text"]
    edits = [edit for edit in utterance.get("edits", ()) if 0 <= edit["start"] <= edit["end"] <= len(text)]
    slots = {slot["offset"]: slot for slot in utterance.get("dropped", ())}
    spoken = utterance.get("pronouns", [])
    mentions = sorted(mentions)
    stretches = [(each["start"], each["end"]) for each in (*edits, *spoken)]
    stretches += [(place.start, place.end) for place in mentions]
    cuts = sorted({0, len(text), *slots}.union(*stretches))
    said = [Piece(text[start:end]) for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True)]

    def between(start: int, end: int) -> list[Piece]:
        return said[bisect_left(cuts, start) : bisect_left(cuts, end)]

    for place in mentions:
        for piece in between(place.start, place.end):
            piece.mentions.append(place.key)
    # Links cannot nest, so where two spoken pronouns overlap the shorter one has the text.
    for pronoun in sorted(spoken, key=lambda each: each["start"] - each["end"]):
        for piece in between(pronoun["start"], pronoun["end"]):
            piece.pronoun = pronoun
    inserted: dict[int, str] = defaultdict(str)
    replacements = {}
    for edit in edits:
        if replaced := between(edit["start"], edit["end"]):
            for piece in replaced:
                piece.kind = "replaced"
            replacements[edit["end"]] = Piece(edit["text"], "written", replaced[-1].pronoun)
        else:
            inserted[edit["start"]] += edit["text"]

    pieces = []
    for cut, piece in zip(cuts, said, strict=True):
        if cut in replacements:
            pieces.append(replacements[cut])
        if inserted.get(cut):
            pieces.append(Piece(inserted[cut], "written", slots.get(cut)))
        elif cut in slots:
            pieces.append(_slot_without_edit(slots[cut], "edits" in utterance))
        if piece.text:
            pieces.append(piece)
    return [list(run) for _, run in groupby(pieces, key=lambda piece: id(piece.pronoun))]


def cut_standalone(text: str, edits: Iterable[CopyEdit]) -> list[Source | str]:
    """What was said and what is copied in, in reading order."""
    pieces: list[Source | str] = []
    position = 0
    for edit in edits:
        pieces += [text[position : edit["start"]], *edit["sources"]]
        position = edit["end"]
    return [*pieces, text[position:]]


def _slot_without_edit(slot: DroppedPronoun, inserter_ran: bool) -> Piece:
    if slot["label"] in ABSTRACT_PRONOUNS:
        return Piece(slot["label"], "abstract", slot)
    return Piece(slot["label"], "withheld" if inserter_ran else "written", slot)
