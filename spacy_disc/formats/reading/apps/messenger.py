"""Messenger's and Instagram's message_1.json, and Messenger's download of an end-to-end encrypted chat."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import PurePosixPath

from ....conversation.errors import located
from ..json_files.fields import Object, any_objects, name_of, number_of, objects, text_of
from ..messages import Message, Thread, scalars

MEMBER = re.compile(r"(?:.*/)?message_\d+\.json")
_NOT_SPEECH = ("Call", "Subscribe", "Unsubscribe", "placeholder")
_MARKS_OF_NOTICES = ("is_unsent", "isUnsent")
# The export words these as if the sender had typed them.
_REACTION = re.compile(r"(?:Reacted \S{1,12} to your message|Liked a message)\s*")
_NOTICE = re.compile(
    r"""\ (?:sent\ an?\ (?:attachment|photo|video|sticker|link|GIF|voice\ message|(?:live\ )?location)\.
        | reacted\ \S{1,12}\ to\ your\ message | unsent\ a\ message\.?
        | (?:left|joined|created)\ the\ (?:group|call)\.
        | named\ the\ group\ .+\. | changed\ the\ (?:group\ photo|theme\ to\ .+)\. | set\ .*nickname\ .+\.
        | (?:added\ .+\ to|removed\ .+\ from)\ the\ group\. | pinned\ a\ message\.)\s*
      | \ ?(?:发送|傳送)了\ ?(?:[1一]\ ?[个個])?附件。""",
    re.VERBOSE,
)


def is_export(holder: Object) -> bool:
    return any(
        {"sender_name", "timestamp_ms"} <= set(each) or "threadName" in holder and "senderName" in each
        for each in any_objects(holder, "messages")
    )


def read_export(holder: Object) -> Iterator[Thread]:
    """One thread, with the oldest message first."""
    messages = objects(holder, "messages")
    time = "timestamp" if "threadName" in holder else "timestamp_ms"
    # The usual export has the newest first, which also tells the order within a millisecond.
    ordered = sorted(
        messages if time == "timestamp" else messages[::-1], key=lambda each: number_of(each, time)
    )
    title = _mended(name_of(holder.get("title"), holder.get("threadName")) or "")
    keys = scalars(id=holder.get("thread_path"), title=title)
    yield Thread([_message(each, time) for each in ordered], keys)


def read_archive(
    paths: Sequence[PurePosixPath], load: Callable[[PurePosixPath], Iterable[Object]]
) -> Iterator[Thread]:
    """A long chat goes on in message_2.json."""
    for folder, files in groupby(
        (path for path in paths if MEMBER.fullmatch(path.name)), lambda path: path.parent
    ):
        parts = [part for path in files for part in load(path)]
        with located(folder):
            messages = [message for part in parts for message in objects(part, "messages")]
            yield from read_export(
                {"thread_path": folder.name, **next(iter(parts), {}), "messages": messages}
            )


def _mended(text: str) -> str:
    """The usual export escapes each byte of UTF-8 as if it were a character."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text


def _message(message: Object, time: str) -> Message:
    speaker = _mended(name_of(message.get("sender_name"), message.get("senderName")) or "")
    text = _mended(text_of(message, "content" if "content" in message else "text", optional=True))
    is_marked = message.get("type") in _NOT_SPEECH or "call_duration" in message
    if is_marked or any(map(message.get, _MARKS_OF_NOTICES)) or _is_notice(text, speaker):
        return Message("")
    return Message(text, speaker, scalars(time=message[time]))


def _is_notice(text: str, speaker: str) -> bool:
    subjects = (speaker, speaker.partition(" ")[0], "You", "你")
    return bool(_REACTION.fullmatch(text)) or any(
        text.startswith(subject) and _NOTICE.fullmatch(text, len(subject)) for subject in subjects
    )
