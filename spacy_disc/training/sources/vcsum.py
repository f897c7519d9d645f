"""VCSum (hahahawu/VCSum): meetings as recognised. Turns run for minutes, so a sentence is an utterance."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .chats import chat


def read_vcsum(folder: Path) -> Iterator[Conversation]:
    """Joins the segments of the short dev and test files into a conversation for each meeting."""
    meetings: dict[int, dict[int, list[tuple[str, str]]]] = defaultdict(dict)
    for name in ("short_dev.txt", "short_test.txt"):
        for segment in map(json.loads, (folder / name).read_text("utf8").splitlines()):
            meeting, number = map(int, segment["id"].split("_"))
            turns = zip(segment["speaker"], segment["context"], strict=True)
            meetings[meeting][number] = [(f"说话人{who}", each) for who, turn in turns for each in turn]
    for meeting, segments in sorted(meetings.items()):
        sentences = (each for number in sorted(segments) for each in segments[number] if each[1].strip())
        yield chat(f"vcsum/{meeting}", sentences)
