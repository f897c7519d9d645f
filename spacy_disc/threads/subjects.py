"""What a thread is about, in phrases copied from it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from ..conversation.script import fold
from ..conversation.standalone import standalone_of

_MOST, _LONGEST = 3, 30
_READ = 200  # utterances of a thread, and characters of each
_NOISE = re.compile(r"```.*?```|https?://[!-~]+|\[[^\[\]]{1,12}\]|[@＠][^\s,，:：]*", re.DOTALL)
_TERM = re.compile(r"《[^《》]{1,22}》|(?<![a-z0-9])[a-z][a-z0-9]*(?:[-_.][a-z0-9]+)*[+#]*")
_TWO_WORDS = re.compile(r"(?<![a-z0-9])(?=([a-z]{3,} [a-z0-9]+))")
# Runs of Chinese are cut at these words, which leaves mostly nouns and full verbs.
_GRAMMAR = re.compile(
    "请问|想问|有没有|是不是|能不能|[什怎这那多要]么|为啥|为何|如何|多少|可以|可能|应该|感觉|觉得|知道|好像|现在|今天|明天|昨天|今年|已经"
    "|还是|但是|不过|所以|因为|如果|然后|而且|或者|其实|真的|确实|直接|自己|大家|各位|有人|一下|一个|一点|一样|一直|时候|问题|东西|谢谢|感谢"
    "|刚刚|刚才|出来|起来|前面|后面|上面|下面|部分|试试|看看|[这那哪][个些里边样种]?|[我你您他她它咱]们?|[的了吗呢吧啊呀哦嗯哈嘛啦喔么啥谁是不没有在就都也还又很太挺把被给和跟个要去说]"
)
_HAN = re.compile(r"[\u3400-\u9fff]{2,8}(?![\u3400-\u9fff])")
_COMMON = re.compile(
    r".|ok|okay|yes|no|not|the|and|but|you|are|was|for|that|this|with|have|can|what|how|just|it|is|to|in|of|on|do"
    r"|be|so|we|my|me|if|or|at|as|an|hi|lol|thanks|edited|orz|qaq+|qq|xd+|w+|h+|em+|hm+"
)
_CLAUSE = re.compile(r"[^\s,，。!！?？;；…](?:[^\n,，。!！?？;；…]*[^\s,，。!！?？;；…])?")


def subject_of(
    utterances: Sequence[Mapping[str, Any]], members: Sequence[int], names: Collection[str]
) -> list[str]:
    """Phrases that pronouns point to or that recur, or failing those a clause. `names` are folded."""
    members = members[:_READ]
    texts = [utterances[index]["text"][:_READ] for index in members]
    said = [_NOISE.sub(lambda noise: "\n" * len(noise[0]), fold(text)) for text in texts]
    pointed = Counter(fold(phrase) for index in members for phrase in _pointed_at(utterances[index]))
    terms = {term: None for words in said for term in _TERM.findall(words)}
    terms |= {pair: None for words in said for pair in _TWO_WORDS.findall(words)}
    runs = {run: None for words in said for run in _HAN.findall(_GRAMMAR.sub(" ", words))}
    scored = []
    for phrase in {**pointed, **terms, **runs}:
        if (
            len(phrase) > _LONGEST
            or phrase in names
            or _COMMON.fullmatch(phrase)
            or _GRAMMAR.fullmatch(phrase)
        ):
            continue
        places = [(number, at) for number, words in enumerate(said) if (at := _find(phrase, words)) >= 0]
        if places and (len(places) > 1 or phrase in pointed):
            number, at = places[0]
            # What the thread opens with is its subject more than what it drifts to.
            score = len(places) + pointed[phrase] + 2 * (number == 0) + len(phrase) / (_LONGEST + 1)
            scored.append((score, texts[number][at : at + len(phrase)]))
    chosen: list[str] = []
    for _, phrase in sorted(scored, key=lambda each: -each[0]):
        if len(chosen) < _MOST and not any(_overlap(fold(phrase), fold(other)) for other in chosen):
            chosen.append(phrase)
    return chosen or _opening(texts, said)


def _pointed_at(utterance: Mapping[str, Any]) -> Iterator[str]:
    pronouns = (*utterance.get("dropped", ()), *utterance.get("pronouns", ()))
    phrases = [pronoun.get("antecedent") or {} for pronoun in pronouns]
    if label := standalone_of(utterance):
        phrases += [source for edit in label["edits"] for source in edit["sources"]]
    return iter(dict.fromkeys(phrase["text"] for phrase in phrases if "utterance" in phrase))


def _find(phrase: str, words: str) -> int:
    """Not as a part of a Latin word."""
    at = words.find(phrase)
    while at >= 0 and phrase.isascii():
        beside = words[max(at - 1, 0) : at] + words[at + len(phrase) : at + len(phrase) + 1]
        if not re.search("[a-z]", beside):
            break
        at = words.find(phrase, at + 1)
    return at


def _overlap(one: str, other: str) -> bool:
    return one in other or other in one


def _opening(texts: Sequence[str], said: Sequence[str]) -> list[str]:
    """The longest clause of the first utterance that has words."""
    for text, words in zip(texts, said, strict=True):
        clauses = [clause for clause in _CLAUSE.finditer(words) if any(map(str.isalpha, clause[0]))]
        if clauses:
            start, end = max(clauses, key=lambda clause: len(clause[0])).span()
            return [text[start:end][:_LONGEST].rstrip()]
    return []
