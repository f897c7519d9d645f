"""Labels on public conversations, stored without their text: source, id, a hash, and positions."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..conversation.errors import InputError, located
from ..conversation.record import LABEL_KEYS, Conversation, checked, plain
from ..formats.jsonl import parse_json
from .datasets import CHAT_SOURCES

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


def to_standoff(record: Conversation) -> dict[str, Any]:
    labels = [{key: each[key] for key in LABEL_KEYS if key in each} for each in plain(record["utterances"])]
    speakers = [utterance["speaker"] for utterance in record["utterances"]]
    for antecedent in _antecedents(labels):
        del antecedent["text"]
        if "speaker" in antecedent:
            antecedent["speaker_of"] = speakers.index(antecedent.pop("speaker"))
    keys = {key: value for key, value in record.items() if key != "utterances"}
    return {**keys, "source": record["id"].split("/")[0], "sha256": _text_hash(record), "labels": labels}


def _with_text(row: dict[str, Any], original: Conversation) -> Conversation:
    if row.pop("sha256") != _text_hash(original):
        raise InputError(f"the text of {row['id']} is not the one that was labelled")
    utterances = [
        {**turn, **labels} for turn, labels in zip(original["utterances"], row["labels"], strict=True)
    ]
    for antecedent in _antecedents(utterances):
        if "speaker_of" in antecedent:
            antecedent["text"] = antecedent["speaker"] = utterances[antecedent.pop("speaker_of")]["speaker"]
        elif "parts" in antecedent:
            antecedent["text"] = "和".join(part["text"] for part in antecedent["parts"])
        else:
            antecedent["text"] = utterances[antecedent["utterance"]]["text"][
                antecedent["start"] : antecedent["end"]
            ]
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
                    sources[name] = {record["id"]: record for record in CHAT_SOURCES[name](external / name)}
                except OSError as error:
                    raise InputError(f"the text is in {error.filename}: {error.strerror}") from None
            if row["id"] not in sources[name]:
                raise InputError(f"{external / name} has no conversation {row['id']}")
            record = _with_text(row, sources[name][row["id"]])
        yield record
