"""GUM (amir-zeldes/gum): spoken English with its authors' coreference. For evaluation only.

A sentence is an utterance. Its `mentions` have offsets, an entity, the offset of their head word, and
whether each is a third-person `pronoun` or a `clause`. Nothing that GUM derives from its chains is read.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...conversation.record import Conversation

_BRACKET = re.compile(r"\((\d+)[^()]*(\))?|(\d+)\)")
_THIRD_PERSON = re.compile(r"(?=.*Person=3).*PronType=Prs")


def read_gum(folder: Path) -> Iterator[Conversation]:
    for path in sorted(folder.glob("*.conllu")):
        sentences = path.read_text("utf8").strip().split("\n\n")
        yield {"id": f"gum/{path.stem}", "utterances": [_utterance(each.split("\n")) for each in sentences]}


def _utterance(lines: list[str]) -> Any:
    header = dict(line[2:].split(" = ", 1) for line in lines if line.startswith("#") and " = " in line)
    rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
    text, edges, position = header["text"], [], 0
    for row in rows:
        start = text.index(row[1], position)
        position = start + len(row[1])
        edges.append((start, position))
    mentions = []
    for entity, first, last in _bracketed(rows):
        head = next(i for i in range(first, last + 1) if not first < int(rows[i][6]) <= last + 1)
        mentions.append(
            {
                "start": edges[first][0],
                "end": edges[last][1],
                "head": edges[head][0],
                "entity": entity,
                "pronoun": first == last and bool(_THIRD_PERSON.match(rows[first][5])),
                "clause": rows[head][3] in ("VERB", "AUX")
                or any(row[6] == rows[head][0] and row[7] == "cop" for row in rows[first : last + 1]),
            }
        )
    return {"speaker": header.get("speaker"), "text": text, "mentions": mentions}


def _bracketed(rows: list[list[str]]) -> Iterator[tuple[int, int, int]]:
    opened: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        brackets = next((field for field in row[9].split("|") if field.startswith("Entity=")), "")
        for opening, closed_at_once, closing in _BRACKET.findall(brackets):
            if opening:
                opened.setdefault(opening, []).append(index)
            if (closed_at_once or closing) and opened.get(entity := opening or closing):
                yield int(entity), opened[entity].pop(), index
