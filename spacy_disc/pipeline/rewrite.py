"""spacy_disc.rewrite: the last turn of a chat, so that it can be searched or translated alone."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from spacy.language import Language

from ..conversation.docs import to_record
from ..conversation.errors import InputError
from ..conversation.in_memory import as_record
from ..conversation.record import Utterance, checked
from ..conversation.standalone import standalone_of
from .passing import passing_doc

# The encoder reads about this much at once, and the last turn should be read with all that it may copy.
_TURNS, _CHARACTERS = 12, 420
_LATEST_ANSWER, _OTHER_TURN = 280, 90
_CLAUSE = re.compile(r".+?(?:[，。；：！？]+|[,;:!?] |$)")
_CODE_BLOCK = re.compile(r"```.*?```", re.DOTALL)


def rewrite(nlp: Language, messages: Iterable[Mapping[str, Any] | str]) -> str:
    """Rewrite the last turn of a chat so that it can be searched or translated alone.

    nlp (Language): A pipeline that gives stand-alone forms, as the bundled ones do. Another is an
        InputError.
    messages (Iterable[Mapping | str]): As for `make_doc`, such as `{"role": ..., "content": ...}`. Strings
        alternate between two speakers. At most 12 earlier turns are read, and long ones are shortened.
    RETURNS (str): The last turn with the earlier phrases that it needs, or unchanged if it stands alone.
    """
    is_list = isinstance(messages, Iterable) and not isinstance(messages, str | Mapping)
    turns = as_record(messages)["utterances"] if is_list else []
    if not turns:
        raise InputError("rewrite takes a list of messages, whose last is the turn to rewrite")
    if not turns[-1]["text"] and turns[-1].get("content"):
        raise InputError(f"the last message has the role {turns[-1]['role']}, so it is no turn to rewrite")
    *earlier, last = checked({"utterances": _latest(turns)})["utterances"]
    context: list[Utterance] = []
    room = _CHARACTERS
    for turn in reversed(earlier):
        text = _shortened(turn["text"], last["text"], _OTHER_TURN if context else _LATEST_ANSWER)
        if (room := room - len(text)) < 0:
            break
        context.insert(0, {"speaker": turn["speaker"], "text": text})
    unneeded = [name for name, factory in nlp.pipe_factories.items() if factory == "disc_resolver"]
    doc = nlp(passing_doc(nlp, [*context, last]), disable=unneeded)
    label = standalone_of(to_record(doc)["utterances"][-1])
    if label is None:
        raise InputError(
            "this pipeline gives no stand-alone forms: it needs standalone = true, and disc_inserter"
        )
    return label["text"]


def _latest(turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The last turn, and those before it that have words. Turns without a speaker alternate."""
    named = [
        {
            "speaker": turn.get("speaker", "user" if (len(turns) - number) % 2 else "assistant"),
            "text": turn["text"],
        }
        for number, turn in enumerate(turns)
    ]
    return [*[turn for turn in named[:-1] if turn["text"]][-_TURNS:], named[-1]]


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
