"""Records to notation. What the markup cannot say follows on a `# keys:` line, so nothing is lost."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ...conversation.labels import PRONOUN_LABELS, RELATIONS, ROOT, THIRD_PERSON
from ...conversation.record import Conversation, DroppedPronoun, SpokenPronoun, Utterance, checked
from ..jsonl import to_json
from .markup import UNLABELLED, UNLABELLED_ANTECEDENT, escape
from .reader import DIRECTIVES, HEADER, read_notation
from .standalone import format_standalone

_WRITABLE_LABEL = re.compile(r"[^\W_][\w-]*")
_WRITABLE_TIME = re.compile(r"[^|\s]+(?: [^|\s]+)*")


def write_notation(record: Conversation) -> str:
    """One conversation, with the blank line that ends it."""
    record = checked(record)
    utterances = record["utterances"]
    headers = _headers(record)
    lines = [_line(utterances, index) for index in range(len(utterances))]
    (reread,) = read_notation([*headers, *lines], "the written notation")
    output = headers + _differences({**record, "utterances": None}, {**reread, "utterances": None})
    for line, wanted, got in zip(lines, utterances, reread["utterances"], strict=True):
        output += [line, *_differences(wanted, got)]
    return "\n".join(output) + "\n\n"


def _differences(wanted: Mapping[str, Any], got: Mapping[str, Any]) -> list[str]:
    keys = {key: value for key, value in wanted.items() if key not in got or got[key] != value}
    unset = [key for key in got if key not in wanted]
    return ([f"# keys: {to_json(keys)}"] if keys else []) + ([f"# unset: {' '.join(unset)}"] if unset else [])


def _headers(record: Conversation) -> list[str]:
    headers = [
        f"# {name}: {value}"
        for name, value in record.items()
        if isinstance(value, str) and value.isprintable() and name not in DIRECTIVES
        if (header := HEADER.fullmatch(f"# {name}: ")) and header[1] == name
    ]
    utterances = record["utterances"]
    if not utterances:
        return headers or ['# keys: {"version": 1}']
    has_links = any("head" in utterance for utterance in utterances)
    if not any("dropped" in utterance or "pronouns" in utterance for utterance in utterances):
        headers.append(f"# labels: {'links' if has_links else 'none'}")
    elif not has_links:
        headers.append("# labels: pronouns")
    new = {slot["label"] for each in utterances for slot in each.get("dropped", ())} - set(PRONOUN_LABELS)
    new |= {utterance.get("relation", ROOT) for utterance in utterances} - {ROOT, *RELATIONS}
    if writable := sorted(filter(_WRITABLE_LABEL.fullmatch, new)):
        headers.append(f"# new-labels: {' '.join(writable)}")
    return headers


def _line(utterances: Sequence[Utterance], index: int) -> str:
    utterance = utterances[index]
    head, relation = utterance.get("head", index), utterance.get("relation", UNLABELLED)
    link = f"{UNLABELLED} {UNLABELLED}"
    if head is None or head < index:
        link = f"{0 if head is None else head + 1} {relation if _WRITABLE_LABEL.fullmatch(relation) else '_'}"
    time = utterance.get("time")
    if isinstance(time, str) and _WRITABLE_TIME.fullmatch(time):
        link += f" @{time}"
    said = f"{escape(utterance['speaker'] or '', ':：#')}: {_marked_text(utterances, index)}"
    return " | ".join(filter(None, [said, link, format_standalone(utterances, index)]))


def _marked_text(utterances: Sequence[Utterance], index: int) -> str:
    utterance, text = utterances[index], utterances[index]["text"]
    marks = [
        (at, at, f"<{label}{_antecedent(slot, utterances, index, at, label in THIRD_PERSON)}>")
        for slot in utterance.get("dropped", ())
        for at, label in [(slot["offset"], slot["label"])]
        if _WRITABLE_LABEL.fullmatch(label)
    ]
    for spoken in utterance.get("pronouns", ()):
        start, end = spoken["start"], spoken["end"]
        suffix = _antecedent(spoken, utterances, index, start, True)
        marks.append((start, end, f"{{{escape(text[start:end], '=')}{suffix}}}"))
    pieces, position = [], 0
    for start, end, mark in sorted(marks):
        if start >= position:  # marks cannot overlap
            pieces += [escape(text[position:start]), mark]
            position = end
    return "".join(pieces) + escape(text[position:])


def _antecedent(
    pronoun: DroppedPronoun | SpokenPronoun,
    utterances: Sequence[Utterance],
    index: int,
    offset: int,
    expected: bool,
) -> str:
    unlabelled = f"={UNLABELLED_ANTECEDENT}" if expected else ""
    if "antecedent" not in pronoun:
        return unlabelled
    antecedent = pronoun["antecedent"]
    if antecedent is None:
        return ""

    def can_be_found(name: str) -> bool:
        return name in utterances[index]["text"][:offset] or any(
            name == utterances[i]["speaker"] or (i < index and name in utterances[i]["text"])
            for i in range(index, -1, -1)
        )

    names = [part["text"] for part in antecedent.get("parts") or [antecedent]]
    if not all(name and can_be_found(name) for name in names):
        return unlabelled
    return "=" + "+".join(escape(name, "=+?") for name in names)
