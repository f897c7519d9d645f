"""Who is spoken to, and which names in the text are the speakers'."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..conversation.record import Utterance
from ..conversation.script import fold, is_han
from ..conversation.thread_labels import head_of
from ..threads.at_names import EVERYONE, at_names
from .syntax import Sentence
from .vocatives import fits, vocatives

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
    """A speaker to whom an utterance is said, and how sure that is."""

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


def find_addressees(utterances: Sequence[Utterance]) -> list[list[Addressee]]:
    """Of each utterance, without a parse."""
    speakers = {name: None for each in utterances if (name := each.get("speaker"))}
    names = speakers_by_name(speakers)
    found: list[list[Addressee]] = []
    for _ in utterances:
        found.append(next_addressees(utterances, found, speakers, names, []))
    return found


def next_addressees(
    utterances: Sequence[Utterance],
    addressees: Sequence[list[Addressee]],
    speakers: Collection[str],
    names: dict[str, str],
    sentences: list[Sentence],
) -> list[Addressee]:
    """Of the first utterance that `addressees` does not cover. Empty if it is said to all."""
    utterance = utterances[len(addressees)]
    speaker = utterance.get("speaker")
    called = dict.fromkeys(_called(utterance["text"], speakers, names), 1.0)
    has_at_name = bool(called) and any(at in utterance["text"] for at in "@＠")
    in_doubt = False
    # Beside an @name, 小王 is that person once more, or someone who is spoken of.
    for form, is_name in () if has_at_name else vocatives(utterance["text"], sentences):
        fitting = [names[form]] if form in names else [each for each in speakers if fits(form, fold(each))]
        if len(others := set(fitting) - {speaker}) == 1:
            # 小王 is the 王强 of a chat between two, but a group may have a silent 王 as well.
            called.setdefault(others.pop(), 1.0 if len(speakers) == 2 else _GUESSED)
        elif is_name and form not in map(fold, called):
            called[form] = _GUESSED
        else:
            in_doubt = in_doubt or not called
    called.pop(speaker or "", None)
    if not called.keys().isdisjoint(EVERYONE):
        return []
    if called:
        return [Addressee(name, certainty, called=True) for name, certainty in called.items()]
    usual = _uncalled_addressees(utterances, addressees, speakers)
    return [each._replace(certainty=min(each.certainty, _GUESSED)) for each in usual] if in_doubt else usual


def _uncalled_addressees(
    utterances: Sequence[Utterance], addressees: Sequence[list[Addressee]], speakers: Collection[str]
) -> list[Addressee]:
    index = len(addressees)
    utterance = utterances[index]
    speaker, head = utterance.get("speaker"), head_of(utterance)
    if len(speakers) == 2 and speaker:
        goes_on = index and utterances[index - 1].get("speaker") == speaker
        if goes_on and any(each.called for each in addressees[-1]):  # perhaps to someone who never speaks
            return addressees[-1]
        return [Addressee(min(set(speakers) - {speaker}))]
    if index == 0 or head is None and "head" in utterance:
        return []
    linked = head is not None and head < index
    earlier = head if head is not None and linked else index - 1
    certainty = utterance.get("head_score", 1.0) if linked else _GUESSED
    if (other := utterances[earlier].get("speaker")) == speaker:
        return [each._replace(certainty=min(certainty, each.certainty)) for each in addressees[earlier]]
    return [Addressee(other, certainty, evident=False)] if other else []


def _called(text: str, speakers: Collection[str], names: dict[str, str]) -> list[str]:
    """Those whom the text calls by an @name, or else by a name that is set off at its start or end."""
    forms = (fold(opening or closing) for opening, closing in _CALL.findall(text))
    return list(at_names(text, speakers, names)) or [names[form] for form in forms if form in names]
