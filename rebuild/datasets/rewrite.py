"""REWRITE (chin-gyou/dialogue-utterance-rewriter): two turns, a follow-up, and how people rewrote it."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.standalone import CopyEdit, Source, find_source
from spacy_disc.training.sources.chats import alternating_chat

_DEV_FROM, _TEST_FROM = 17_500, 18_000  # the last 2,000 rows are the usual test


def read_rewrite(folder: Path) -> Iterator[Conversation]:
    """The people's words are the key `rewritten`. They are a label too, where copying can give them."""
    for number, row in enumerate((folder / "corpus.txt").read_text("utf8").splitlines()):
        *turns, rewritten = row.split("\t\t")
        record: Any = alternating_chat(f"rewrite/{number}", turns)
        record["split"] = "train" if number < _DEV_FROM else "dev" if number < _TEST_FROM else "test"
        record["rewritten"] = rewritten = rewritten.strip()
        if (edits := _edits(record["utterances"], rewritten)) is not None:
            record["utterances"][-1]["standalone"] = {"text": rewritten, "edits": edits}
        yield record


def _edits(utterances: list[Any], rewritten: str) -> list[CopyEdit] | None:
    edits: list[CopyEdit] = []
    for kind, start, end, first, last in SequenceMatcher(
        None, utterances[-1]["text"], rewritten
    ).get_opcodes():
        if kind != "equal":
            if not (sources := _sources(rewritten[first:last], utterances)):
                return None
            edits.append({"start": start, "end": end, "text": rewritten[first:last], "sources": sources})
    return edits


def _sources(text: str, utterances: list[Any]) -> list[Source] | None:
    """The longest earlier phrase that opens the text, and so on to its end."""
    sources = []
    while text:
        found = (
            find_source(text[:size], utterances[:-1], len(utterances) - 1) for size in range(len(text), 0, -1)
        )
        if not (source := next(filter(None, found), None)):
            return None
        sources.append(source)
        text = text[len(source["text"]) :]
    return sources
