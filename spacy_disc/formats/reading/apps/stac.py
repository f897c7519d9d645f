"""Dialogues of elementary discourse units, as STAC and Molweni are shared."""

from collections.abc import Iterator
from typing import Any

from ....conversation.errors import InputError
from ....conversation.labels import ROOT
from ....conversation.record import Conversation, checked
from ..json_files.fields import Object, name_of, objects, text_of
from ..messages import scalars


def is_export(holder: Object) -> bool:
    return "edus" in holder


def read_export(holder: Object) -> Iterator[Conversation]:
    """Yields a finished record, where the other programs' readers yield threads."""
    yield read_edus(holder)


def read_edus(dialogue: Object) -> Conversation:
    """Relations become labels. Of several parents a unit keeps the nearest, an earlier one if it has any."""
    units: list[dict[str, Any]] = [
        {"speaker": name_of(unit.get("speaker")), "text": text_of(unit, "text"), **scalars(id=unit.get("id"))}
        for unit in objects(dialogue, "edus")
    ]
    arcs = []
    for relation in objects(dialogue, "relations") if dialogue.get("relations") else ():
        head, dependent = relation.get("x"), relation.get("y")
        if not (isinstance(head, int) and isinstance(dependent, int) and 0 <= dependent < len(units)):
            raise InputError(f"the relation from {head} to {dependent} does not join two of the units")
        if head != dependent:
            arcs.append((head > dependent, abs(dependent - head), dependent, head, text_of(relation, "type")))
    for unit in units if arcs else ():
        unit.update(head=None, relation=ROOT)
    for *_, dependent, head, label in sorted(arcs, reverse=True):
        units[dependent].update(head=head, relation=label)
    return checked({**scalars(id=dialogue.get("id")), "utterances": units})
