"""mZPRT (longyuewangdcu/mZPRT): dropped pronouns labelled by its authors. For evaluation only."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from spacy_disc.conversation.labels import CONCRETE_PRONOUNS
from spacy_disc.conversation.record import Conversation, DroppedPronoun, Utterance

_DROP = re.compile(r"<([^<>]*)>(?:_?(UN|Pa|[SOPR])|_)?", re.IGNORECASE)
_NOT_SCORED = ("UN", "P", "PA")  # unnecessary, and possessive


def read_mzprt(path: Path) -> Iterator[Conversation]:
    documents = [text.strip() for text in path.read_text("utf-8-sig").split("[doc]")]
    for index, document in enumerate(filter(None, documents)):
        lines = filter(None, map(str.strip, document.split("\n")))
        yield {"id": f"mzprt/{path.stem}-{index}", "utterances": [_utterance(line) for line in lines]}


def read_zhidao(folder: Path) -> Iterator[Conversation]:
    """Questions repeat, so a thread's first characters decide: a third is dev, and the rest test."""
    for record in read_mzprt(folder / "Baidu_knows.zh"):
        is_dev = zlib.crc32(record["utterances"][0]["text"][:8].encode()) % 3 == 0
        yield {**record, "split": "dev" if is_dev else "test"}  # type: ignore[typeddict-unknown-key]


def _utterance(line: str) -> Utterance:
    slots: dict[int, DroppedPronoun] = {}
    removed = 0
    for drop in _DROP.finditer(line):
        offset = drop.start() - removed
        removed += len(drop[0])
        if drop[1] in CONCRETE_PRONOUNS and (drop[2] or "").upper() not in _NOT_SCORED:
            slots.setdefault(offset, {"offset": offset, "label": drop[1]})
    return {"speaker": None, "text": _DROP.sub("", line), "dropped": list(slots.values())}
