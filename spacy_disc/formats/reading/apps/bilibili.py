"""Bilibili's subtitles, which it serves as .json or .bcc."""

from collections.abc import Iterator

from ..json_files.fields import Object, any_objects, number_of, objects, text_of
from ..messages import BLANK, Thread
from ..subtitles.cues import new_cue
from ..subtitles.turns import to_messages


def is_export(holder: Object) -> bool:
    return any({"from", "to", "content"} <= set(cue) for cue in any_objects(holder, "body")) or (
        holder.get("body") == [] and "font_size" in holder
    )


def read_export(holder: Object) -> Iterator[Thread]:
    """One thread, with the cues in order of time and read as any subtitles' are."""
    body = sorted(objects(holder, "body"), key=lambda cue: number_of(cue, "from"))
    texts = [text_of(cue, "content") for cue in body]
    times = [{"start": number_of(cue, "from"), "end": number_of(cue, "to")} for cue in body]
    messages = to_messages(
        [new_cue(text, keys=times[index], line=index, origin=0) for index, text in enumerate(texts)]
    )
    for message in messages:
        # A turn is written back by its offset in the cue's string. That `line` was the cue's index.
        message.text = BLANK * message.origin + message.text
        message.origin, message.line = [texts[message.line or 0]], None
    yield Thread(messages)
