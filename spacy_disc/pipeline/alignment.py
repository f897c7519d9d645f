"""Carries a dependency parse from another tokenizer's words over to a Doc's tokens, by character offset."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spacy.tokens import Span


class Word(NamedTuple):
    """Offsets count from the utterance's start. `head` is an index among its words, or None for a root."""

    start: int
    end: int
    head: int | None
    dep: str
    pos: str
    tag: str


class Row(NamedTuple):
    """One token's analysis. `head` is an index among the utterance's tokens, its own for a root."""

    head: int
    dep: str
    pos: str
    tag: str


def align(utterance: Span, words: Sequence[Word]) -> list[Row]:
    """A forest over the utterance's tokens, each tree an unbroken run of them, whatever the words are.

    A token that covers several words takes the part of the one nearest the root. Of several tokens
    in one word, one takes its part and the others depend on that one.
    """
    depths = _depths(words)
    shared = _shared_characters(utterance, {word: words[word] for word in depths})
    word_of: dict[int, int] = {}
    for word, token in sorted(shared, key=lambda pair: (depths[pair[0]], -shared[pair], pair)):
        word_of.setdefault(token, word)
    # The last pair wins. On a tie that is the word's last token, as Chinese compounds end in their head.
    token_of = dict(sorted(shared, key=lambda pair: (word_of[pair[1]] == pair[0], shared[pair], pair)))

    # A word's token stands for no deeper word, so each arc leads nearer a root and none closes a cycle.
    rows: dict[int, Row] = {}
    for token, index in word_of.items():
        _, _, head, dep, pos, tag = words[index]
        while head is not None and head not in token_of:
            head = words[head].head
        if token_of[index] != token:
            rows[token] = Row(token_of[index], "compound", pos, tag)
        elif head is None:
            rows[token] = Row(token, "ROOT", pos, tag)
        else:
            # Stanza chooses arcs and labels apart, and can call any word `root`.
            rows[token] = Row(token_of[head], "dep" if dep.upper() == "ROOT" else dep, pos, tag)
    return _join_interleaved(_attach_leftovers(utterance, rows))


def _depths(words: Sequence[Word]) -> dict[int, int]:
    """Each word's distance from its root. A word that leads to no root is left out."""
    children = defaultdict(list)
    for index, word in enumerate(words):
        children[word.head].append(index)
    queue = [(root, 0) for root in children[None]]
    for index, depth in queue:
        queue.extend((child, depth + 1) for child in children[index])
    return dict(queue)


def _shared_characters(utterance: Span, words: dict[int, Word]) -> dict[tuple[int, int], int]:
    """For each word and token that overlap, by how much. White space tokens belong to no word."""
    starts = [token.idx - utterance.start_char for token in utterance]
    ends = [start + len(token) for start, token in zip(starts, utterance, strict=True)]
    return {
        (index, token): min(word.end, ends[token]) - max(word.start, starts[token])
        for index, word in words.items()
        for token in range(bisect_right(ends, word.start), bisect_left(starts, word.end))
        if not utterance[token].is_space
    }


def _attach_leftovers(utterance: Span, rows: dict[int, Row]) -> list[Row]:
    """A token in no word depends on the nearest parsed token before it, or else on the first."""
    anchor = min(rows, default=0)
    complete = []
    for index, token in enumerate(utterance):
        if index in rows:
            anchor = index
            complete.append(rows[index])
        else:
            pos, tag = ("SPACE", "_SP") if token.is_space else ("X", "X")
            complete.append(Row(anchor, "ROOT" if index == anchor else "dep", pos, tag))
    return complete


def _join_interleaved(rows: list[Row]) -> list[Row]:
    """A token across two sentences can mingle their trees, and spaCy reads sentences off the trees."""
    roots = []
    for token in range(len(rows)):
        while rows[token].head != token:
            token = rows[token].head
        roots.append(token)
    last_token = {root: token for token, root in enumerate(roots)}
    sentence_root = sentence_end = -1
    for token, root in enumerate(roots):
        if token > sentence_end:
            sentence_root = root
        elif root != sentence_root:
            rows[root] = rows[root]._replace(head=sentence_root, dep="parataxis")
        sentence_end = max(sentence_end, last_token[root])
    return rows
