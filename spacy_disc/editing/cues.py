"""What the readers of subtitles tell the inserter, by the keys `sung` and `mid_sentence`."""

import re
from collections.abc import Mapping
from typing import Any

_CLAUSE = re.compile(r"[\s…—.]*[^\s，。？！；,?!;]*")


def is_sung(utterance: Mapping[str, Any]) -> bool:
    return utterance.get("sung") is True


def is_run_on(utterance: Mapping[str, Any], offset: int) -> bool:
    """Whether `offset` is at a cut in a sentence or in the clause after it, whose subject has been said."""
    cuts = utterance.get("mid_sentence")
    return isinstance(cuts, list | tuple) and any(
        cut == offset or cut < offset < _CLAUSE.match(utterance["text"], cut).end()  # type: ignore[union-attr]
        for cut in cuts
        if isinstance(cut, int)
    )
