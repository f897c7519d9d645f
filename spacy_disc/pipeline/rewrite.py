"""spacy_disc.rewrite: the last turn of a chat, so that it can be searched or translated alone."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from spacy.language import Language

from ..conversation.docs import make_doc, to_record
from ..conversation.errors import InputError
from ..conversation.record import Utterance
from ..conversation.standalone import standalone_of

_NOT_SPOKEN = ("system", "developer", "tool", "function")
# The encoder reads about this much at once, and the last turn should be read with all that it may copy.
_TURNS, _CHARACTERS = 12, 420
_LATEST_ANSWER, _OTHER_TURN = 280, 90
_CLAUSE = re.compile(r".+?(?:[，。；：！？]+|[,;:!?] |$)")
_CODE_BLOCK = re.compile(r"```.*?```", re.DOTALL)


def rewrite(nlp: Language, messages: Sequence[Mapping[str, Any] | str]) -> str:
    """The last of `messages` with the earlier phrases that it needs, or unchanged if it stands alone.

    Each message is `{"role": ..., "content": ...}`, or a string. Strings alternate between two speakers.
    """
    if isinstance(messages, str | Mapping) or not messages:
        raise InputError("rewrite takes a list of messages, whose last is the turn to rewrite")
    *earlier, last = (_utterance(message, len(messages) - number) for number, message in enumerate(messages))
    context: list[Utterance] = []
    room = _CHARACTERS
    for turn in reversed([each for each in earlier if each["speaker"] not in _NOT_SPOKEN and each["text"]]):
        text = _shortened(turn["text"], last["text"], _OTHER_TURN if context else _LATEST_ANSWER)
        if len(context) == _TURNS or (room := room - len(text)) < 0:
            break
        context.insert(0, {"speaker": turn["speaker"], "text": text})
    doc = nlp(make_doc(nlp, {"utterances": [*context, last]}))
    label = standalone_of(to_record(doc)["utterances"][-1])
    if label is None:
        raise InputError(
            "this pipeline gives no stand-alone forms: it needs standalone = true, and disc_inserter"
        )
    return label["text"]


def _utterance(message: Any, from_end: int) -> Utterance:
    if isinstance(message, str):
        return {"speaker": "user" if from_end % 2 else "assistant", "text": message}
    if not isinstance(message, Mapping) or not isinstance(message.get("role"), str):
        raise InputError('a message is a string, or has a "role" and a "content"')
    content = message.get("content") or ""  # a call of a tool has none
    if isinstance(content, list):  # parts, of which pictures and files have no text
        texts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
        content = "\n".join(text for text in texts if isinstance(text, str))
    if not isinstance(content, str):
        raise InputError('the "content" of a message is a string, or a list of parts')
    return {"speaker": message["role"], "text": content}


def _shortened(text: str, follow_up: str, limit: int) -> str:
    """Whole clauses of `text`. First those that open a line, since they name a list's items and keep their
    order; then those that share words with the follow-up; then the rest."""
    if len(text) <= limit:
        return text
    pairs = {follow_up[at : at + 2] for at in range(len(follow_up) - 1)}
    clauses = [
        (number, place, clause[:_OTHER_TURN])
        for number, line in enumerate(_CODE_BLOCK.sub("", text).splitlines())
        for place, clause in enumerate(_CLAUSE.findall(line.strip()))
    ]

    def rank(clause: tuple[int, int, str]) -> tuple[bool, bool, bool, int]:
        _, place, words = clause
        is_item = place == 0 and re.match(r"[#*\s]*(?:\d+|[一二三四五六七八九十]+)[.、)）]|#", words)
        return not is_item, place > 0, not any(pair in words for pair in pairs), place

    lines: dict[int, list[tuple[int, str]]] = {}
    for number, place, words in sorted(clauses, key=rank):
        if len(words) < limit:
            lines.setdefault(number, []).append((place, words))
            limit -= len(words) + (place == 0)
    return "\n".join("".join(words for _, words in sorted(lines[number])) for number in sorted(lines))
