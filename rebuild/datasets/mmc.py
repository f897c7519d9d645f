"""MMC (boyuanzheng010/mmc): coreference in Chinese subtitles, by its authors. For evaluation only.

Utterances have `mentions` as GUM's do. MMC marks no heads, so the last character stands for one.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy_disc.conversation.labels import THIRD_PERSON
from spacy_disc.conversation.record import Conversation

_SCENE = re.compile(r"^#begin document \((.*?)\).*?\n(.*?)^#end document", re.MULTILINE | re.DOTALL)
_BRACKET = re.compile(r"(\()?(\d+)(\))?")


def read_mmc(path: Path) -> Iterator[Conversation]:
    for name, scene in _SCENE.findall(path.read_text("utf8")):
        lines = [[row.split() for row in line.split("\n")] for line in scene.strip().split("\n\n") if line]
        yield {"id": f"mmc/{name}", "utterances": [_utterance(rows) for rows in lines]}


def _utterance(rows: list[list[str]]) -> Any:
    text, mentions = "", []
    opened: dict[str, list[int]] = {}
    for row in rows:
        start = len(text)
        text += row[3]
        for opens, entity, closes in _BRACKET.findall(row[-1]):
            if opens:
                opened.setdefault(entity, []).append(start)
            if closes and opened.get(entity):
                first = opened[entity].pop()
                mentions.append(
                    {
                        "start": first,
                        "end": len(text),
                        "head": len(text) - 1,
                        "entity": int(entity),
                        "pronoun": text[first:] in THIRD_PERSON,
                    }
                )
    # A speaker's name may hold spaces, which shift the columns after it.
    return {"speaker": " ".join(rows[0][9:-4]), "text": text, "mentions": mentions}
