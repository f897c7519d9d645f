"""One conversation, laid out for the template."""

from collections.abc import Iterator

from ....conversation.record import Conversation
from ....conversation.script import is_han, traditional_lead
from ....conversation.standalone import Source, standalone_of
from ....threads.open_items import find_open_items
from ....threads.summary import find_threads
from ..shown_times import time_of, time_span
from .antecedents import Antecedents
from .arcs import REACH, assign_lanes
from .marks import Piece, cut_standalone, cut_text

# Each block is a grid of its own: browsers limit a grid's rows, and can skip a block that is out of sight.
BLOCK_ROWS = 500


class Chat:
    """What page.html reads. `number` counts the conversations from 1, and keeps their anchors apart."""

    def __init__(self, record: Conversation, number: int) -> None:
        self.number = number
        self.title = record.get("id")
        self.utterances = record["utterances"]
        self.heads = [each.get("head", each.get("reply_to")) for each in self.utterances]
        self.lanes = assign_lanes(self.heads)
        self.antecedents = Antecedents(self.utterances)
        self.dropped_count = sum(len(each.get("dropped", ())) for each in self.utterances)
        self.label_length = max((len(each.get("relation", "")) for each in self.utterances), default=0)
        self.open_items = {item["utterance"]: item for item in find_open_items(self.utterances)}
        # With one thread there is nothing to tell apart.
        self.threads = threads if len(threads := find_threads(self.utterances)) > 1 else []
        self.thread_of = {index: thread for thread in self.threads for index in thread["utterances"]}

    time_span = staticmethod(time_span)

    @property
    def language(self) -> str:
        """Browsers pick the shapes of Chinese characters by it. Empty means unknown."""
        sample = "".join(each["text"] for each in self.utterances[:BLOCK_ROWS])
        if not any(map(is_han, sample)):
            return ""
        return "zh-Hant" if traditional_lead(sample) > 0 else "zh-Hans"

    def blocks(self) -> Iterator[range]:
        count = len(self.utterances)
        return (range(start, min(start + BLOCK_ROWS, count)) for start in range(0, count, BLOCK_ROWS))

    def arcs_in(self, block: range) -> Iterator[tuple[int, int, int]]:
        """The dependent, top row and bottom row of each arc that lies wholly or partly in the block."""
        for dependent in range(block.start - REACH, block.stop + REACH):
            if dependent in self.lanes and (head := self.heads[dependent]) is not None:
                top, bottom = sorted((head, dependent))
                if top in block or bottom in block:
                    yield dependent, top, bottom

    def runs(self, index: int) -> list[list[Piece]]:
        return cut_text(self.utterances[index], self.antecedents.mentions.get(index, ()))

    def standalone(self, index: int) -> list[Source | str]:
        """Empty where the utterance needs nothing."""
        utterance = self.utterances[index]
        label = standalone_of(utterance)
        if not label or not label["edits"]:
            return []
        return cut_standalone(utterance["text"], label["edits"])

    def time(self, index: int) -> str | None:
        return time_of(self.utterances[index])

    def anchor(self, index: int) -> str:
        return f"c{self.number}-u{index + 1}"
