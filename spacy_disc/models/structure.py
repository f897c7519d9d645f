"""From Docs to the index arrays of a batch: syntax edges, candidate heads, pair features and windows."""

from collections.abc import Collection, Sequence

import numpy
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..conversation import store
from ..conversation.errors import InputError
from ..conversation.record import Utterance
from ..layers.structure import NO_CANDIDATE, PAIR_FEATURE_SIZES, Structure
from .rows import spoken_tokens


def require_parse(doc: Doc, tokens: numpy.ndarray) -> None:
    if not doc.to_array("DEP")[tokens].all():
        raise InputError(
            "disc_joint needs a dependency parse, and this Doc has none: add disc_parser, disc_stanza or "
            "a spaCy parser before it"
        )


def speaker_numbers(utterances: Sequence[Utterance]) -> numpy.ndarray:
    """From 1 in order of appearance, and 0 where the speaker is not known."""
    numbers: dict[str | None, int] = {None: 0}
    return numpy.array(
        [numbers.setdefault(each["speaker"] or None, len(numbers)) for each in utterances], "int64"
    )


def build_structure(
    docs: Sequence[Doc],
    bounds: Sequence[numpy.ndarray],
    *,
    before: int,
    after: int,
    ignored_dependencies: Collection[str] | None,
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
                _pair_features(utterances, candidates),
                window + utterances_before,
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
    allowed[:, 0] = True
    allowed[candidates[:, -1] != NO_CANDIDATE, :-1] = False
    return candidates, allowed


def _pair_features(utterances: Sequence[Utterance], candidates: numpy.ndarray) -> numpy.ndarray:
    own = numpy.arange(len(utterances))[:, None]
    heads = candidates.clip(min=0)
    distance = (own - heads).clip(max=PAIR_FEATURE_SIZES["distance"] - 1)
    features = [distance, _speaker_feature(utterances, heads), _addressee_feature(utterances, heads)]
    return numpy.stack(features, axis=2) * (candidates != NO_CANDIDATE)[..., None]


def _speaker_feature(utterances: Sequence[Utterance], heads: numpy.ndarray) -> numpy.ndarray:
    """Unknown, same or other speaker; whether the head's speaker has spoken since; whether it opens the chat."""
    speakers = speaker_numbers(utterances)
    own = numpy.arange(len(speakers))[:, None]
    order = numpy.argsort(speakers, kind="stable")
    next_turn = numpy.full(len(speakers), len(speakers))
    continues = speakers[order[:-1]] == speakers[order[1:]]
    next_turn[order[:-1][continues]] = order[1:][continues]
    known = (speakers[own] > 0) & (speakers[heads] > 0)
    kind = known * (1 + (speakers[own] == speakers[heads]))
    return 1 + kind + 3 * (known & (next_turn[heads] < own)) + 6 * (heads == 0)


def _addressee_feature(utterances: Sequence[Utterance], heads: numpy.ndarray) -> numpy.ndarray:
    """Whether the utterance names the head's speaker, and whether the head names the utterance's."""
    strings = numpy.dtypes.StringDType()
    texts = numpy.array([utterance["text"] for utterance in utterances], dtype=strings)
    # People call 涂晓萌 晓萌. A name of one character would match by chance.
    names = [utterance["speaker"] or "" for utterance in utterances]
    names = [name[1:] if len(name) == 3 and not name.isascii() else name for name in names]
    usable = numpy.array([len(name) > 1 for name in names], dtype=bool)
    called = numpy.array(names, dtype=strings)
    names_head = usable[heads] & (numpy.strings.find(texts[:, None], called[heads]) >= 0)
    named_by_head = usable[:, None] & (numpy.strings.find(texts[heads], called[:, None]) >= 0)
    return names_head + 2 * named_by_head
