"""From Docs to the index arrays of a batch: syntax edges, candidate heads, pair features and windows."""

from collections.abc import Collection, Sequence

import numpy
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.record import Utterance
from ..layers.structure import NO_CANDIDATE, Structure
from .pair_features import pair_features, speaker_numbers
from .spoken_rows import require_parse, spoken_tokens
from .thread_features import thread_features


def build_structure(
    docs: Sequence[Doc],
    bounds: Sequence[numpy.ndarray],
    *,
    before: int,
    after: int,
    ignored_dependencies: Collection[str] | None,
    threads: bool,
) -> Structure[numpy.ndarray]:
    """With `ignored_dependencies=None` syntax is not read at all."""
    parts = []
    tokens_before = utterances_before = 0
    for doc, edges in zip(docs, bounds, strict=True):
        utterances = store.utterances_of(doc)
        own = numpy.arange(len(utterances))
        candidates, allowed = _candidates(utterances, before)
        window = numpy.stack([own - before, own + after + 1], axis=1).clip(0, len(utterances))
        parts.append(
            (
                edges[:, 1] - edges[:, 0],
                _syntax_edges(doc, edges, ignored_dependencies) + tokens_before,
                numpy.where(candidates == NO_CANDIDATE, NO_CANDIDATE, candidates + utterances_before),
                allowed,
                pair_features(doc, candidates),
                window + utterances_before,
                numpy.full(len(utterances), utterances_before),
                speaker_numbers(utterances),
                thread_features(store.given_of(doc), candidates)
                if threads
                else candidates[..., None][..., :0],
            )
        )
        tokens_before += parts[-1][0].sum()
        utterances_before += len(utterances)
    return Structure(*map(numpy.concatenate, zip(*parts, strict=True)))


def _syntax_edges(doc: Doc, bounds: numpy.ndarray, ignored: Collection[str] | None) -> numpy.ndarray:
    tokens = spoken_tokens(bounds)
    if ignored is None or not len(tokens):
        return numpy.zeros((0, 2), dtype="int64")
    require_parse(doc, tokens)
    offsets, labels = doc.to_array(["HEAD", "DEP"])[tokens].T
    offsets = offsets.astype("int64")
    first, end = bounds.repeat(bounds[:, 1] - bounds[:, 0], axis=0).T
    kept = (offsets != 0) & (tokens + offsets >= first) & (tokens + offsets < end)
    kept &= ~numpy.isin(labels, numpy.array([get_string_id(label) for label in ignored], dtype="uint64"))
    dependents = numpy.flatnonzero(kept)
    return numpy.stack([dependents + offsets[kept], dependents], axis=1)


def _candidates(utterances: Sequence[Utterance], before: int) -> tuple[numpy.ndarray, numpy.ndarray]:
    """Column k holds the utterance k back. A given `reply_to` is the only choice, in the last column."""
    own = numpy.arange(len(utterances))
    candidates = (own[:, None] - numpy.arange(before + 2)).clip(min=NO_CANDIDATE)
    candidates[:, 0] = NO_CANDIDATE
    candidates[:, -1] = [NO_CANDIDATE if (to := each.get("reply_to")) is None else to for each in utterances]
    allowed = candidates != NO_CANDIDATE
    # Such as a system prompt: it keeps its place in the list, and nobody said it.
    is_said = numpy.array([bool(each["text"] or each["speaker"]) for each in utterances], dtype=bool)
    allowed[:, :-1] &= is_said[candidates[:, :-1]]
    allowed[:, 0] = True
    allowed[candidates[:, -1] != NO_CANDIDATE, :-1] = False
    return candidates, allowed
