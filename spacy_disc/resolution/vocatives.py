"""Forms of address, as in 小王，把报告发给我. The person who is called may never speak."""

import re
from collections.abc import Iterator

from ..conversation.script import fold
from .lang.zh.words import PERSON_WORDS, SURNAMES
from .syntax import NOMINAL, Sentence

_TITLE = "总|哥|姐|叔|姨|工|导|队|局|老师|师傅|经理|主任|医生|大夫|律师|教授|老板|同学|先生|女士|小姐|阿姨"
_NAME = re.compile(rf"[小老阿](?P<after>[{SURNAMES}])|(?P<before>[{SURNAMES}])(?:{_TITLE})")
_FAMILIAR = re.compile(rf"[小老阿大]\w{{1,2}}|\w{{1,3}}(?:{_TITLE}|儿|仔)|亲爱的|各位|大家")
_CLAUSE = re.compile(r"[^\s,，.。!！?？;；:：~～、…]+")
# The clause without its greeting, and without a particle or what is then said to the person.
_CALL = re.compile(r"(?:那|哎|喂|嗨|请问|麻烦|辛苦|谢谢[你您]?)?(?P<form>\w+?)(?:[啊呀]|[你您].*)?")
_ASKED = re.compile(rf"(?:请|麻烦|辛苦)?(?P<form>{_NAME.pattern})(?=[把帮请快别先去来记给麻])")
_LONGEST = 4  # of a name in Chinese characters


def vocatives(text: str, sentences: list[Sentence]) -> Iterator[tuple[str, bool]]:
    """Each phrase that may call someone, folded, and whether its shape is surely a name's."""
    words = (word for sentence in sentences for word in sentence)
    nouns = {
        at for word in words if word.pos in NOMINAL and word.tag != "NT" for at in range(word.start, word.end)
    }
    for clause in _CLAUSE.finditer(fold(text)):
        if asked := _ASKED.match(clause[0]):  # or it is the subject of a statement
            yield asked["form"], False
        elif call := _CALL.fullmatch(clause[0]):
            form = call["form"]
            is_short = len(form) <= _LONGEST or form.isascii() and form.isalpha()
            is_noun = len(form) > 1 and nouns.issuperset(
                clause.start() + at for at in range(*call.span("form"))
            )
            if _NAME.fullmatch(form):
                yield form, True
            elif is_short and (is_noun or form in PERSON_WORDS or _FAMILIAR.fullmatch(form)):
                yield form, False


def fits(form: str, speaker: str) -> bool:
    """As 小王 and 王总 fit 王强, and 妈 fits 妈妈."""
    if name := _NAME.fullmatch(form):
        return speaker.startswith(name["after"] or name["before"]) or form in speaker
    return form in PERSON_WORDS and speaker.endswith(form)
