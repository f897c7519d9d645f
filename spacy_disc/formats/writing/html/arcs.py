"""Which lane beside the chat each link is drawn in."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_

LANES = 6  # more would crowd out the text on a phone
REACH = 40  # the eye cannot follow an arc past more utterances than this


def assign_lanes(heads: Sequence[int | None]) -> dict[int, int]:
    """The lane of each dependent whose arc is drawn; lane 0 is next to the text.

    Replies to one head branch off one trunk, so thirty "收到" take one lane. Short trunks lie inside.
    """
    replies = defaultdict(list)
    for dependent, head in enumerate(heads):
        if head is not None and abs(head - dependent) <= REACH:
            replies[head].append(dependent)
    # A row has two levels: arcs arrive at the upper one and leave from the lower.
    trunks = {
        head: range(min(2 * head + 1, 2 * dependents[0]), max(2 * head + 1, 2 * dependents[-1]) + 1)
        for head, dependents in replies.items()
    }
    taken = [0] * (2 * len(heads))  # a bit for each lane, at each level
    lanes: dict[int, int] = {}
    for head, levels in sorted(trunks.items(), key=lambda trunk: len(trunk[1])):
        busy = reduce(or_, (taken[level] for level in levels))
        lane = next((lane for lane in range(LANES) if not busy >> lane & 1), None)
        if lane is not None:
            for level in levels:
                taken[level] |= 1 << lane
            lanes.update(dict.fromkeys(replies[head], lane))
    return lanes
