"""Chinese noun phrases. Parses of chat are rough, so a phrase's edges come from tags and known words."""

import re
from collections.abc import Collection, Iterator, Sequence

from ....conversation.record import DroppedPronoun
from ....conversation.script import fold
from ...mentions import PLURAL, Kind, Mention, Role, coordination, function_of
from ...semantics import PERSON, PLACE, Semantics
from ...syntax import NOMINAL, Sentence, Word
from . import words
from .mending import mended
from .nouns import describe, shape_of, types_of
from .pronouns import recovered_pronouns, spoken_pronouns

_AND = ("和", "跟", "与", "及", "以及", "、", "还有", "或者")
_OWNERS = re.compile(r"[我你您咱他她][们]?家?")
_QUANTIFIER = re.compile(
    r"(?=.)[这那]?[一两俩仨几三四五六七八九十\d]*[个位名只条件台张本家些群帮批对款辆套双份种]?"
)
_NOT_NOUNS = re.compile(
    r"[\W\d_]+|[我你您咱他她它][们俩]?|自己|其[他它]|[这那哪][里儿边个些]?|[上下里外前后][面边头]"
)
_EDGE = Word("", "", "X", "", "", "", 0, 0)
_LONGEST_MODIFIER = 6  # words


def find_mentions(
    sentence: Sentence,
    text: str,
    slots: Sequence[DroppedPronoun],
    semantics: Semantics,
    names: Collection[str],
) -> list[Mention]:
    """A sentence's spoken and recovered pronouns, noun phrases and coordinations, not in text order."""
    sentence = mended(sentence, fold(text[sentence[0].start : sentence[-1].end]), names, semantics.user_nouns)
    pronouns = [*spoken_pronouns(sentence, text, semantics), *recovered_pronouns(sentence, slots)]
    chunker = _Chunker(sentence, text, {each.start for each in pronouns if each.is_dropped}, semantics)
    phrases = [chunker.phrase(at) for at in range(len(sentence)) if chunker.is_head(at)]
    spoken = [pronoun for pronoun in pronouns if pronoun.kind == Kind.PERSONAL and not pronoun.is_dropped]
    return [*pronouns, *phrases, *_coordinations([*spoken, *phrases], text)]


def _is_noun(word: Word) -> bool:
    return word.pos in NOMINAL and word.tag != "NT" and not _NOT_NOUNS.fullmatch(word.text)


