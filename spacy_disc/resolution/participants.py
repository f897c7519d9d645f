"""Who is spoken to, and which names in the text are the speakers'."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..conversation.record import Utterance
from ..conversation.script import fold, is_han
from .syntax import Sentence
from .vocatives import fits, vocatives

_AT_NAME = re.compile(r"(?<![A-Za-z0-9_.])[@＠]([^\s@＠,，:：。!！?？;；]{1,30})(?=(\s|[,，:：]|$)?)")
_EVERYONE = ("所有人", "全体成员", "大家", "all", "everyone", "here", "channel")
_CALL = re.compile(r"^([^,，:：!！\s]{2,20})[,，:：!！\s]|[,，]\s*([^,，\s.?!。？！]{2,20})[.?!。？！]*$")
_PLACEHOLDER = re.compile(
    r"""(?:speaker|spk|spkr|user|assistant|system|human|ai|bot|chatbot|gpt|model|tool|function|agent|customer
          |client|caller|guest|participant|person|unknown|unidentified|anonymous|anon|none|null|me|you|i|self
          |说话人|说话者|发言人|发言者|讲话人|用户|助手|助理|系统|机器人|客服|客户|顾客|访客|坐席|未知|匿名|网友|楼主
          |我|你|自己|对方)?
        [\W_]*(?:\d*|(?:(?<![a-z])|(?<=speaker)|(?<=user))[a-z]\d*
                 |[一二三四五六七八九十甲乙丙丁问答男女]|speaker|user|用户|助手)[\W_]*
      | wxid_\w+ | [uw](?=.*\d)[a-z0-9]{8,} | [\W\d_]+ | [\da-f-]{16,}""",
    re.VERBOSE,
)


class Addressee(NamedTuple):
    name: str
    certainty: float = 1.0
    evident: bool = True  # called by name, or the only other speaker
    called: bool = False


_GUESSED = 0.5  # as is the last to speak, in a group with no discourse tree


def is_placeholder(speaker: str) -> bool:
    """A label that a tool made up, such as SPEAKER_00 or assistant, and that names nobody."""
    return bool(_PLACEHOLDER.fullmatch(fold(speaker)))


def speakers_by_name(speakers: Iterable[str]) -> dict[str, str]:
    """Each name, and each short form that fits one speaker alone: 晓萌 for 涂晓萌, Ann for Ann Lee."""
    full = {fold(speaker): speaker for speaker in speakers if not is_placeholder(speaker)}
    short = [(form, speaker) for name, speaker in full.items() for form in _short_forms(name)]
    counts = Counter(form for form, _ in short)
    return {form: speaker for form, speaker in short if counts[form] == 1 and len(form) > 1} | full


def _short_forms(name: str) -> set[str]:
    if not all(map(is_han, name)):
        pieces = re.split(r"[-_\s]+|(?<=[^\x00-\x7f])(?=[a-z])", name)
        return {pieces[0], pieces[-1]} if name.isascii() else {pieces[-1]}
    return {name[-2:]} if len(name) == 3 or len(name) > 3 and name[-2] in "小老阿" else set()


def next_addressee(
    utterances: Sequence[Utterance],
    addressees: Sequence[Addressee | None],
    speakers: Collection[str],
    names: dict[str, str],
    sentences: list[Sentence],
) -> Addressee | None:
    """Of the first utterance that `addressees` does not cover."""
    utterance = utterances[len(addressees)]
    speaker = utterance["speaker"]
    called = dict.fromkeys(_called(utterance["text"], names), 1.0)
    in_doubt = False
    for form, is_name in vocatives(utterance["text"], sentences):
        fitting = [names[form]] if form in names else [each for each in speakers if fits(form, fold(each))]
        if len(others := set(fitting) - {speaker}) == 1:
            # 小王 is the 王强 of a chat between two, but a group may have a silent 王 as well.
            called.setdefault(others.pop(), 1.0 if len(speakers) == 2 else _GUESSED)
        elif is_name and form not in map(fold, called):
            called[form] = _GUESSED
        else:
            in_doubt = in_doubt or not called
    called.pop(speaker or "", None)
    if called:
        name, certainty = called.popitem()
        return None if called or fold(name) in _EVERYONE else Addressee(name, certainty, called=True)
    usual = _uncalled_addressee(utterances, addressees, speakers)
    return usual._replace(certainty=min(usual.certainty, _GUESSED)) if usual and in_doubt else usual


def _uncalled_addressee(
    utterances: Sequence[Utterance], addressees: Sequence[Addressee | None], speakers: Collection[str]
) -> Addressee | None:
    index = len(addressees)
    utterance = utterances[index]
    speaker, head = utterance["speaker"], utterance.get("head", utterance.get("reply_to"))
    if len(speakers) == 2 and speaker:
        goes_on = index and utterances[index - 1]["speaker"] == speaker
        if goes_on and (last := addressees[-1]) and last.called:  # perhaps to someone who never speaks
            return last
        return Addressee(min(set(speakers) - {speaker}))
    if index == 0 or head is None and "head" in utterance:
        return None
    linked = head is not None and head < index
    earlier = head if head is not None and linked else index - 1
    certainty = utterance.get("head_score", 1.0) if linked else _GUESSED
    other, inherited = utterances[earlier]["speaker"], addressees[earlier]
    if other == speaker and inherited:
        return inherited._replace(certainty=min(certainty, inherited.certainty))
    return Addressee(other, certainty, evident=False) if other and other != speaker else None


def _called(text: str, names: dict[str, str]) -> set[str]:
    """Those whom the text calls by an @name, or else by a name that is set off at its start or end."""
    called = set()
    for name, delimiter in (match.groups() for match in _AT_NAME.finditer(text)):
        folded = fold(name)
        # Chinese needs no space after the name.
        starts = (folded[:end] for end in range(len(folded), 0, -1) if not folded[end : end + 1].isascii())
        known = next((form for form in (folded, *starts) if form in names or form in _EVERYONE), None)
        if known or delimiter is not None:
            called.add(names.get(known, known) if known else name)
    forms = (fold(opening or closing) for opening, closing in _CALL.findall(text))
    return called or {names[form] for form in forms if form in names}
