"""Makes one noun of each name, title or known word that the segmenter cut up or the tagger missed."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator

from ...syntax import NOMINAL, Sentence, Word
from . import words

_SURNAME = f"[{words.SURNAMES}]"
_KIN = "|".join(sorted(words.GENDERS, key=len, reverse=True))
NICKNAME = re.compile(rf"[小老大]{_SURNAME}|阿[^姨里]|{_SURNAME}[总工导董]")
_OWNED_KIN = re.compile(rf"(?<=[我你您咱他她])[大二三小老堂表亲]?(?:爸妈|{_KIN})")
_EMOTICON = re.compile(r"\[[^\[\]\s]{1,8}\]")
_NAME = re.compile(
    r"《[^《》]{1,40}》"
    r"|(?<![a-z\d])\d{0,6}[a-z][a-z\d+]{0,30}(?: [a-z][a-z\d+]{0,30}){0,4}"
    r"|(?<![\d一二三四五六七八九十月])[\d一二三四五六七八九十]{1,3}(?:床|号[机楼线房]|号(?=的))"
)
_BRANCH = re.compile(r"[(（][^()（）]{1,20}[)）]")
_LONGEST_WORD = 4  # tokens


def mended(sentence: Sentence, text: str, names: Collection[str], nouns: Collection[str]) -> Sentence:
    """`text` is the sentence's own, folded. `names` are the speakers', and `nouns` a user's."""
    base = sentence[0].start
    for pattern, pos in ((_NAME, "PROPN"), (_EMOTICON, "PUNCT"), (_OWNED_KIN, "NOUN")):
        spans = [(base + match.start(), base + match.end(), pos) for match in pattern.finditer(text)]
        sentence = _recut(sentence, spans, text)
    sentence = _recut(sentence, list(_known_words(sentence, names, nouns)), text)
    return _recut(sentence, list(_long_names(sentence, text)), text)


def _known_words(
    sentence: Sentence, names: Collection[str], nouns: Collection[str]
) -> Iterator[tuple[int, int, str]]:
    at = 0
    while at < len(sentence):
        for count in range(min(_LONGEST_WORD, len(sentence) - at), 0, -1):
            pieces = sentence[at : at + count]
            text = "".join(piece.text for piece in pieces)
            is_name = len(text) > 1 and text in names or _is_nickname_or_title(pieces, text)
            if is_name or text in words.PERSON_WORDS or text in nouns or _ends_in_a_person(pieces, text):
                yield pieces[0].start, pieces[-1].end, "PROPN" if is_name else "NOUN"
                at += count - 1
                break
        at += 1


def _is_nickname_or_title(pieces: list[Word], text: str) -> bool:
    """老王 or 王老师. Some surnames are verbs, prepositions and adverbs too."""
    if NICKNAME.fullmatch(text):
        return pieces[-1].pos != "ADV"
    is_surname = text[0] in words.SURNAMES and pieces[0].pos not in ("ADP", "VERB", "ADV")
    return is_surname and text[1:] in words.PERSON_WORDS and text not in words.PERSON_WORDS


def _ends_in_a_person(pieces: list[Word], text: str) -> bool:
    """表婶, or 小男|孩 that was cut inside its last word."""
    if len(pieces) == 1:
        return len(text) < 5 and (text[-2:] in words.PERSON_WORDS or text[-1] in words.GENDERS)
    cut_inside = len(pieces) == 2 and pieces[0].pos in NOMINAL and len(pieces[1].text) == 1
    return cut_inside and text[-2:] in words.PERSON_WORDS and text[-1] != "的"


def _long_names(sentence: Sentence, text: str) -> Iterator[tuple[int, int, str]]:
    """马特·达蒙, and a shop with its branch in brackets."""
    base, start = sentence[0].start, None
    for before, word, after in zip(sentence, sentence[1:], [*sentence[2:], None], strict=False):
        if word.text in "·•・" and after:
            start = before.start if start is None else start
            if not text.startswith(word.text, after.end - base):
                yield start, after.end, "PROPN"
                start = None
        elif (
            word.text in "(（"
            and (branch := _BRANCH.match(text, word.start - base))
            and branch[0][-2] in "店馆"
        ):
            yield before.start, base + branch.end(), "PROPN"


def _recut(sentence: Sentence, spans: list[tuple[int, int, str]], text: str) -> Sentence:
    """Each span becomes one word. What is left of a token that it cuts becomes a word too."""
    base = sentence[0].start
    result: Sentence = []
    done = 0

    def piece(start: int, end: int, pos: str, head: Word | None) -> Word:
        spelled = text[start - base : end - base]
        return Word(spelled, spelled, pos, "", "dep", "", start, end, head)

    sentence = list(sentence)
    for start, end, pos in spans:
        first = bisect_right(sentence, start, lo=done, key=lambda word: word.end)
        last = bisect_right(sentence, end - 1, lo=first, key=lambda word: word.start) - 1
        if last < first or sentence[first].start > start:
            continue
        covered = sentence[first : last + 1]
        result += sentence[done:first]
        if covered[0].start < start:
            result.append(piece(covered[0].start, start, covered[0].pos, covered[0].head))
        done = last + 1
        if covered[-1].end > end:
            done, sentence[last] = last, piece(end, covered[-1].end, "VERB", covered[-1].head)
        top = min(reversed(covered), key=lambda word: sum(1 for _ in word.ancestors()))
        top.text = top.lemma = text[start - base : end - base]
        top.start, top.end, top.pos, top.tag = start, end, pos, ""
        result.append(top)
    return result + sentence[done:]
