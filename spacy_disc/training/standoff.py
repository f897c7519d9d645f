"""Labels on public conversations, stored without their text: source, id, a hash, and positions."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ..conversation.errors import InputError, located
from ..conversation.record import Conversation, apply_edits, checked, label_keys, plain
from ..formats.jsonl import parse_json
from .sources import read_source, source_of
from .sources.chats import stretch_of

SUFFIX = ".standoff"


def _text_hash(record: Conversation) -> str:
    turns = [[utterance["speaker"], utterance["text"]] for utterance in record["utterances"]]
    return hashlib.sha256(json.dumps(turns).encode()).hexdigest()[:16]


def _antecedents(utterances: list[Any]) -> Iterator[dict[str, Any]]:
    """Each antecedent, and each part of a group before the group."""
    for utterance in utterances:
        for pronoun in (*utterance.get("dropped", ()), *utterance.get("pronouns", ())):
            if antecedent := pronoun.get("antecedent"):
                yield from (*antecedent.get("parts", ()), antecedent)


def _copy_edits(utterances: list[Any]) -> Iterator[Any]:
    for utterance in utterances:
        yield from utterance.get("standalone", {}).get("edits", ())


def _mentions(utterances: list[Any]) -> Iterator[dict[str, Any]]:
    """All that quotes the text or a speaker's name."""
    yield from _antecedents(utterances)
    for edit in _copy_edits(utterances):
        yield from (source for source in edit["sources"] if source.keys() != {"text"})


def to_standoff(record: Conversation) -> dict[str, Any]:
    """The record's labels without their words, and a hash of the text that they belong to."""
    labels = [{key: each[key] for key in label_keys(each)} for each in plain(record["utterances"])]
    speakers = [utterance["speaker"] for utterance in record["utterances"]]
    for mention in _mentions(labels):
        del mention["text"]
        if "speaker" in mention:
            mention["speaker_of"] = speakers.index(mention.pop("speaker"))
    for derived in [*_copy_edits(labels), *(each["standalone"] for each in labels if "standalone" in each)]:
        del derived["text"]
    keys = {key: value for key, value in record.items() if key != "utterances"}
    return {**keys, "source": source_of(record), "sha256": _text_hash(record), "labels": labels}


def write_standoff(records: Iterable[Conversation], path: Path) -> None:
    """One line of JSON for each record, as `to_standoff` gives it."""
    rows = (json.dumps(to_standoff(record), ensure_ascii=False, separators=(",", ":")) for record in records)
    path.write_text("".join(f"{row}\n" for row in rows), "utf8")


def _with_text(row: dict[str, Any], original: Conversation) -> Conversation:
    if row.pop("sha256") != _text_hash(original):
        raise InputError(f"the text of {row['id']} is not the one that was labelled")
    utterances = [
        {**turn, **labels} for turn, labels in zip(original["utterances"], row["labels"], strict=True)
    ]
    for mention in _mentions(utterances):
        if "speaker_of" in mention:
            mention["text"] = mention["speaker"] = utterances[mention.pop("speaker_of")]["speaker"]
        elif "parts" in mention:
            mention["text"] = "和".join(part["text"] for part in mention["parts"])
        else:
            mention["text"] = utterances[mention["utterance"]]["text"][mention["start"] : mention["end"]]
    for edit in _copy_edits(utterances):
        edit["text"] = "".join(source["text"] for source in edit["sources"])
    for utterance in utterances:
        if label := utterance.get("standalone"):
            label["text"] = apply_edits(utterance["text"], label["edits"])
    del row["labels"]
    return checked({**row, "utterances": utterances})


def read_standoff(path: Path, external: Path) -> Iterator[Conversation]:
    """Join the labels in `path` to the text of the public sets in `external`."""
    sources: dict[str, dict[str, Conversation]] = {}
    for number, line in enumerate(path.read_text("utf8").splitlines(), 1):
        with located(path, number):
            row = parse_json(line)
            name = row["source"]
            if name not in sources:
                try:
                    sources[name] = {record["id"]: record for record in read_source(name, external)}
                except OSError as error:
                    raise InputError(f"the text is in {error.filename}: {error.strerror}") from None
            document, _, stretch = row["id"].partition("#")
            if document not in sources[name]:
                raise InputError(f"{external} has no conversation {document}")
            original = sources[name][document]
            record = _with_text(
                row, stretch_of(original, *map(int, stretch.split("-"))) if stretch else original
            )
        yield record
