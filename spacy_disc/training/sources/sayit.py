"""SayIt (audreyt/transcript): Taiwanese meetings and interviews. A paragraph is an utterance."""

from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat


def read_sayit(folder: Path) -> Iterator[Conversation]:
    """A conversation for each Markdown file, without the transcriber's notes."""
    for file in sorted(folder.glob("*.md")):
        turns, speaker = [], None
        for line in map(str.strip, file.read_text("utf8").split("\n")):
            if line.startswith("###"):
                speaker = line.strip("#：: ")
            elif speaker and line and not line.startswith(("#", ">")):  # > opens the transcriber's note
                turns.append((speaker, line))
        yield chat(f"sayit/{file.stem}", turns)