class _Chunker:
    """No phrase runs across the slot of a dropped pronoun."""

    def __init__(self, sentence: Sentence, text: str, slots: Collection[int], semantics: Semantics) -> None:
        self._words, self._text, self._slots, self._semantics = sentence, text, slots, semantics

    def _before(self, at: int) -> Word:
        return self._words[at - 1] if at > 0 and self._words[at].start not in self._slots else _EDGE

    def _after(self, at: int) -> Word:
        return (
            self._words[at + 1]
            if at + 1 < len(self._words) and self._words[at].end not in self._slots
            else _EDGE
        )

    def _is_person(self, word: Word) -> bool:
        return _is_noun(word) and PERSON in types_of(word, word.text, self._semantics)

    def is_head(self, at: int) -> bool:
        word, before, after = self._words[at], self._before(at), self._after(at)
        if _is_noun(word):
            if not _is_noun(after):
                return after.text != "俩"
            if word.text in words.GENDERS and after.text in words.GENDERS:
                return True
            return word.dep not in ("compound", "flat") or word.pos == "PROPN" or not self._is_person(after)
        if after.pos in (*NOMINAL, "ADJ", "NUM") or after.tag == "M":
            return False
        # 那四根, 母女俩, 荣耀60 and 旧的 need no noun at their end.
        if word.text == "的":
            return (
                word.tag != "SP"
                and before.pos in (*NOMINAL, "ADJ", "VERB")
                and after.pos in ("ADV", "PUNCT", "SPACE", "X")
            )
        if word.tag == "M":
            return word.text in words.CLASSIFIERS and before.pos in ("NUM", "DET")
        return (
            word.text == "俩"
            and _is_noun(before)
            or word.text.isdigit()
            and (_is_noun(before) or word.dep in ("nsubj", "obj", "dep", "root"))
        )

    def phrase(self, at: int) -> Mention:
        head = self._words[at]
        first = self._compound_start(at) if _is_noun(head) else self._headless_start(at)
        compound = self._spelled(first, at + 1)
        spelling = self._text[self._words[first].start : head.end]
        start = first = self._modifier_start(first)
        while first - start < 3 and _QUANTIFIER.fullmatch(self._before(start).text):
            start -= 1
        quantifier, whole = self._spelled(start, first), self._spelled(first, at + 1)
        role, predicate = (Role.POSSESSOR, None) if head.dep in ("compound", "flat") else function_of(head)
        mention = Mention(Kind.NOUN, self._words[first].start, head.end, head.text, head, role, predicate)
        mention.types = types_of(head, compound, self._semantics)
        shape = None if mention.types else shape_of(spelling) or shape_of(self._text[head.start : head.end])
        describe(mention, head, compound, quantifier, shape)
        if mention.number == PLURAL or not _is_noun(head):
            mention.start = self._words[start].start  # a number belongs to the phrase; 一个 and 那个 do not
        owner = _OWNERS.match(whole)
        mention.key = whole[owner.end() :] if owner else whole
        before, after = self._before(start), self._after(at)
        if (
            not mention.types
            and before.text in words.PLACE_MARKERS
            and (head.pos == "PROPN" or before.text == "去")
        ):
            mention.types = frozenset({PLACE})
        mention.cues = (
            f"before={before.text}",
            f"previous={before.pos}",
            f"after={after.text}",
            f"next={after.pos}",
            f"ending={head.text[-1]}",
            f"opening={head.text[0]}",
            f"noun={head.text}",
            f"shape={shape} {head.pos}",
            f"length={min(len(compound), 4)}",
            f"quantifier={quantifier[:1]}",
            f"owned={bool(owner)}",
            f"dep={head.dep}",
        )
        return mention

    def _spelled(self, first: int, end: int) -> str:
        return "".join(word.text for word in self._words[first:end])

    def _headless_start(self, at: int) -> int:
        before = self._before(at)
        if _is_noun(before):
            return self._compound_start(at - 1)
        return at - (self._words[at].text == "的" or before.pos in ("NUM", "DET"))

    def _compound_start(self, at: int) -> int:
        first = at
        while at - first < _LONGEST_MODIFIER:
            word, before = self._words[first], self._before(first)
            if before.text in words.GENDERS and word.text in words.GENDERS:
                break  # 爷爷奶奶 are two people
            titled = self._is_person(word) and _is_noun(before)
            modifies = before.dep in ("compound", "flat", "amod") and (
                _is_noun(before) or before.pos == "ADJ"
            )
            # A noun of one character is more often a piece of a word.
            piece = (
                _is_noun(before) and 1 in (len(before.text), len(word.text)) and not self._is_person(before)
            )
            if not (titled or modifies or piece):
                break
            first -= 1
        return first

    def _modifier_start(self, first: int) -> int:
        """Takes in an owner, or one phrase with 的."""
        before = self._before(first)
        if _OWNERS.fullmatch(before.text):
            kin = (
                self._words[first].text in words.GENDERS
                or len(self._words[first].text) == 2
                and self._words[first].text[-1] in words.GENDERS
            )
            owns = (
                before.dep in ("poss", "compound", "nmod", "dep")
                or before.dep == "nsubj"
                and self._is_person(self._words[first])
            )
            return first - (kin or owns)
        if before.text != "的":
            return first
        modifier = self._before(first - 1)
        if _is_noun(modifier):
            start = self._compound_start(first - 2)
            return start - bool(self._is_person(modifier) and _OWNERS.fullmatch(self._before(start).text))
        return first - 2 if modifier.pos in ("PRON", "ADJ", "NOUN", "VERB") else first


def _coordinations(mentions: list[Mention], text: str) -> Iterator[Mention]:
    longest = {mention.start: mention for mention in sorted(mentions, key=lambda each: each.end)}
    joined: set[Mention] = set()
    for mention in sorted(longest.values(), key=lambda each: each.start):
        parts = [mention]
        while mention not in joined:
            end = parts[-1].end
            following = (longest.get(end + len(word)) for word in _AND if text.startswith(word, end))
            side_by_side = longest.get(end) if parts[-1].form in words.GENDERS else None
            if side_by_side and side_by_side.form not in words.GENDERS:
                side_by_side = None
            if (part := next(filter(None, following), side_by_side)) is None:
                break
            parts.append(part)
        if len(parts) > 1:
            joined.update(parts)
            yield coordination(parts)
