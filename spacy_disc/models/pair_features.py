"""The values of the pair features, for each utterance and each of its candidate heads."""

import re
from collections.abc import Sequence
from functools import cache

import numpy
from spacy.strings import get_string_id
from spacy.tokens import Doc
from spacy.util import get_lang_class

from ..conversation import store
from ..conversation.record import Utterance
from ..conversation.script import fold, is_han
from ..layers.structure import NO_CANDIDATE
from .slots import Slots
from .spoken_rows import concatenated_ranges

_QUESTION = re.compile("[?？吗呢么哪谁啥几咋]|多少")
_ROWS = 1024  # compared at once
_SET_WORDS = 64  # a set of words is hashed into this many 64-bit integers


def speaker_numbers(utterances: Sequence[Utterance]) -> numpy.ndarray:
    """From 1 in order of appearance, and 0 where the speaker is not known."""
    numbers: dict[str | None, int] = {None: 0}
    return numpy.array(
        [numbers.setdefault(each["speaker"] or None, len(numbers)) for each in utterances], "int64"
    )


def pair_features(doc: Doc, candidates: numpy.ndarray) -> numpy.ndarray:
    """Shape (utterances, columns, features), as in PAIR_FEATURES. What needs a head is 0 for the root."""
    utterances = store.utterances_of(doc)
    own, heads, has_head = (
        numpy.arange(len(utterances))[:, None],
        candidates.clip(min=0),
        candidates != NO_CANDIDATE,
    )
    speaker, turns, company = _speaker_features(speaker_numbers(utterances), heads, has_head)
    shared_words, shared_characters = _overlaps(doc, heads)
    asks = numpy.array([bool(_QUESTION.search(fold(each["text"]))) for each in utterances], dtype="int64")
    length = numpy.log2([len(each["text"]) + 1 for each in utterances]).astype("int64").clip(max=6)
    features = [
        (own - heads).clip(max=15) * has_head,
        speaker * has_head,
        _addressee(utterances, heads) * has_head,
        turns * has_head,
        company,
        (1 + shared_words.clip(max=3)) * has_head,
        (1 + shared_characters.clip(max=4)) * has_head,
        (1 + asks[heads] + 2 * asks[own]) * has_head,
        (1 + length[heads]) * has_head,
        length[own],
    ]
    return numpy.stack(numpy.broadcast_arrays(*features), axis=2)


def _speaker_features(
    speakers: numpy.ndarray, heads: numpy.ndarray, has_head: numpy.ndarray
) -> list[numpy.ndarray]:
    own = numpy.arange(len(speakers))[:, None]
    order = numpy.argsort(speakers, kind="stable")
    continues = speakers[order[:-1]] == speakers[order[1:]]
    earlier, later = order[:-1][continues], order[1:][continues]
    next_turn, last_turn = numpy.full(len(speakers), len(speakers)), numpy.full(len(speakers), -1)
    next_turn[earlier], last_turn[later] = later, earlier
    previous = numpy.append(0, speakers)[:-1]

    known = (speakers[own] > 0) & (speakers[heads] > 0)
    same, head_spoke_since = speakers[own] == speakers[heads], next_turn[heads] < own
    speaker = 1 + known * (1 + same + 3 * head_spoke_since) + 6 * (heads == 0)
    head_followed_me, i_spoke_since = previous[heads] == speakers[own], last_turn[own] > heads
    turns = known * (1 + head_followed_me + 2 * i_spoke_since + 4 * (previous[heads] == speakers[heads]))
    others = (has_head & known & ~same & ~head_spoke_since).sum(axis=1, keepdims=True).clip(max=4)
    took_part = (has_head & same).any(axis=1, keepdims=True)
    company = (speakers[own] > 0) * (1 + took_part + 2 * (previous[own] == speakers[own]) + 4 * others)
    return [speaker, turns, company]


def _addressee(utterances: Sequence[Utterance], heads: numpy.ndarray) -> numpy.ndarray:
    """Whether the utterance names the head's speaker, and whether the head names the utterance's."""
    strings = numpy.dtypes.StringDType()
    texts = numpy.array([utterance["text"].lower() for utterance in utterances], dtype=strings)
    # People call 涂晓萌 晓萌, and Gaeilgeoir gaeil. A name of one character would match by chance.
    names = [(utterance["speaker"] or "").lower() for utterance in utterances]
    names = [name[:4] if name.isascii() else name[1:] if len(name) == 3 else name for name in names]
    usable = numpy.array([len(name) > 1 for name in names], dtype=bool)
    called = numpy.array(names, dtype=strings)
    names_head = usable[heads] & (numpy.strings.find(texts[:, None], called[heads]) >= 0)
    named_by_head = usable[:, None] & (numpy.strings.find(texts[heads], called[:, None]) >= 0)
    return names_head + 2 * named_by_head


@cache
def _stop_words(language: str) -> set[str]:
    return get_lang_class(language).Defaults.stop_words  # which searches the entry points at each call


def _overlaps(doc: Doc, heads: numpy.ndarray) -> list[numpy.ndarray]:
    """How many content words, and how many of their Chinese characters, the two utterances share."""
    slots = Slots(doc)
    types, inverse = slots.word_types()
    stop_words = _stop_words(doc.lang_)
    content = [word if word.isalnum() and word not in stop_words else "" for word in types]
    overlaps = []
    for keys in (
        [[get_string_id(word)] if word else [] for word in content],
        [list(map(ord, filter(is_han, word))) for word in content],
    ):
        counts = numpy.array(list(map(len, keys)), dtype="int64")
        table = numpy.array([key for each in keys for key in each], dtype="uint64")
        spoken = table[concatenated_ranges((numpy.cumsum(counts) - counts)[inverse], counts[inverse])]
        sets = numpy.zeros((len(heads), _SET_WORDS), dtype="uint64")
        places = slots.utterance.repeat(counts[inverse]), spoken // 64 % _SET_WORDS
        numpy.bitwise_or.at(sets, places, numpy.uint64(1) << spoken % 64)
        shared = [
            numpy.bitwise_count(sets[at : at + _ROWS, None] & sets[heads[at : at + _ROWS]]).sum(
                2, dtype="int64"
            )
            for at in range(0, len(heads) + 1, _ROWS)
        ]
        overlaps.append(numpy.concatenate(shared))
    return overlaps
