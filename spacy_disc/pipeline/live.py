"""spacy_disc.LiveChat: labels a conversation one utterance at a time."""

import threading
from collections.abc import Mapping
from typing import Any

from spacy.language import Language

from ..conversation import store
from ..conversation.docs import make_doc
from ..conversation.errors import InputError
from ..conversation.record import LABEL_KEYS, Utterance, checked, drop_keys, excerpt_of, label_keys, plain
from ..resolution.syntax import sentences_by_utterance
from .inserter import Habits, Inserter
from .references import phrases_in
from .resolver import Resolver


class LiveChat:
    """One conversation. The model reads each new utterance with the `context` utterances before it."""

    def __init__(self, nlp: Language, *, context: int = 11) -> None:
        if context < 0:
            raise ValueError(f"context is a number of utterances, so it cannot be {context}")
        self._nlp, self._context = nlp, context
        self._utterances: list[Utterance] = []
        self._habits = Habits()
        self._turn = threading.Lock()  # each result depends on all that were added before it
        # These two remember the whole conversation, so they are not run on the window.
        rules = {name: pipe for name, pipe in nlp.pipeline if isinstance(pipe, Resolver | Inserter)}
        self._rule_names = list(rules)
        self._followers = [
            pipe.follow(self._utterances) for pipe in rules.values() if isinstance(pipe, Resolver)
        ]
        self._inserters = [pipe for pipe in rules.values() if isinstance(pipe, Inserter)]

    def add(self, text: str, speaker: str | None = None, **keys: Any) -> Utterance:
        """The utterance with its labels, as in JSON Lines. `keys` are further ones, such as `reply_to`."""
        with self._turn:
            return self._add(self._checked({"speaker": speaker, "text": text, **keys}))

    def _add(self, given: Utterance) -> Utterance:
        index = len(self._utterances)
        chosen = list(range(max(index - self._context, 0), index + 1))
        if (reply_to := given.get("reply_to")) is not None and reply_to < chosen[0]:
            chosen.insert(0, reply_to)
        heard = {earlier: self._utterances[earlier] for earlier in chosen[:-1]}
        window = excerpt_of({**heard, index: given}, chosen)
        doc = self._nlp(make_doc(self._nlp, window), disable=self._rule_names)
        found: Any = store.utterances_of(doc)[-1]
        utterance: Any = {**given, **{key: found[key] for key in LABEL_KEYS if key in found}}
        if utterance.get("head") is not None:
            utterance["head"] = chosen[utterance["head"]]
        for phrase in phrases_in(utterance):
            phrase["utterance"] = chosen[phrase["utterance"]]
        self._utterances.append(utterance)
        self._habits.observe(utterance)
        sentences = next(sentences_by_utterance(doc, skip=len(chosen) - 1))
        for follow in self._followers:
            follow(sentences)
        for inserter in self._inserters:
            inserter.restore(self._utterances, index, self._habits, sentences)
        return plain(utterance)

    def _checked(self, utterance: Mapping[str, Any]) -> Utterance:
        """A refused utterance leaves the chat as it was."""
        reply_to = utterance.get("reply_to")
        if reply_to is not None and not (type(reply_to) is int and 0 <= reply_to < len(self._utterances)):
            raise InputError(f"reply_to {reply_to!r} is not the index of an earlier utterance")
        if "given_qud" in utterance:
            raise InputError("a live chat has no segments, since each ends at a later utterance")
        given: Any = plain(utterance)
        drop_keys(given, label_keys(given))
        checked({"utterances": [{**given, "reply_to": None}]})
        return given
