"""Notation to records."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from ...conversation.errors import InputError, located
from ...conversation.labels import PRONOUN_LABELS, RELATIONS, ROOT, THIRD_PERSON
from ...conversation.record import Antecedent, Conversation, checked
from ..jsonl import parse_json
from .markup import UNLABELLED, Line, Mark, parse_line
from .standalone import parse_standalone

HEADER = re.compile(r"#\s*([A-Za-z_][\w-]*):\s?(.*)", re.DOTALL)
LAYERS = {"links": {"links"}, "pronouns": {"pronouns"}, "none": set()}
# Headers that steer the reader. Any other `# name: value` becomes a key of the record.
DIRECTIVES = ("labels", "new-labels", "keys", "unset")


def read_notation(lines: Iterable[str], name: object, first_line: int = 1) -> Iterator[Conversation]:
    """A record for each block between blank lines. `name` and `first_line` are for error messages."""
    numbered = enumerate((line.rstrip("\r\n") for line in lines), first_line)
    for filled, block in groupby(numbered, key=lambda pair: bool(pair[1].strip())):
        if not filled:
            continue
        builder = _Builder()
        rows = list(block)
        for number, line in rows:
            with located(name, number):
                builder.add(line)
        if builder.record or builder.utterances:  # not just comments
            with located(name, rows[0][0]):
                record = checked({**builder.record, "utterances": builder.utterances})
            yield record


class _Builder:
    """Gathers the lines of one conversation."""

    def __init__(self) -> None:
        self.record: dict[str, Any] = {}
        self.utterances: list[dict[str, Any]] = []
        self._lines: list[Line] = []
        self._layers = {"links", "pronouns"}
        self._new_labels: set[str] = set()
        self._entities: dict[str, int] = {}

    def add(self, source: str) -> None:
        if not source.startswith("#"):
            self._add_utterance(parse_line(source))
        elif header := HEADER.fullmatch(source):
            self._add_header(header[1], header[2].strip())

    def _add_header(self, name: str, value: str) -> None:
        owner = self.utterances[-1] if self.utterances else self.record
        if name == "keys":
            keys = parse_json(value)
            if not isinstance(keys, dict):
                raise InputError('"# keys:" takes a JSON object')
            owner.update(keys)
        elif name == "unset":
            for key in value.split():
                owner.pop(key, None)
        elif self.utterances:
            raise InputError(f'"# {name}:" stands among utterances; a blank line must end a conversation')
        elif name == "labels":
            if value not in LAYERS:
                raise InputError(f'"# labels:" takes one of {", ".join(LAYERS)}, not "{value}"')
            self._layers = LAYERS[value]
        elif name == "new-labels":
            self._new_labels.update(value.split())
        else:
            self.record[name] = value

    def _add_utterance(self, line: Line) -> None:
        utterance: dict[str, Any] = {"speaker": line.speaker, "text": line.text, **self._link(line)}
        self._lines.append(line)
        if "pronouns" in self._layers:
            utterance["dropped"] = [self._dropped(mark) for mark in line.marks if mark.dropped]
            utterance["pronouns"] = [self._spoken(mark) for mark in line.marks if not mark.dropped]
            if len({slot["offset"] for slot in utterance["dropped"]}) < len(utterance["dropped"]):
                raise InputError("two dropped pronouns share one slot")
        elif line.marks:
            raise InputError('a pronoun is marked, but "# labels:" says that pronouns are not labelled')
        self.utterances.append(utterance)
        if line.time:
            utterance["time"] = line.time
        if line.standalone:
            utterance["standalone"] = parse_standalone(line.standalone, self.utterances)

    def _link(self, line: Line) -> dict[str, Any]:
        if line.head == UNLABELLED and line.relation == UNLABELLED:
            return {}
        if "links" not in self._layers:
            raise InputError('a link is given, but "# labels:" says that links are not labelled; write | _ _')
        if not re.fullmatch(r"[0-9]{1,9}", line.head) or int(line.head) > len(self.utterances):
            raise InputError(f"head {line.head} is neither 0 nor the number of an earlier utterance")
        head = int(line.head) - 1 if int(line.head) else None
        if line.relation == UNLABELLED:
            return {"head": head}
        self._require_known("relation", line.relation, (ROOT, *RELATIONS))
        if (head is None) != (line.relation == ROOT):
            raise InputError(f"{ROOT} goes with head 0, and only with it")
        return {"head": head, "relation": line.relation}

    def _require_known(self, kind: str, label: str, known: tuple[str, ...]) -> None:
        if label not in known and label not in self._new_labels:
            raise InputError(
                f'unknown {kind} "{label}"; declare one of your own with "# new-labels: {label}"'
            )

    def _dropped(self, mark: Mark) -> dict[str, Any]:
        self._require_known("pronoun label", mark.word, PRONOUN_LABELS)
        slot = {"offset": mark.offset, "label": mark.word}
        # The notation never names whom 我 or 你 stands for, so there a missing `=` is no label.
        if mark.word not in THIRD_PERSON and not mark.antecedents:
            return slot
        return {**slot, **self._antecedent(mark)}

    def _spoken(self, mark: Mark) -> dict[str, Any]:
        return {"start": mark.offset, "end": mark.offset + len(mark.word), **self._antecedent(mark)}

    def _antecedent(self, mark: Mark) -> dict[str, Antecedent | None]:
        if mark.antecedents is None:
            return {}
        parts = [self._find(name, mark.offset) for name in mark.antecedents]
        if len(parts) < 2:
            return {"antecedent": parts[0] if parts else None}
        text = "和".join(mark.antecedents)
        return {"antecedent": {"text": text, "entity": self._entity(text), "parts": parts}}

    def _find(self, name: str, offset: int) -> Antecedent:
        found: Antecedent = {"text": name, "entity": self._entity(name)}
        if any(line.speaker == name for line in self._lines):
            return {**found, "speaker": name}
        for index in reversed(range(len(self._lines))):
            start = self._lines[index].text.rfind(name, 0, offset if index == len(self._lines) - 1 else None)
            if start >= 0:
                return {**found, "utterance": index, "start": start, "end": start + len(name)}
        raise InputError(f'the antecedent "{name}" is neither in the earlier text nor an earlier speaker')

    def _entity(self, name: str) -> int:
        return self._entities.setdefault(name, len(self._entities))
