"""Dialogues of elementary discourse units, as STAC and Molweni are shared."""

from collections.abc import Mapping
from typing import Any

from ....conversation.errors import InputError
from ....conversation.labels import ROOT
from ....conversation.record import Conversation, checked
from ..messages import scalars
from .values import name_of, objects, text_of


def read_edus(dialogue: Mapping[str, Any]) -> Conversation:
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
