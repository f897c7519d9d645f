"""Subjects of commands, which a translation would leave out again."""

import re

from ..conversation.record import DroppedPronoun
from ..conversation.script import fold

_CLAUSE = re.compile(r"[^，。！？；,.!?;\s]*.?")
_ASKS = re.compile(r"[?？吗么哪谁啥咋]|呢\W?$|几[点号天个]|多[少久大]|(\w)[不没]\1|[没不]\W?$")
_ORDERS = re.compile(r"别|不要|不许|不准|请|快|赶紧|记得|一定要|先|把|给我|帮")
_STATES = re.compile(r"^(?:[也还都就又才]?(?:是|有|没|不|很|太|真|挺|已经|会|想|觉得))|[了过的]\W?$")


def is_subject_of_command(slot: DroppedPronoun, text: str) -> bool:
    """A clause said to the hearer is a command unless it asks something or states something."""
    clause = _CLAUSE.match(fold(text), slot["offset"])
    if slot["label"] not in ("你", "你们") or not clause or _ASKS.search(clause[0]):
        return False
    return bool(_ORDERS.match(clause[0])) or not _STATES.search(clause[0])
