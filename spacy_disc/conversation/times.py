"""Dates and times as chat programs write them. Readers find them; the model and --split-gap read them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from math import nan
from typing import Any

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?i:(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?)"
_MORNING = "上午|凌晨|早上|早晨|清晨|半夜|午夜|午前|오전|vorm"
_AFTERNOON = "下午|中午|傍晚|晚上|午後|오후|nachm"
_HALF_DAY = rf"(?:(?:{_MORNING}|{_AFTERNOON})\.?|[AaPp]\.?\s?[Mm]\b\.?)"
_WEEKDAY = r"(?:\s?[(（]?(?:星期|周|週)[一二三四五六日天][)）]?)?"

DATE = (
    r"(?:\d{1,4}[-/.]\s?\d{1,2}[-/.]\s?\d{1,4}\.?|(?:\d{2,4}年\s?)?\d{1,2}月\s?\d{1,2}日"
    rf"|\d{{1,2}}[-\s]{_MONTH},?[-\s]\d{{2,4}}|{_MONTH}\s\d{{1,2}},?\s\d{{4}}|\d{{1,2}}[-/]\d{{1,2}}){_WEEKDAY}"
)


def _clock(separator: str) -> str:
    return (
        rf"(?:{_HALF_DAY}\s?)?\d{{1,3}}{separator}\d\d(?:{separator}\d\d)?(?:[.,]\d{{1,6}})?"
        rf"(?:\s?{_HALF_DAY})?(?:Z|[+-]\d\d:?\d\d)?"
    )


CLOCK = _clock(":")
_BETWEEN = r"(?:[,，]?\s{1,3}(?:(?:at|à|um)\s)?|[T,，]|(?<=日))"
DATE_AND_TIME = rf"(?:{DATE}{_BETWEEN}{_clock('[:.]')}|{CLOCK},?\s{DATE})"

_STAMPS = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<date>{DATE})(?:{_BETWEEN}(?P<clock>{_clock('[:.]')}))?",
        rf"(?P<clock>{CLOCK})(?:,?\s(?P<date>{DATE}))?",
    )
]
_CLOCK_PARTS = re.compile(r"(\d+)[:.](\d\d)(?:[:.](\d\d)(?!\d))?(?:[.,]\d+)?[^+-]*(?:([+-]\d\d):?(\d\d))?")
_DAY = 86_400


def to_seconds(stamp: object, order: str) -> float:
    """Seconds from a fixed moment. `order` is as in "dmy". Raises ValueError for what is no such time."""
    text = unicodedata.normalize("NFKC", str(stamp)).strip()
    if re.fullmatch(r"(?:19|20)\d{12}", text):
        text = "{}{}-{}-{} {}:{}:{}".format(*re.findall("..", text))
    parts = next(filter(None, (pattern.fullmatch(text) for pattern in _STAMPS)), None)
    if not parts:
        return _number_to_seconds(float(text))
    day = _to_date(parts["date"], order).toordinal() if parts["date"] else 0
    return day * _DAY + (_clock_to_seconds(parts["clock"], dated=bool(day)) if parts["clock"] else 0)


def moments(utterances: Iterable[Mapping[str, Any]]) -> list[float]:
    """Each utterance's `time` in seconds, or NaN. Good for short pauses: a doubtful date is read any way."""
    return [nan if each.get("time") is None else _any_reading(each["time"]) for each in utterances]


def _any_reading(stamp: object) -> float:
    for order in ("dmy", "mdy", "ymd"):
        with suppress(ValueError, OverflowError):
            return to_seconds(stamp, order)
    return nan


def _number_to_seconds(number: float) -> float:
    if 25_000 < number < 75_000:  # a spreadsheet's count of days
        return number * _DAY
    if not 0 <= number < 1e14:
        raise ValueError(number)
    return number / 1000 if number > 1e11 else number  # Unix time, in milliseconds or seconds


def _to_date(text: str, order: str) -> date:
    numbers = re.findall(r"\d+", text)
    if name := re.search("|".join(_MONTHS), text.lower()):
        numbers, order = [str(_MONTHS.index(name[0]) + 1), *numbers], "mdy"
    elif "月" in text or len(numbers[0]) == 4:
        order = "ymd"
    if len(numbers) == 2:
        order = order.replace("y", "")
    parts = dict(zip(order, map(int, numbers), strict=True))
    year = parts.get("y", 2000)
    return date(year + 2000 * (year < 100), parts["m"], parts["d"])


def _clock_to_seconds(text: str, dated: bool) -> int:
    hours, minutes, seconds, zone_hours, zone_minutes = _CLOCK_PARTS.findall(text)[0]
    hour = int(hours)
    if re.search(f"{_AFTERNOON}|[Pp]", text):
        hour += 12 * (hour < 12 and not ("中午" in text and hour == 11))
    elif re.search(f"{_MORNING}|[Aa]", text):
        hour %= 12
    elif not dated and not seconds:  # minutes and seconds into a recording
        return hour * 60 + int(minutes)
    zone = int(zone_hours) * 3600 + int(zone_hours[0] + zone_minutes) * 60 if zone_hours else 0
    return hour * 3600 + int(minutes) * 60 + int(seconds or 0) - zone
