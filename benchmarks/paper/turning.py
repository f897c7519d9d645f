"""Arcs that point forward, written as arcs that our model can predict, and read back.

In 要是下雨 / 就别去了 the first utterance hangs on the second. Turned, the first takes the place of the
second in the tree, and the second hangs on it with a marked relation.
"""

from collections.abc import Sequence

from spacy_disc.conversation.record import Utterance

_MARK = " (turned)"


def turn(utterances: Sequence[Utterance]) -> None:
    """In place. Only an arc from the next utterance is turned, and only where that one looks further back."""
    for index, (first, second) in enumerate(zip(utterances, utterances[1:], strict=False)):
        above = second["head"]
        if first["head"] == index + 1 and (above is None or above < index):
            marked = first["relation"] + _MARK
            first["head"], first["relation"] = above, second["relation"]
            second["head"], second["relation"] = index, marked


def turn_back(utterances: Sequence[Utterance]) -> None:
    """In place. A mark that `turn` could not have written is just removed."""
    for index, second in enumerate(utterances):
        relation = second["relation"].removesuffix(_MARK)
        if relation == second["relation"]:
            continue
        second["relation"] = relation
        if second["head"] == index - 1:
            first = utterances[index - 1]
            second["head"], second["relation"] = first["head"], first["relation"]
            first["head"], first["relation"] = index, relation
