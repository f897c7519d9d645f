"""The file that came in, with the restored words added and nothing else changed."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from ...conversation.record import Conversation, Edit, Utterance
from ..reading.files import to_records
from ..reading.messages import FILLER, VISIBLE, Message, Thread
from ..reading.options import Options
from ..reading.registry import find_format
from ..reading.source import Source

_UNSUPPORTED = "--to source writes only into subtitles, tables, OpenAI messages and ShareGPT"


def write_back(
    source: Source, options: Options, annotate: Callable[[Iterable[Conversation]], Iterable[Conversation]]
) -> bytes:
    waiting: deque[list[Message]] = deque()

    def records(found: Iterable[Thread | Conversation]) -> Iterator[Conversation]:
        for record, messages in to_records(found, source, options):
            if not messages or messages[0].origin is None:
                raise source.error(_UNSUPPORTED)
            waiting.append(messages)
            yield record

    def restore(found: Iterable[Thread | Conversation]) -> Iterator[tuple[Message, list[Edit]]]:
        for record in annotate(records(found)):
            for utterance, message in zip(record["utterances"], waiting.popleft(), strict=True):
                if utterance.get("edits"):
                    yield message, list(_edits_in(message.text, utterance))

    rewrite = find_format(source, options).rewrite
    if rewrite is None:
        raise source.error(_UNSUPPORTED)
    return rewrite(source, options, restore)


def _edits_in(raw: str, utterance: Utterance) -> Iterator[Edit]:
    """The utterance's edits by offset in the message, whose visible characters are the same."""
    spans = {}
    for said, written in zip(VISIBLE.finditer(utterance["text"]), VISIBLE.finditer(raw), strict=True):
        end = written.end()
        while raw[end : end + 1] == FILLER:
            end += 1
        spans[said.start()] = written.start(), end
    for edit in utterance["edits"]:
        start = edit["start"]
        place = spans[start][0] if start in spans else spans[max(each for each in spans if each < start)][1]
        yield Edit(start=place, end=place, text=edit["text"])
        for replaced in range(start, edit["end"]):  # one at a time, to keep any markup between them
            if replaced in spans:
                yield Edit(start=spans[replaced][0], end=spans[replaced][1], text="")
