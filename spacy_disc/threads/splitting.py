"""--split-threads: a conversation for each thread."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..conversation.pieces import taken_out
from ..conversation.record import Conversation, apply_edits, plain
from ..conversation.standalone import Source, standalone_of
from .summary import find_threads


def split_by_thread(records: Iterable[Conversation]) -> Iterator[Conversation]:
    """Each part gets the id `<id>-t<thread>` and a `thread_summary`. A record without links stays whole."""
    for count, record in enumerate(records, 1):
        utterances = record["utterances"]
        threads = find_threads(utterances)
        if not threads:
            yield record
        for thread in threads:
            own = {index: plain(utterances[index]) for index in thread["utterances"]}
            text = "\n".join(map(_line, own.values()))
            for index in own:
                _keep_copies_from(own, index)
            part: Any = {
                **record,
                "id": f"{record.get('id', count)}-t{thread['thread']}",
                "thread_summary": {**thread, "text": text},
                "utterances": taken_out(own),
            }
            yield part


def _line(utterance: Mapping[str, Any]) -> str:
    label = standalone_of(utterance)
    text = label["text"] if label else utterance.get("restored", utterance["text"])
    return f"{utterance['speaker']}: {text}" if utterance.get("speaker") else text


def _keep_copies_from(thread: Mapping[int, Any], index: int) -> None:
    """A phrase that only another thread has said has no place to point to, so its edit goes."""
    if label := standalone_of(thread[index]):
        label["edits"] = [
            edit
            for edit in label["edits"]
            if all(_move_into(thread, index, source) for source in edit["sources"])
        ]
        label["text"] = apply_edits(thread[index]["text"], label["edits"])


def _move_into(thread: Mapping[int, Any], index: int, source: Source) -> bool:
    if source.get("utterance", index) in thread:
        return True
    for earlier in sorted((each for each in thread if each < index), reverse=True):
        if (start := thread[earlier]["text"].rfind(source["text"])) >= 0:
            source.update({"utterance": earlier, "start": start, "end": start + len(source["text"])})
            return True
    return False
