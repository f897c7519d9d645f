"""The conversation record: what readers yield, writers take and training reads (docs/formats.md)."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NotRequired, cast

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from .errors import InputError
from .labels import ROOT
from .standalone import CopyEdit, Standalone, find_edit_fault, standalone_of
from .thread_labels import thread_label_keys

FORMAT_VERSION = 1

Act = Literal["I", "A", "C", "N"]


class Antecedent(TypedDict):
    """What a pronoun stands for: a stretch of an utterance, a speaker, or several `parts`."""

    text: str
    entity: NotRequired[int]
    utterance: NotRequired[int]
    start: NotRequired[int]
    end: NotRequired[int]
    speaker: NotRequired[str]
    parts: NotRequired[list["Antecedent"]]


class Candidate(TypedDict):
    """What the network's pointer would choose for a pronoun, and how likely that is."""

    antecedent: Antecedent | None
    score: float


class DroppedPronoun(TypedDict):
    """A pronoun that was left out before the character at `offset` in its utterance's text."""

    offset: int
    label: str
    score: NotRequired[float]
    antecedent: NotRequired[Antecedent | None]
    antecedent_score: NotRequired[float]
    candidates: NotRequired[list[Candidate]]


class SpokenPronoun(TypedDict):
    """A pronoun that stands in its utterance's text, from the character `start` up to `end`."""

    start: int
    end: int
    antecedent: NotRequired[Antecedent | None]
    antecedent_score: NotRequired[float]
    candidates: NotRequired[list[Candidate]]


class Edit(TypedDict):
    """Puts `text` in place of the characters from `start` up to `end`. Where they are equal, it inserts."""

    start: int
    end: int
    text: str


class QudSegment(TypedDict):
    """Kept by the utterance that opens it. `end` is the index of its last utterance."""

    end: int
    type: str


class Utterance(TypedDict):
    """One message and its labels. `head` and `reply_to` are indices in the conversation."""

    text: str
    speaker: NotRequired[str | None]
    reply_to: NotRequired[int | None]
    given_act: NotRequired[Act]
    given_qud: NotRequired[QudSegment]
    head: NotRequired[int | None]
    relation: NotRequired[str]
    head_score: NotRequired[float]
    dropped: NotRequired[list[DroppedPronoun]]
    pronouns: NotRequired[list[SpokenPronoun]]
    grounding_act: NotRequired[Act]
    qud: NotRequired[QudSegment]
    restored: NotRequired[str]
    edits: NotRequired[list[Edit]]
    sung: NotRequired[Any]  # this and the next come from subtitles; see editing/cues.py
    mid_sentence: NotRequired[Any]
    standalone: NotRequired[Any]  # read it with `standalone_of`
    standalone_candidates: NotRequired[list[CopyEdit]]
    thread: NotRequired[Any]  # these four may be the user's own: see thread_labels.py
    thread_score: NotRequired[Any]
    addressees: NotRequired[Any]
    addressee_score: NotRequired[Any]


class Conversation(TypedDict):
    """One line of JSON Lines as a dict. A missing key means "not labelled"; unknown keys pass through.

    utterances (list[Utterance]): In order. Each has `text`, and may have `speaker`, `reply_to` and labels.
    version (int): Of the format. It may be left out.
    id (Any): The conversation's name, if it has one.
    """

    utterances: list[Utterance]
    version: NotRequired[int]
    id: NotRequired[Any]


LINK_KEYS = ("head", "relation", "head_score")
RESTORED_KEYS = ("restored", "edits")
LABEL_KEYS = (
    *LINK_KEYS,
    "dropped",
    "pronouns",
    "standalone_candidates",
    "grounding_act",
    "qud",
    *RESTORED_KEYS,
)

_SCALARS = (str, int, float)
_SCHEMA = TypeAdapter(Conversation)
_STANDALONE_SCHEMA = TypeAdapter(Standalone)


def checked(record: Any) -> Conversation:
    """A copy of `record` with `version` and `speaker` filled in, or an InputError that says what is wrong."""
    if not isinstance(record, Mapping):
        raise InputError('a conversation must be an object with "utterances"')
    copy = {"version": FORMAT_VERSION, **plain(record)}
    if copy["version"] != FORMAT_VERSION:
        raise InputError(f"format version {copy['version']!r} is unknown; a newer spacy-disc may read it")
    _validate(_SCHEMA, copy)
    copy["utterances"] = [{"speaker": None, **utterance} for utterance in copy["utterances"]]
    for index, utterance in enumerate(copy["utterances"]):
        if fault := _find_fault(utterance, index, len(copy["utterances"])):
            raise InputError(f"utterances.{index}: {fault}")
        _check_standalone(copy["utterances"], index)
    _check_given_segments(copy["utterances"])
    return cast(Conversation, copy)


