"""The Ubuntu IRC logs of Kummerfeld et al. (2019): English group chat with times and their reply links.

A message may answer several, so each record keeps all the links under `arcs`, for scoring. A link of a
message to itself opens a thread.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy_disc.conversation.record import Conversation

_MESSAGE = re.compile(r"\[(\d\d:\d\d)\] +(?:<([^>]+)>|\* (\S+)) ?(.*)")
_CONTEXT = 100  # unlabelled lines that are kept before the first labelled one


def read_irc(folder: Path) -> Iterator[Conversation]:
    for split in ("train", "dev", "test"):
        for labels in sorted((folder / split).glob("*.annotation.txt")):
            name = labels.name.removesuffix(".annotation.txt")
            lines = labels.with_name(f"{name}.ascii.txt").read_text("utf8").split("\n")
            links = sorted(sorted(map(int, line.split()[:2])) for line in labels.read_text().splitlines())
            yield {"id": f"irc/{name}", "source": "irc", "split": split, **_log(lines, links)}  # type: ignore[typeddict-item]


def _log(lines: list[str], links: list[list[int]]) -> dict[str, Any]:
    """Notices of who joins and leaves are no utterances. `arcs` and `lines` number the file's own lines."""
    heads = defaultdict(list)
    for head, number in links:
        heads[number].append(head)
    numbers = range(max(min(heads) - _CONTEXT, 0), max(heads) + 1)
    messages = {number: match for number in numbers if (match := _MESSAGE.fullmatch(lines[number]))}
    index_of = {number: index for index, number in enumerate(messages)}
    utterances = []
    for number, match in messages.items():
        utterance = {"speaker": match[2] or match[3], "text": match[4].strip() or "…", "time": match[1]}
        earlier = [index_of[head] for head in heads.get(number, ()) if head != number and head in index_of]
        if earlier or number in heads.get(number, ()):
            utterance["head"] = max(earlier, default=None)
        utterances.append(utterance)
    return {"utterances": utterances, "lines": list(messages), "arcs": links}


def excerpt(log: Conversation, start: int, end: int) -> Conversation:
    """A link to a message before `start` becomes unknown."""
    kept: Any = [dict(each) for each in log["utterances"][start:end]]
    for each in kept:
        if each.get("head") is not None and (head := each.pop("head")) >= start:
            each["head"] = head - start
    return {"utterances": kept}
