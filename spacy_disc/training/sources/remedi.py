"""ReMeDi (yanguojun123/Medical-Dialogue): chats with doctors. A row holds one exchange and all before it."""

import re
from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat

_ROW = re.compile(r"<\|context\|>(.*)<\|endofcontext\|> <\|currentuser\|>(.*?)<\|.*<\|response\|>(.*?)<\|")


def read_remedi(folder: Path) -> Iterator[Conversation]:
    """Joins the rows of `dev_human_annotation.txt` into whole chats between 患者 and 医生."""
    dialogues: list[list[tuple[str, str]]] = []
    for context, patient, doctor in _ROW.findall((folder / "dev_human_annotation.txt").read_text("utf8")):
        if not context.strip():
            dialogues.append([])
        dialogues[-1] += [turn for turn in (("患者", patient), ("医生", doctor)) if turn[1].strip()]
    for number, turns in enumerate(dialogues):
        yield chat(f"remedi/{number}", turns)
