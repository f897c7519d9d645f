"""spacy_disc.LiveChat: labels a conversation one utterance at a time."""

import json
import threading
from collections.abc import Iterator, Mapping
from typing import Any

from spacy.language import Language

from ..conversation import store
from ..conversation.errors import InputError
from ..conversation.in_memory import as_utterance
from ..conversation.pieces import taken_out
from ..conversation.record import LABEL_KEYS, Utterance, checked, drop_keys, label_keys, plain
from ..conversation.thread_labels import is_label
from ..formats.limits import check_utterance_size
from ..resolution.syntax import Sentence
from .inserter import Habits, Inserter
from .live_state import QUOTABLE, LiveState, Quotable
from .live_window import Window
from .references import phrases_in
from .resolver import Resolver, parses_of

# Once it holds so many more, it forgets all but the latest. The resolver's search goes back 40.
_KEPT, _GROWTH = 48, 80


class LiveChat:
    """Labels one conversation as it grows, an utterance at a time. Threads may share it."""

    def __init__(self, nlp: Language, *, context: int = 11) -> None:
        """Begin an empty chat.

        nlp (Language): The pipeline, as from `spacy_disc.load`. Many chats can share one.
        context (int): How many earlier utterances the model reads with each new one.
        """
        if context < 0:
            raise ValueError(f"context is a number of utterances, so it cannot be {context}")
        self._nlp = nlp
        self._turn = threading.Lock()  # each result depends on all that were added before it
        self._resolvers = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, Resolver)]
        self._inserters = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, Inserter)]
        self._begin(LiveState(context))

    def add(self, text: str, speaker: str | int | None = None, **keys: Any) -> Utterance:
        """Label the next utterance. One that is refused leaves the chat as it was.

        text (str): What was said.
        speaker (str | int | None): Who said it. A number becomes a string.
        **keys (Any): Further keys of the utterance, such as `time`, or `reply_to` with the index of an
            earlier one. Labels among them are dropped.
        RETURNS (Utterance): The utterance with its labels, as in JSON Lines. Its indices count from the
            start of the chat.
        """
        with self._turn:
            given = self._checked({"speaker": speaker, "text": text, **keys})
            state = self._state
            kept = max(_KEPT, 2 * (state.context + 1))
            if len(state.held) >= kept + _GROWTH:
                self._forget_all_but(kept)
            if given.get("reply_to") is not None:
                given["reply_to"] = self._place_of(given["reply_to"])
            self._label(given)
            return self._reported()

    def to_bytes(self) -> bytes:
        """Save the chat without its pipeline.

        RETURNS (bytes): For `from_bytes` in any process. They hold the text of the latest messages.
        """
        with self._turn:
            return self._state.to_bytes()

    def from_bytes(self, data: bytes) -> "LiveChat":
        """Become a saved chat, with its `context`.

        data (bytes): From `to_bytes`.
        RETURNS (LiveChat): This chat.
        """
        state = LiveState.from_bytes(data)
        with self._turn:
            self._begin(state)
        return self

    def _begin(self, state: LiveState) -> None:
        self._state, self._window = state, Window(self._nlp, state.context + 1)
        self._replay()

    def _replay(self) -> None:
        """The rules start afresh on what is held. So they hold no more than that, and need no saving."""
        state, held = self._state, self._state.held
        parses = parses_of(self._window.parsed(held, range(len(held)))) if held and self._resolvers else None
        state.held = []
        self._habits = Habits()
        self._followers = [each.follow(state.held, state.earlier_speakers) for each in self._resolvers]
        for place, utterance in enumerate(held):
            sentences = next(parses) if parses else []
            self._hold(utterance, [] if state.forgotten + place in state.recalled else sentences)

    def _hold(self, utterance: Any, sentences: list[Sentence]) -> None:
        self._state.held.append(utterance)
        self._habits.observe(utterance)
        for follow in self._followers:
            follow(sentences)

    def _forget_all_but(self, count: int) -> None:
        state = self._state
        first = len(state.held) - count
        gone, state.held = state.held[:first], taken_out(dict(enumerate(state.held[first:], first)))
        state.numbers, state.forgotten = state.numbers[first:], state.forgotten + first
        state.recalled = [place for place in state.recalled if place >= state.forgotten]
        state.remember_speakers(gone)
        ids, before = state.entity_ids, dict(_entities_by_pronoun(state.held))
        self._replay()
        after = dict(_entities_by_pronoun(state.held))
        # An entity that a pronoun still points at, by the same phrase, keeps its id.
        same = {before[key]: after[key] for key in before if key in after and before[key] in ids}
        state.entity_ids = {new: ids[old] for old, new in same.items()}

    def _place_of(self, number: int) -> int:
        """Where that utterance is held. One that was forgotten is put in again, as the quotation it is."""
        state = self._state
        if number not in state.numbers:
            speaker, text = (state.quoted(number) or (None, ""))[:2]
            state.numbers.append(number)
            state.recalled.append(state.forgotten + len(state.held))
            self._hold({"speaker": speaker, "text": text, "head": None}, [])
        return state.numbers.index(number)

    def _label(self, given: Any) -> None:
        state = self._state
        doc, chosen = self._window.label_last([*state.held, given], state.forgotten)
        found: Any = store.utterances_of(doc)[-1]
        utterance = {**given, **{key: found[key] for key in LABEL_KEYS if key in found}}
        _renumber(utterance, chosen, ("head",))
        sentences = next(parses_of(doc, skip=len(chosen) - 1))
        state.numbers.append(state.utterance_count)
        self._hold(utterance, sentences)
        for inserter in self._inserters:
            inserter.restore(state.held, len(state.held) - 1, self._habits, sentences)

    def _reported(self) -> Utterance:
        """A copy of the newest utterance, with the indices, ids and thread of the whole chat."""
        state = self._state
        result = plain(state.held[-1])
        _renumber(result, state.numbers, ("head", "reply_to"))
        for antecedent in phrases_in(result, "entity"):
            antecedent["entity"] = state.entity_id(antecedent)
        head = None if result.get("head") is None else state.quoted(result["head"])
        thread = head.thread if head else state.thread_count
        score = min(result.get("head_score", 1.0), head.thread_score if head else 1.0)
        if is_label(result, "thread"):
            result.update(thread=thread, thread_score=score)
        state.thread_count += head is None
        state.utterance_count += 1
        state.quotable.append(Quotable(result["speaker"], result["text"], thread, score))
        del state.quotable[:-QUOTABLE]
        return result

    def _checked(self, message: Mapping[str, Any]) -> Any:
        """A refused utterance leaves the chat as it was."""
        count = self._state.utterance_count
        given: Any = as_utterance(message, f"utterances.{count}")
        reply_to = given.get("reply_to")
        if reply_to is not None and not (type(reply_to) is int and 0 <= reply_to < count):
            raise InputError(f"reply_to {reply_to!r} is not the index of an earlier utterance")
        if "given_qud" in given:
            raise InputError("a live chat has no segments, since each ends at a later utterance")
        drop_keys(given, label_keys(given))
        checked({"utterances": [{**given, "reply_to": None}]})
        check_utterance_size(given["text"])
        try:
            json.dumps(given)
        except TypeError as error:
            raise InputError(f"a record holds only JSON values: {error}") from None
        return given


def _renumber(utterance: Any, numbers: list[int], links: tuple[str, ...]) -> None:
    for key in links:
        if utterance.get(key) is not None:
            utterance[key] = numbers[utterance[key]]
    for phrase in phrases_in(utterance):
        phrase["utterance"] = numbers[phrase["utterance"]]


def _entities_by_pronoun(utterances: list[Any]) -> Iterator[tuple[tuple[Any, ...], int]]:
    for index, utterance in enumerate(utterances):
        for pronoun in (*utterance.get("dropped", ()), *utterance.get("pronouns", ())):
            for antecedent in phrases_in(pronoun, "entity"):
                place = pronoun.get("offset"), pronoun.get("start")
                yield (index, *place, antecedent["text"]), antecedent["entity"]
