"""GUM (amir-zeldes/gum): spoken English with its authors' coreference. For evaluation only.

A sentence is an utterance. Its `mentions` have offsets, an entity, the offset of their head word, and
whether each is a third-person `pronoun` or a `clause`. Its `words` are its gold tree. Nothing that GUM
derives from its chains is read, so the words have no entity types.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy.tokens import Doc
from spacy.vocab import Vocab

from spacy_disc.conversation.docs import set_conversation
from spacy_disc.conversation.record import Conversation, checked

_BRACKET = re.compile(r"\((\d+)[^()]*(\))?|(\d+)\)")
_THIRD_PERSON = re.compile(r"(?=.*Person=3).*PronType=Prs")


def read_gum(folder: Path) -> Iterator[Conversation]:
    """One record for each CoNLL-U file of the folder."""
    for path in sorted(folder.glob("*.conllu")):
        sentences = path.read_text("utf8").strip().split("\n\n")
        yield {"id": f"gum/{path.stem}", "utterances": [_utterance(each.split("\n")) for each in sentences]}


def with_gold_trees(vocab: Vocab, record: Any) -> Doc:
    """A record of `read_gum` as a parsed Doc: GUM's words, lemmas, tags and trees, and none of its chains."""
    words: list[dict[str, Any]] = []
    starts, position = [], 0
    for utterance in record["utterances"]:
        own, first = utterance["words"], len(words)
        next_starts = [word["start"] for word in own[1:]] + [None]
        for word, next_start in zip(own, next_starts, strict=True):
            spaced = next_start != word["start"] + len(word["text"])
            words.append(word | {"head": first + word["head"], "spaced": spaced})
        starts.append(position)
        position += len(utterance["text"]) + 1
    columns = {"words": "text", "spaces": "spaced", "lemmas": "lemma", "pos": "pos", "tags": "tag"}
    columns |= {"heads": "head", "deps": "dep"}
    values: dict[str, Any] = {name: [word[key] for word in words] for name, key in columns.items()}
    doc = Doc(vocab, **values)
    utterances = [{"speaker": each["speaker"], "text": each["text"]} for each in record["utterances"]]
    if doc.text != "".join(each["text"] + " " for each in utterances):
        raise ValueError(f"{record['id']}: the words do not spell the text")
    set_conversation(doc, checked({"id": record["id"], "utterances": utterances}), starts)
    return doc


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
    words = [
        {"start": start, "text": row[1], "lemma": row[2], "pos": row[3], "tag": row[4]}
        | {"head": (int(row[6]) or int(row[0])) - 1, "dep": row[7]}
        for row, (start, _) in zip(rows, edges, strict=True)
    ]
    return {"speaker": header.get("speaker"), "text": text, "mentions": mentions, "words": words}


def _bracketed(rows: list[list[str]]) -> Iterator[tuple[int, int, int]]:
    opened: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        brackets = next((field for field in row[9].split("|") if field.startswith("Entity=")), "")
        for opening, closed_at_once, closing in _BRACKET.findall(brackets):
            if opening:
                opened.setdefault(opening, []).append(index)
            if (closed_at_once or closing) and opened.get(entity := opening or closing):
                yield int(entity), opened[entity].pop(), index
