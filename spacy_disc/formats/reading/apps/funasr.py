"""FunASR's JSON."""

from collections.abc import Iterator

from ..json_files.fields import Object, name_of, objects
from ..json_files.recognised import from_milliseconds, said, with_the_rest
from ..messages import Message, Thread, scalars

_PAUSE = 1.0  # seconds of silence that end an utterance
_SHORT_SENTENCE, _LONG_SENTENCE = 10, 200  # characters


def is_export(holder: Object) -> bool:
    """Also true of Whisper's shortest answer, which is a text and nothing else."""
    if "sentence_info" in holder or {"key", "sentences"} <= set(holder):
        return True
    if "text" not in holder or {"segments", "speaker"} & set(holder):
        return False
    return "key" in holder or len(holder) == 1 or isinstance(holder.get("sentences"), list)


def read_export(holder: Object) -> Iterator[Thread]:
    """One thread, in which a clause that goes on with the one before is joined to it."""
    key = next(filter(holder.get, ("sentence_info", "sentences")), None)
    messages: list[Message] = []
    for clause in with_the_rest([_clause(each) for each in objects(holder, key)] if key else [], holder):
        if key and messages and _goes_on(messages[-1], clause):
            messages[-1].text += clause.text
            messages[-1].keys.update(scalars(end=clause.keys.get("end")))
        else:
            messages.append(clause)
    yield Thread(messages, scalars(id=holder.get("key")))


def _clause(clause: Object) -> Message:
    speaker = name_of(clause.get("spk"))
    return Message(
        said({"text": clause.get("text", clause.get("sentence"))}),
        f"说话人{speaker}" if speaker else name_of(clause.get("speaker")),
        from_milliseconds(clause.get("start"), clause.get("end")),
    )


def _goes_on(before: Message, clause: Message) -> bool:
    """FunASR cuts at every comma, which would part a verb from its subject."""
    finished = before.text.rstrip().endswith(tuple("。！？.!?"))
    if finished and not (before.keys and clause.keys):
        return False
    pause = clause.keys.get("start", 0) - before.keys.get("end", 0)
    room = _SHORT_SENTENCE if finished else _LONG_SENTENCE
    return clause.speaker == before.speaker and pause < _PAUSE and len(before.text) < room
