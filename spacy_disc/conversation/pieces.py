"""The conversation of a Doc that was cut out of another, or joined from several."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from . import standalone
from .errors import InputError
from .record import LINK_KEYS, apply_edits, drop_keys
from .thread_labels import renumber_threads

MISFIT = (
    "this Doc's text is not that of the conversation in its user_data: join only Docs that hold whole "
    "utterances, or make a new Doc with spacy_disc.make_doc"
)


class Part(NamedTuple):
    """A record whose own text would begin at `offset` in the Doc. It may reach beyond either end."""

    offset: int
    record: Mapping[str, Any]
    starts: Sequence[int]


class _Piece(NamedTuple):
    """The characters from `first` to `last` of a part's utterance, which begin at `start` in the Doc."""

    start: int
    first: int
    last: int
    part: int
    utterance: int


def fits_whole(text: str, part: Part) -> bool:
    """Whether `text` holds each of the part's utterances at its start, and nothing visible after them."""
    pairs = list(zip(part.starts, part.record["utterances"], strict=True))
    end = pairs[-1][0] + len(pairs[-1][1]["text"]) if pairs else 0
    spoken = all(text.startswith(utterance["text"], start) for start, utterance in pairs)
    return part.offset == 0 and spoken and not (pairs and _visible(text[end:]))


def pieced_together(text: str, parts: Sequence[Part]) -> tuple[list[dict[str, Any]], list[int]]:
    """The utterances that `text` holds, changed in place, and their starts. Labels that point outside go."""
    pieces = sorted(piece for number, part in enumerate(parts) for piece in _pieces_in(text, number, part))
    utterances = [parts[piece.part].record["utterances"][piece.utterance] for piece in pieces]
    _check_coverage(text, pieces, utterances, parts)
    places: list[dict[int, tuple[int, _Piece]]] = [{} for _ in parts]
    for index, piece in enumerate(pieces):
        places[piece.part][piece.utterance] = index, piece
    first_entity = 0
    for own in places:
        mover = _Mover(own, first_entity)
        for index, piece in own.values():
            mover.move(utterances[index], piece)
        first_entity = mover.next_entity
    renumber_threads(utterances)
    return utterances, [piece.start for piece in pieces]


def taken_out(chosen: Mapping[int, Any]) -> list[Any]:
    """Whole utterances by their old indices, changed in place to be a conversation of their own."""
    places = {
        old: (new, _Piece(0, 0, len(utterance["text"]), 0, old))
        for new, (old, utterance) in enumerate(chosen.items())
    }
    mover, utterances = _Mover(places, 0), list(chosen.values())
    for index, piece in places.values():
        mover.move(utterances[index], piece)
    renumber_threads(utterances)
    return utterances


def _pieces_in(text: str, number: int, part: Part) -> Iterator[_Piece]:
    begin = max(bisect_left(part.starts, -part.offset) - 1, 0)
    for index in range(begin, bisect_right(part.starts, len(text) - part.offset)):
        start, said = part.offset + part.starts[index], part.record["utterances"][index]["text"]
        first, last = max(-start, 0), min(len(text) - start, len(said))
        if (first < last or not said and start >= 0) and text.startswith(said[first:last], start + first):
            yield _Piece(start + first, first, last, number, index)


def _check_coverage(
    text: str, pieces: Sequence[_Piece], utterances: Sequence[Mapping[str, Any]], parts: Sequence[Part]
) -> None:
    """What lies between the utterances must be speakers' names, or speech would be passed over."""
    end = 0
    for piece, utterance in zip(pieces, utterances, strict=True):
        if piece.start < end or not _is_prefix(text[end : piece.start], utterance):
            raise InputError(MISFIT)
        end = piece.start + piece.last - piece.first
    following = (
        utterance
        for part in parts
        for utterance in part.record["utterances"][bisect_left(part.starts, end - part.offset) :][:2]
    )
    if _visible(text[end:]) and not any(_is_prefix(text[end:], utterance) for utterance in following):
        raise InputError(MISFIT)


def _is_prefix(gap: str, utterance: Mapping[str, Any]) -> bool:
    """A cut may have left any part of `speaker: `."""
    return _visible(gap).rstrip(":：") in _visible(utterance["speaker"] or "")


def _visible(text: str) -> str:
    return "".join(text.replace("\ufeff", "").split())


class _Mover:
    """Rewrites the indices, offsets and entity ids of one part."""

    def __init__(self, places: Mapping[int, tuple[int, _Piece]], first_entity: int) -> None:
        self._places, self._kept = places, list(places)
        self._first_entity = self.next_entity = first_entity

    def move(self, utterance: Any, piece: _Piece) -> None:
        for key, along in (("head", LINK_KEYS), ("reply_to", ("reply_to",))):
            if utterance.get(key) in self._places:
                utterance[key] = self._places[utterance[key]][0]
            elif utterance.get(key) is not None:
                drop_keys(utterance, along)
        for segment in filter(None, map(utterance.get, ("qud", "given_qud"))):
            segment["end"] = self._places[self._kept[bisect_right(self._kept, segment["end"]) - 1]][0]
        is_whole = piece.last - piece.first == len(utterance["text"])
        if label := standalone.standalone_of(utterance):
            sources = (source for edit in label["edits"] for source in edit["sources"])
            if not is_whole or not all(map(self._move_phrase, sources)):
                del utterance[standalone.KEY]
        if "standalone_candidates" in utterance:
            utterance["standalone_candidates"] = [
                edit
                for edit in utterance["standalone_candidates"]
                if is_whole and all(map(self._move_phrase, edit["sources"]))
            ]
        if not is_whole:
            _clip(utterance, piece.first, piece.last)
        for pronoun in (*utterance.get("dropped", ()), *utterance.get("pronouns", ())):
            if pronoun.get("antecedent") and not self._move_phrase(pronoun["antecedent"]):
                drop_keys(pronoun, ("antecedent", "antecedent_score"))
            if "candidates" in pronoun:
                pronoun["candidates"] = [
                    each
                    for each in pronoun["candidates"]
                    if not each["antecedent"] or self._move_phrase(each["antecedent"])
                ]

    def _move_phrase(self, phrase: Any) -> bool:
        """An antecedent or a source. False if the Doc does not hold it."""
        if "entity" in phrase:
            phrase["entity"] += self._first_entity
            self.next_entity = max(self.next_entity, phrase["entity"] + 1)
        if "utterance" in phrase:
            if phrase["utterance"] not in self._places:
                return False
            phrase["utterance"], piece = self._places[phrase["utterance"]]
            for key in {"start", "end"} & set(phrase):
                if not piece.first <= phrase[key] <= piece.last:
                    return False
                phrase[key] -= piece.first
        return all(map(self._move_phrase, phrase.get("parts", ())))


def _clip(utterance: dict[str, Any], first: int, last: int) -> None:
    # A slot at the cut goes with the word after it.
    slot_limit = last + (last == len(utterance["text"]))
    utterance["text"] = utterance["text"][first:last]
    span = ("start", "end")
    for key, edges in (("dropped", ("offset",)), ("pronouns", span), ("edits", span)):
        if key in utterance:
            utterance[key] = [
                {**label, **{edge: label[edge] - first for edge in edges}}
                for label in utterance[key]
                if first <= label[edges[0]] < slot_limit and label[edges[-1]] <= last
            ]
    if utterance.pop("restored", None) is not None and "edits" in utterance:
        utterance["restored"] = apply_edits(utterance["text"], utterance["edits"])
