"""Runs a pipeline's models on the last utterances of a chat, and does no work twice where it can."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..conversation.record import Utterance, excerpt_of
from .bundled import BundledJoint
from .inserter import Inserter
from .joint import JointPipe
from .parser import UtteranceParser
from .passing import passing_doc
from .resolver import Resolver


class Window:
    """For one chat. `size` is how many utterances the models read at a turn."""

    def __init__(self, nlp: Language, size: int) -> None:
        self._nlp, self._size = nlp, size
        # These two remember more than the window, so LiveChat runs them itself.
        self._rules = [name for name, pipe in nlp.pipeline if isinstance(pipe, Resolver | Inserter)]
        self._joints = [name for name, pipe in nlp.pipeline if isinstance(pipe, JointPipe | BundledJoint)]
        self._settings: dict[str, dict[str, Any]] = {
            name: {"known": {}} for name, pipe in nlp.pipeline if isinstance(pipe, UtteranceParser)
        }
        self._streams = {
            name: stream
            for name, pipe in nlp.pipeline
            if isinstance(pipe, JointPipe) and (stream := pipe.stream(size))
        }

    def label_last(self, utterances: Sequence[Utterance], forgotten: int) -> tuple[Doc, list[int]]:
        """A Doc whose last utterance has the models' labels, and which of `utterances` it holds.

        `forgotten` is how many came before the first of `utterances`.
        """
        last = len(utterances) - 1
        chosen = list(range(max(last + 1 - self._size, 0), last + 1))
        settings = dict(self._settings)
        if (reply_to := utterances[last].get("reply_to")) is not None and reply_to < chosen[0]:
            chosen.insert(0, reply_to)  # it was never encoded beside these, so all are read anew
        else:
            for name, stream in self._streams.items():
                if (start := stream.start_for(forgotten + chosen[0]) - forgotten) < chosen[0]:
                    stream.read(self.parsed(utterances, range(start, last)), forgotten + start)
                settings[name] = {"encode": partial(stream.encode, first=forgotten + chosen[0])}
        doc = passing_doc(self._nlp, excerpt_of(utterances, chosen))
        return self._nlp(doc, disable=self._rules, component_cfg=settings), chosen

    def parsed(self, utterances: Sequence[Utterance], chosen: Sequence[int]) -> Doc:
        doc = passing_doc(self._nlp, excerpt_of(utterances, chosen))
        return self._nlp(doc, disable=[*self._rules, *self._joints], component_cfg=self._settings)
