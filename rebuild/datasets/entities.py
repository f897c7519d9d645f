"""Which entity an utterance is about, by the labels of KdConv's, CrossWOZ's and CSRL's authors."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from spacy_disc.conversation.record import Conversation
from spacy_disc.training.sources.chats import chat, without_added_spaces
from spacy_disc.training.sources.crosswoz import crosswoz_dialogues
from spacy_disc.training.sources.kdconv import kdconv_dialogues

Topics = dict[int, str]  # by the index of the utterance
_CSRL_SPEAKERS = ("agent", "human")


def kdconv_topics(folder: Path) -> Iterator[tuple[Conversation, Topics]]:
    """The one entity whose facts an utterance uses. A question without facts takes that of its answer."""
    for record, messages in kdconv_dialogues(folder):
        topics = {}
        for index, message in enumerate(messages):
            names = {re.sub(r"[（(].*", "", fact["name"]) for fact in message.get("attrs", ())}
            if len(names) == 1:
                topics[index] = names.pop()
                if (
                    index
                    and "attrs" not in messages[index - 1]
                    and messages[index - 1]["message"][-1:] == "？"
                ):
                    topics[index - 1] = topics[index]
        yield record, topics


def crosswoz_topics(folder: Path) -> Iterator[tuple[Conversation, Topics]]:
    """The place last chosen in the one domain whose facts an utterance asks for or gives."""
    for record, messages in crosswoz_dialogues(folder):
        topics: Topics = {}
        chosen: dict[str, list[str]] = {}
        for index, message in enumerate(messages):
            acts = [act for act in message["dialog_act"] if act[0] != "General"]
            domains = {domain for _, domain, _, _ in acts}
            for domain in domains:
                if names := [value for _, own, slot, value in acts if own == domain and slot == "名称"]:
                    chosen[domain] = names  # a request for a name has the value ""
            if len(domains) == 1 and len(names := chosen.get(domains.pop(), [])) == 1 and names[0]:
                topics[index] = names[0]
        yield record, topics


def csrl_topics(folder: Path) -> Iterator[tuple[Conversation, Topics]]:
    """The one subject or object that an utterance's predicates have in an earlier utterance."""
    for file in sorted(folder.glob("*.csrl")):
        rows = [line.split("|||") for line in file.read_text("utf8").splitlines()]
        for number, (_, own) in enumerate(groupby(rows, key=lambda row: row[0])):
            turns: list[list[str]] = []
            arguments = defaultdict(set)
            for _, _, words, distances, tags in own:
                tokens = list(zip(words.split(), distances.split(), tags.split(), strict=True))
                said = [
                    [word for word, _, _ in turn] for _, turn in groupby(tokens, key=lambda each: each[1])
                ]
                turns = max(turns, said, key=len)
                for role in ("ARG0", "ARG1"):
                    phrase = [word for word, distance, tag in tokens if tag[2:] == role and distance != "0"]
                    if phrase and phrase[0] not in _CSRL_SPEAKERS:
                        arguments[len(said) - 1].add(without_added_spaces(" ".join(phrase)))
            speech = ((turn[0], without_added_spaces(" ".join(turn[1:]))) for turn in turns)
            topics = {index: phrases.pop() for index, phrases in arguments.items() if len(phrases) == 1}
            yield chat(f"csrl/{file.stem}-{number}", speech), topics
