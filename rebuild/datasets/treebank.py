"""OntoNotes and Chinese Treebank trees, for those who hold a licence. A file is one conversation.

The trees mark where a pronoun is dropped but not which one, so every slot has the label `pro`.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from spacy_disc.conversation.errors import InputError
from spacy_disc.conversation.record import Conversation, DroppedPronoun, Utterance

LABEL = "pro"
_SUFFIXES = (".parse", ".fid", ".mrg", ".bc", ".bn", ".cs", ".df", ".mz", ".nw", ".sc", ".wb")
_PART = re.compile(r"\(([^\s()]+)\s+([^\s()]+)\s*\)|[()]")
_MARKUP = re.compile(r"^[ \t]*<.*$", re.MULTILINE)
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}


def read_treebank(path: Path) -> Iterator[Conversation]:
    files = sorted(file for file in path.rglob("*") if file.suffix in _SUFFIXES) if path.is_dir() else [path]
    for file in files:
        try:
            trees = _trees(_MARKUP.sub("", file.read_text("utf-8-sig")), file)
        except UnicodeDecodeError:
            raise InputError(f"{file}: not UTF-8 text") from None
        name = file.relative_to(path).as_posix() if path.is_dir() else file.name
        yield {
            "id": f"treebank/{name}",
            "utterances": [each for each in map(_utterance, trees) if each["text"]],
        }


def _trees(text: str, file: Path) -> Iterator[list[tuple[str, str]]]:
    """Each tree's leaves, as tag and word."""
    depth, leaves = 0, []
    for part in _PART.finditer(text):
        if part[1]:
            leaves.append((part[1], part[2]))
        else:
            depth += 1 if part[0] == "(" else -1
        if depth < 0:
            line = text.count("\n", 0, part.start()) + 1
            raise InputError(f"{file}:{line}: a bracket closes that was not opened")
        if depth == 0:
            yield leaves
            leaves = []
    if depth:
        raise InputError(f"{file}: the last tree is not closed")


def _utterance(leaves: list[tuple[str, str]]) -> Utterance:
    text, offsets = "", set()
    for tag, word in leaves:
        if tag != "-NONE-":
            word = _BRACKETS.get(word, word)
            text += " " * all(each.isascii() and each.isalnum() for each in (text[-1:], word[0])) + word
        elif word.partition("-")[0] == "*pro*":  # *PRO* and the traces are no pronouns that could be said
            offsets.add(len(text))
    dropped = [DroppedPronoun(offset=offset, label=LABEL) for offset in sorted(offsets)]
    return {"speaker": None, "text": text, "dropped": dropped}
