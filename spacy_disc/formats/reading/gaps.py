"""--split-gap: cut a long chat where it falls silent."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, cast

from ...conversation.errors import InputError
from ...conversation.record import LABEL_KEYS, Conversation
from ...conversation.times import to_seconds
from .options import DATE_ORDERS

_SHORT_DATE = re.compile(r"(?<![\d:/.-])\d{1,2}[-/.]\s?\d")  # one that does not begin with its year


def has_times(record: Conversation) -> bool:
    """Whether any utterance has a `time`, or a `start` in a recording."""
    return any("time" in utterance or "start" in utterance for utterance in record["utterances"])


def split_at_gaps(record: Conversation, minutes: float, date_order: str | None) -> Iterator[Conversation]:
    """The parts' ids get -1, -2 and so on, and a `reply_to` across a cut is dropped."""
    utterances = record["utterances"]
    in_doubt = not date_order and any(_SHORT_DATE.search(str(each.get("time"))) for each in utterances)
    cuts = _find_cuts(utterances, minutes * 60, DATE_ORDERS if in_doubt else [date_order or "ymd"])
    if not cuts:
        yield record
        return
    if any(key in utterance for utterance in utterances for key in (*LABEL_KEYS, "given_qud")):
        raise InputError("--split-gap cannot cut a labelled conversation, whose labels point across the cuts")
    for number, (start, end) in enumerate(pairwise([0, *cuts, len(utterances)]), 1):
        for utterance in utterances[start:end]:
            if (target := utterance.pop("reply_to", None)) is not None and target >= start:
                utterance["reply_to"] = target - start
        name = f"{record['id']}-{number}" if "id" in record else str(number)
        yield cast(Conversation, {**record, "id": name, "utterances": utterances[start:end]})


def _find_cuts(utterances: Sequence[Mapping[str, Any]], gap: float, orders: Sequence[str]) -> Sequence[int]:
    """Dates such as 01/02/24 are read in each order. Those that send time backwards least must agree."""
    readings: dict[tuple[int, ...], int] = {}
    faults = []
    for order in orders:
        try:
            silences = list(_silences(utterances, order))
        except InputError as fault:
            faults.append(fault)
            continue
        cuts = tuple(index for index, silence in silences if abs(silence) > gap)
        backwards = sum(silence < -gap for _, silence in silences)
        readings[cuts] = min(backwards, readings.get(cuts, backwards))
    if not readings:
        raise faults[0]
    best, *rivals = (cuts for cuts, backwards in readings.items() if backwards == min(readings.values()))
    if rivals:
        doubtful = utterances[min(set(best) ^ set(rivals[0]))].get("time")
        raise InputError(
            f'the date in "{doubtful}" can be read in more than one way; '
            f"give --date-order {', '.join(DATE_ORDERS[:-1])} or {DATE_ORDERS[-1]}"
        )
    return best


def _silences(utterances: Sequence[Mapping[str, Any]], order: str) -> Iterator[tuple[int, float]]:
    """Each timed utterance's index, and the seconds since the one before ended."""
    ended = None
    for index, utterance in enumerate(utterances):
        key = "start" if utterance.get("time") is None else "time"
        if utterance.get(key) is not None:
            began = _seconds(utterance, key, order)
            if ended is not None:
                yield index, began - ended
            lasts = key == "start" and utterance.get("end") is not None
            ended = _seconds(utterance, "end", order) if lasts else began


def _seconds(utterance: Mapping[str, Any], key: str, order: str) -> float:
    value = utterance[key]
    try:
        return float(value) if key != "time" and isinstance(value, int | float) else to_seconds(value, order)
    except (ValueError, OverflowError):
        raise InputError(f"--split-gap cannot read the time {value!r}") from None
