"""MapTask (NathanDuran/Maptask-Corpus): task dialogues with their authors' moves. For evaluation only."""

from collections.abc import Iterator
from pathlib import Path

from spacy_disc.conversation.record import Act, Conversation, Utterance

# A bare yes or no is A, as in the dialogue-structure paper's own sample. "Ready" says nothing, so it is N.
_ACT_OF_MOVE: dict[str, Act] = {
    **dict.fromkeys(("instruct", "explain", "check", "align", "query_yn", "query_w"), "I"),
    **dict.fromkeys(("acknowledge", "reply_y", "reply_n"), "A"),
    **dict.fromkeys(("reply_w", "clarify"), "C"),
    "ready": "N",
}


def read_maptask(folder: Path) -> Iterator[Conversation]:
    for path in sorted(folder.glob("*.txt")):
        rows = (line.split("|") for line in path.read_text("utf8").splitlines() if line)
        utterances = [
            Utterance(speaker=who, text=text, grounding_act=_ACT_OF_MOVE[move]) for who, text, move in rows
        ]
        yield {"id": f"maptask/{path.stem}", "utterances": utterances}
