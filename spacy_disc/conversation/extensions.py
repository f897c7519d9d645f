"""The `._.` attributes. All are getters over the stored record, so nothing here needs serialising."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from spacy.tokens import Doc, Span, Token

from ..threads.labelling import addressees_of
from ..threads.open_items import find_open_items
from ..threads.summary import find_threads
from . import store
from .record import Edit, Utterance, apply_edits, plain
from .standalone import standalone_of
from .thread_labels import has_links, is_label, thread_numbers

if TYPE_CHECKING:
    import networkx


def _stored_utterances(doc: Doc) -> Sequence[Utterance]:
    return store.utterances_of(doc) if store.has_conversation(doc) else ()


def _utterances(doc: Doc) -> list[Span]:
    if not store.has_conversation(doc):
        return []
    return [doc[first:last] for first, last in store.token_bounds(doc).tolist()]


def _collected(key: str) -> Callable[[Doc], list[dict[str, Any]]]:
    def collect(doc: Doc) -> list[dict[str, Any]]:
        return [
            {"utterance": index, **item}
            for index, utterance in enumerate(_stored_utterances(doc))
            for item in plain(utterance.get(key, ()))
        ]

    return collect


def _discourse_arcs(doc: Doc) -> list[tuple[int, int, str | None]]:
    return [
        (head, index, utterance.get("relation"))
        for index, utterance in enumerate(_stored_utterances(doc))
        if (head := utterance.get("head")) is not None
    ]


def _discourse_graph(doc: Doc) -> "networkx.DiGraph":
    import networkx

    utterances = _stored_utterances(doc)
    graph: networkx.DiGraph = networkx.DiGraph()
    for index, utterance in enumerate(utterances):
        graph.add_node(index, speaker=utterance["speaker"], text=utterance["text"])
    for head, dependent, relation in _discourse_arcs(doc):
        graph.add_edge(head, dependent, relation=relation, score=utterances[dependent].get("head_score"))
    return graph


def _qud_segments(doc: Doc) -> list[dict[str, Any]]:
    utterances = enumerate(_stored_utterances(doc))
    return [{"start": index, **utterance["qud"]} for index, utterance in utterances if "qud" in utterance]


def _restored_text(doc: Doc) -> str:
    if not store.has_conversation(doc):
        return doc.text
    edits = (
        Edit(start=start + edit["start"], end=start + edit["end"], text=edit["text"])
        for start, utterance in zip(store.starts_of(doc), store.utterances_of(doc), strict=True)
        for edit in utterance.get("edits", ())
    )
    return apply_edits(doc.text, edits)


def utterance_index(span: Span) -> int | None:
    """Which utterance this Span is, or None if it is not exactly one."""
    doc = span.doc
    if not store.has_conversation(doc):
        return None
    starts = store.starts_of(doc)
    after = bisect_right(starts, doc[span.start].idx) if span.start < len(doc) else len(starts)
    # An empty utterance has no token of its own, so the next one may begin at the same token.
    for index in range(after - 1, max(after - 3, -1), -1):
        candidate = store.span_of(doc, index)
        if (candidate.start, candidate.end) == (span.start, span.end):
            return index
    return None


def _of_utterance(read: Callable[[Utterance, Doc], Any]) -> Callable[[Span], Any]:
    def get(span: Span) -> Any:
        index = utterance_index(span)
        return None if index is None else read(store.utterances_of(span.doc)[index], span.doc)

    return get


def _label_or_derived(
    key: str, derive: Callable[[Sequence[Utterance]], Sequence[Any]]
) -> Callable[[Span], Any]:
    """A gold Doc lacks the key, and so does one whose user has a key of that name."""

    def get(span: Span) -> Any:
        if (index := utterance_index(span)) is None:
            return None
        utterances: Sequence[Any] = store.utterances_of(span.doc)
        return (
            plain(utterances[index][key]) if is_label(utterances[index], key) else derive(utterances)[index]
        )

    return get


def _thread_numbers(utterances: Sequence[Utterance]) -> Sequence[int | None]:
    return thread_numbers(utterances) if has_links(utterances) else [None] * len(utterances)


def _head_span(utterance: Utterance, doc: Doc) -> Span | None:
    head = utterance.get("head")
    return None if head is None else store.span_of(doc, head)


def _standalone_text(utterance: Utterance, _: Doc) -> str | None:
    label = standalone_of(utterance)
    return label["text"] if label else None


def _dropped_pronoun(token: Token) -> str | None:
    if not store.has_conversation(token.doc):
        return None
    starts = store.starts_of(token.doc)
    index = bisect_right(starts, token.idx) - 1
    if index < 0:
        return None
    slots = store.utterances_of(token.doc)[index].get("dropped", ())
    return next((slot["label"] for slot in slots if starts[index] + slot["offset"] == token.idx), None)


_GETTERS: dict[Any, dict[str, Callable[[Any], Any]]] = {
    Doc: {
        "utterances": _utterances,
        "dropped_pronouns": _collected("dropped"),
        "pronouns": _collected("pronouns"),
        "discourse_arcs": _discourse_arcs,
        "discourse_graph": _discourse_graph,
        "qud_segments": _qud_segments,
        "restored_text": _restored_text,
        "threads": lambda doc: find_threads(store.given_of(doc)) if store.has_conversation(doc) else [],
        "open_items": lambda doc: find_open_items(_stored_utterances(doc)),
    },
    Span: {
        "speaker": _of_utterance(lambda utterance, _: utterance["speaker"]),
        "discourse_head": _of_utterance(_head_span),
        "discourse_relation": _of_utterance(lambda utterance, _: utterance.get("relation")),
        "dialogue_act": _of_utterance(lambda utterance, _: utterance.get("grounding_act")),
        "restored": _of_utterance(lambda utterance, _: utterance.get("restored", utterance["text"])),
        "standalone": _of_utterance(_standalone_text),
        "thread": _label_or_derived("thread", _thread_numbers),
        "addressees": _label_or_derived("addressees", addressees_of),
    },
    Token: {"dropped_pronoun": _dropped_pronoun},
}


def register_extensions() -> None:
    """Register the `._.` attributes, as before reading a DocBin in a process that loads no pipeline.

    The factories call it, and a second call does nothing. Another library's extension of the same name is a
    ValueError.
    """
    missing = []
    for owner, getters in _GETTERS.items():
        for name, getter in getters.items():
            if not owner.has_extension(name):
                missing.append((owner, name, getter))
            # By module, not identity: a worker process gets unpickled copies of the getters.
            elif getattr(owner.get_extension(name)[2], "__module__", None) != __name__:
                raise ValueError(
                    f"spacy-disc needs the extension {owner.__name__}._.{name}, which other code has "
                    f"registered. Rename that one, or call {owner.__name__}.remove_extension({name!r})."
                )
    for owner, name, getter in missing:
        owner.set_extension(name, getter=getter, force=True)  # another thread may have come first
