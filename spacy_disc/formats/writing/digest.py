"""A digest in Markdown: what is still open, and then each thread."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...conversation.record import Conversation
from ...conversation.thread_labels import head_of
from ...threads.open_items import OpenItem, find_open_items
from ...threads.summary import Thread, find_threads
from ...threads.wording import only_joins_in
from .shown_times import time_of, time_span

# Users' text never opens a line, so only what is markup inside one is escaped, and what makes a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|:(?=//)|(?<=www)\.|(?<=[A-Za-z0-9])@")
_UNSHOWN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_QUOTED = 200  # characters of a message
_ANSWERS = 3


def write_digest(records: Iterable[Conversation]) -> Iterator[str]:
    for number, record in enumerate(records, 1):
        yield "\n" * (number > 1) + "\n\n".join(_blocks(record, number)) + "\n"


def _blocks(record: Conversation, number: int) -> Iterator[str]:
    utterances = record["utterances"]
    threads, items = find_threads(utterances), find_open_items(utterances)
    title = record.get("id")
    yield f"# {f'Conversation {number}' if title in (None, '') else _text(title)}"
    counts = {"message": len(utterances), "thread": len(threads), "open item": len(items)}
    yield " · ".join(_counted(count, noun) for noun, count in counts.items())
    if items:
        yield "## Open items"
        yield "\n".join(_item(item, utterances) for item in items)
    if talks := [thread for thread in threads if len(thread["utterances"]) > 1]:
        yield "## Threads"
        for thread in talks:
            yield from _thread(thread, utterances)
    if alone := [thread["utterances"][0] for thread in threads if len(thread["utterances"]) == 1]:
        yield "## Single messages"
        yield "\n".join(_message(index, utterances) for index in alone)


def _item(item: OpenItem, utterances: Sequence[Mapping[str, Any]]) -> str:
    utterance = utterances[item["utterance"]]
    asked = f" to {_text(', '.join(item['addressees']))}" if item["addressees"] else ""
    asker = f" from {_text(item['speaker'])}" if item["speaker"] else ""
    place = ", ".join(filter(None, (_place(item["utterance"], utterance), f"thread {item['thread'] + 1}")))
    return f"- **{item['kind'].capitalize()}**{asker}{asked} ({place}): {_quoted(utterance)}"


def _thread(thread: Thread, utterances: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    first, *rest = thread["utterances"]
    yield f"### {thread['thread'] + 1}. {_text(' · '.join(thread['subject']))}".rstrip()
    facts = (_counted(len(rest) + 1, "message"), time_span(thread), ", ".join(thread["participants"]))
    yield " · ".join(map(_text, filter(None, facts)))
    replies = [index for index in rest if head_of(utterances[index]) == first]
    answers = [index for index in rest if utterances[index].get("relation") in ("answer", "agreement")]
    last = next((index for index in reversed(rest) if not only_joins_in(utterances[index]["text"])), first)
    shown = {first, *(answers[:_ANSWERS] or replies[:1]), last}
    # An answer means little without its question.
    asked = {head_of(utterances[index]) for index in shown if index in answers}
    yield "\n".join(
        _message(index, utterances) for index in (first, *rest) if index in shown or index in asked
    )


def _message(index: int, utterances: Sequence[Mapping[str, Any]]) -> str:
    utterance = utterances[index]
    speaker = f"{_text(utterance['speaker'])}: " if utterance.get("speaker") else ""
    return f"- ({_place(index, utterance)}) {speaker}{_quoted(utterance)}"


def _place(index: int, utterance: Mapping[str, Any]) -> str:
    time = time_of(utterance)
    return f"#{index + 1}, {_text(time)}" if time else f"#{index + 1}"


def _quoted(utterance: Mapping[str, Any]) -> str:
    text = utterance["text"]  # a wrong stand-alone form would put words in someone's mouth
    return _text(text[:_QUOTED] + "…" * (len(text) > _QUOTED))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _text(value: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", _UNSHOWN.sub("\ufffd", " ".join(str(value).split())))