def _validate(schema: TypeAdapter[Any], value: Any, *path: object) -> None:
    try:
        schema.validate_python(value, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join(map(str, (*path, *first['loc'])))}: {first['msg'].lower()}") from None


def _check_standalone(utterances: list[Utterance], index: int) -> None:
    if not (label := standalone_of(utterances[index])):
        return
    where = f"utterances.{index}.standalone"
    _validate(_STANDALONE_SCHEMA, label, where)
    if fault := find_edit_fault(label["edits"], utterances, index):
        raise InputError(f"{where}: {fault}")
    if label["text"] != apply_edits(utterances[index]["text"], label["edits"]):
        raise InputError(f"{where}: its text is not what its edits give")


def _check_given_segments(utterances: list[Utterance]) -> None:
    ends = [len(utterances) - 1]
    for index, utterance in enumerate(utterances):
        while ends[-1] < index:
            ends.pop()
        if segment := utterance.get("given_qud"):
            if not index <= segment["end"] <= ends[-1]:
                raise InputError(
                    f"utterances.{index}: given_qud must end from {index} to {ends[-1]}, inside the "
                    "conversation and any segment around it"
                )
            ends.append(segment["end"])


def _find_fault(utterance: Utterance, index: int, count: int) -> str | None:
    length = len(utterance["text"])
    head, reply_to = utterance.get("head"), utterance.get("reply_to")
    try:
        f"{utterance['speaker']}{utterance['text']}".encode()
    except UnicodeEncodeError:
        return "the text holds half of a surrogate pair, which is not a character"
    # Public discourse corpora have heads that point forward, so only `reply_to` must point back.
    if head is not None and (head == index or not 0 <= head < count):
        return f"head {head} is not the index of another utterance"
    if reply_to is not None and not 0 <= reply_to < index:
        return f"reply_to {reply_to} is not the index of an earlier utterance"
    if "head" in utterance and "relation" in utterance and (head is None) != (utterance["relation"] == ROOT):
        return f'the relation "{ROOT}" goes with a null head, and only with it'
    offsets = [slot["offset"] for slot in utterance.get("dropped", ())]
    if any(not 0 <= offset <= length for offset in offsets):
        return f"a dropped pronoun's offset lies outside the text (0 to {length})"
    if len(set(offsets)) < len(offsets):
        return "two dropped pronouns share one offset"
    if any(not 0 <= spoken["start"] < spoken["end"] <= length for spoken in utterance.get("pronouns", ())):
        return f"a spoken pronoun is empty or lies outside the text (0 to {length})"
    return None


def plain(value: Any) -> Any:
    """A deep copy made of dicts and lists; DocBin hands lists back as tuples."""
    if value is None or type(value) in _SCALARS:  # most values, and far quicker than the checks below
        return value
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


def drop_keys(utterance: Utterance, keys: Iterable[str]) -> None:
    """In place. A key that is missing is no error."""
    for key in keys:
        cast(dict[str, Any], utterance).pop(key, None)


def label_keys(utterance: Utterance) -> list[str]:
    """Those of its keys that a pipeline sets. A user's own `thread` or `standalone` is not among them."""
    own = ["standalone"] if standalone_of(utterance) else []
    return [key for key in LABEL_KEYS if key in utterance] + own + thread_label_keys(utterance)


def without_labels(record: Conversation) -> Conversation:
    """A copy that holds only what a pipeline is given."""
    copy: Conversation = plain(record)
    for utterance in copy["utterances"]:
        drop_keys(utterance, label_keys(utterance))
    return copy


def excerpt_of(
    utterances: Sequence[Utterance] | Mapping[int, Utterance], chosen: Sequence[int]
) -> Conversation:
    """What the model reads of the chosen utterances. A `reply_to` follows its target, or goes with it."""
    places: dict[int | None, int] = {}
    excerpt: list[Utterance] = []
    for index in chosen:
        each = utterances[index]
        excerpt.append({"speaker": each["speaker"], "text": each["text"]})
        if "time" in each:
            cast(dict[str, Any], excerpt[-1])["time"] = each.get("time")
        if each.get("reply_to") in places:
            excerpt[-1]["reply_to"] = places[each["reply_to"]]
        places[index] = len(excerpt) - 1
    return {"version": FORMAT_VERSION, "utterances": excerpt}


def apply_edits(text: str, edits: Iterable[Edit | CopyEdit]) -> str:
    """`edits` are in order and do not overlap."""
    pieces, position = [], 0
    for edit in edits:
        pieces += [text[position : edit["start"]], edit["text"]]
        position = edit["end"]
    return "".join(pieces) + text[position:]
