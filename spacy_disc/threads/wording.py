"""What the words of a message show: whether it really asks, and whether it settles anything."""

import re
from typing import Literal, NamedTuple

from ..conversation.script import fold

Kind = Literal["question", "request"]


class Ask(NamedTuple):
    """A question or a request, as a message's words show it."""

    kind: Kind
    chance: float  # that the speaker really waits for a reply


_PLAIN = 0.8  # the chance of a line that has the form of a question or request
_DOUBT = 0.75  # what each sign against it leaves of that
_SHORT = 10  # characters
_REPLIES = ("answer", "agreement", "understanding", "feedback")
_NOT_SAID = re.compile(
    r"```.*?```|`[^`\n]*`|https?://[!-~]+|“[^“”]*”|「[^「」]*」|《[^《》]*》|\"[^\"\n]*\"|\[[^\[\]]{1,12}\]"
    r"|[@＠][^\s,，:：]{1,30}(?=[\s,，:：])",
    re.DOTALL,
)
_CLAUSE = re.compile(r"(?:[^\s,，。!！?？;；…~～()（）]|(?<=[!-~]) (?=\S)| (?=[a-z0-9]))+[?？]*")
_LONGEST = 400  # a longer message is read at its two ends

_JOKE = re.compile(
    r"\[(?:狗头|doge|滑稽|偷笑|坏笑|斜眼笑|旺柴|阴险|奸笑|吃瓜)\]"
    r"|[(（]\s*(?:误|大雾|雾|逃|笑|不是|bushi|x|划掉|狗头|等等|[?？]?)"
    r"\s*[)）]?\s*$|哈哈哈|233|笑死|开玩笑|xd|www(?!\.)|hhh|\blol\b|[🐶😂🤣😏]"
)
_EARNEST = re.compile(
    r"请问|想问|问一?[下个]|请教|求问|求助|求解|求推荐|有没有人|想知道"
    r"|(?:(?<![也没刚经都])有人|谁|大家|哪位|各位)(?:知道|了解|用过|遇到)|^有人.*[吗么没]"
    r"|^不知道.{0,20}(?:可不可以|能不能|有没有)|\bdoes any(?:one|body) know"
)
_ASKS_IN_A_REPLY = re.compile("请问|想问.{4}|[?？吗]")  # 想问 only with what is asked
_RHETORICAL = re.compile(
    r"难道|难不成|岂|何必|何苦|何止|凭什么|凭啥|至于[吗么]|管得着|关[你我他].{0,2}事"
    r"|(?<!是)不(?:是|就|也|都).*[吗么嘛]|这不"
    r"|什么鬼|[什啥]么?(?:神仙|神操作|玩意|破)|怎么可能"
    r"|[怎咋]么?(?:会|能|就|又|还|这么|那么)(?!.*[办弄做改])|这也[能行叫算太]"
    r"|有[什啥]么?好\w的[啊呀呢?？]*$|哪能|哪敢|谁(?:让|叫|说|懂|还|不|信|敢|能想)|哪个天才|还用[说问]"
    r"|不然呢|那又|又怎|敢信|还敢|不香|图啥|图什么|你们?(?:以为|猜)|^原来|^难怪"
    r"|你是不是傻|认真的[吗么]|有没有(?:搞错|想过|一种可能)|你确定|[了的]好[吗么不]|好不好$"
    r"|\bwho (?:cares|knows)|\bwhy (?:would|bother)"
)
_SURPRISE = re.compile(
    r"[啊哈嗯哦咦诶额欸卧槽我靠去草]*(?:啥|什么|纳尼|真的|真的假的|是|是这样|这样|不会|不是|对|really|what|huh)?[吗么嘛啊呀吧]?[?？]*"
)
_WH = (
    r"(?:什么|啥|谁|哪(?!怕)|怎么|怎样|咋|为何|如何|干嘛"
    r"|多少|多[久大长远高]|(?<![好十这那没前过])几(?![乎何十百千]))"
)
_ASKS_WHICH = re.compile(_WH)
_A_FEW = re.compile(r"几(?=[个天次年遍句行下种台条张位].{2})")
_YES_OR_NO = re.compile(
    r"吗|(?<![什怎这那多要])么[?？]*$|(?<![不没])([^\W的])[不没木]\1|(?:了没有?|过没有?|[的行好]不|与否)[?？]*$"
    r"|是否|能否|可否|^有人.*没$"
    r"|^(?:(?:do|does|did|is|are|can|could|will|would|has|have) (?:i|you|we|it|there|any\w+)"
    r"|(?:what|where|when|who|why|how) (?:do|does|did|is|are|can|should))\b"
)
# In these a question word asks nothing: it is reported, or it means "any" or "some".
_REPORTED = re.compile(
    r"(?:知道|懂|清楚|明白|记得|忘了?|确定|理解|看得?到|看[看下]|想[想了]|研究|考虑|纠结|取决于|不管|无论|不论|随便|解释|告诉"
    r"|教你|问[我他她]|以为)"
    rf".*(?:{_WH}|(\w)[不没]\1|是否)|爱\w不|(\w)[不没]\2.*(?:都|无所谓|不知道|不重要|另说|再说|随)"
)
_INDEFINITE = re.compile(
    rf"{_WH}.{{0,5}}[都也就]|(?:没有?|不|别).{{0,4}}{_WH}|(?:什么|啥)(?:的|之类)|那啥|那什么|哪有"
    rf"|({_WH})\w{{1,2}}你?\w?\1"
)
# Enough only with the relation `question`.
_ANY_FORM = re.compile(r"还是|[几多]\w{1,2}$|[吧呢嘛不没]$")
_REQUEST = re.compile(
    r"(?<![太很好真挺不嫌有的较点更么])麻烦(?![了的啊呀]|$)|拜托(?![了啦]|$)|劳驾|烦请|还请"
    r"|(?:^|[你您谁能以请人来])帮(?:我|忙|个忙)(?![问了])"
    r"|(?:^|跪|在线)求(?![求你婚职导和值])\w|^请(?![问教假客了求勿洽他她]|不要|尽量|避免|见谅|注意|参考|放心)\w"
    r"|(?:谁|哪位|有人)(?:能|来|可以|有空|方便)"
    r"|(?<!别)(?:[发传借转寄]给?|给)我(?![们的])(?:一?[下份个]|吧|看看|$)"
    r"|\b(?:please|pls|(?:can|could) (?:you|someone))\b"
)
_ORDER = re.compile(
    r"把.+[发交传给改填报]|(?:[发交传改填看查报]|确认|回复|处理|跟进|更新)一?下"
    r"|记得|务必|尽快|[前内].{0,6}[交发给]|给我|发我"
)
_ADVICE = re.compile(r"建议|试试|试一?下|可以|最好|不如|要不|就行|就好|即可|不妨|应该|^我|我[来去先再]")
_JOINS_IN = re.compile(
    r"(?:同[问求]|[+＋]1|我?也想(?:知道|问)|蹲|帮顶|顶|围观|好问题|插眼|马克|mark).{0,6}|[哈呵嘿啊草咦额呃嗯hwxdqaem23\W]*"
)
_SETTLED = re.compile(
    r"解决了|搞定|找到了|明白了|懂了|知道了|没事了|不用了|算了|可以了|当我没|(?<![么不])好了|弄好|原来是"
    r"|\bnever ?mind|\bsolved|\bfixed"
)
_THANKS = re.compile(r"谢|感恩|\bthanks?\b|\bthx\b")


def said_in(text: str) -> str:
    """The speaker's own words, folded: no code, link, quotation, picture or @name."""
    if len(text) > _LONGEST:
        text = f"{text[: _LONGEST // 2]}，{text[-_LONGEST // 2 :]}"
    return _NOT_SAID.sub("", fold(text)).strip()


def ask_in(text: str, relation: str | None, turn: str | None, is_called: bool, is_sure: bool) -> Ask | None:
    """`turn` is the relation of the line with which the speaker began; `is_called`, that it has an @name.

    A sure relation tells much, though a `root` or an `expansion` may be anything. Any other is only a hint.
    """
    said = said_in(text)
    if _EARNEST.search(said) and (relation not in _REPLIES or _ASKS_IN_A_REPLY.search(said)):
        return Ask("request" if "帮" in said and _REQUEST.search(said) else "question", 1.0)
    if is_sure and relation in ("feedback", "understanding") or _JOKE.search(fold(text[-_LONGEST:])):
        return None
    clauses = [clause.strip() for clause in _CLAUSE.findall(said)]
    if is_sure and relation in _REPLIES:  # it may go on to ask, but 三点？ is a guess
        clauses = [clause for clause in clauses[1:][-1:] if _is_marked(clause)]
    if any(map(_RHETORICAL.search, clauses[-2:])):
        return None
    may_reply = relation in _REPLIES and not is_sure
    if any(_is_request(clause, relation, is_called) for clause in clauses):
        return Ask("request", _PLAIN * _DOUBT**may_reply)
    asking = [clause for clause in clauses if _is_question(clause, relation, is_sure)]
    if not asking:
        return None
    is_marked = any(map(_is_marked, asking))
    has_word = any(_YES_OR_NO.search(clause) or _ASKS_WHICH.search(clause) for clause in asking)
    doubts = (
        may_reply,
        not has_word and not (is_sure and relation == "question"),
        # Who explains or argues uses question words without asking.
        not is_marked and turn in _REPLIES,
        not is_marked and len(said) > 2 * _SHORT and not _YES_OR_NO.search(asking[-1]),
        len(said.rpartition(asking[-1])[2]) > _SHORT,  # the speaker goes on, perhaps to answer it
    )
    return Ask("question", _PLAIN * _DOUBT ** sum(doubts))


def _is_marked(words: str) -> bool:
    return bool(re.search("[?？吗]", words))


def _is_request(clause: str, relation: str | None, is_called: bool) -> bool:
    if _REQUEST.search(clause):
        return True
    is_aimed = is_called or relation == "directive" and "我" in clause[1:] or "大家" in clause[:4]
    return is_aimed and bool(_ORDER.search(clause)) and not _ADVICE.search(clause)


def _is_question(clause: str, relation: str | None, is_sure: bool) -> bool:
    if _SURPRISE.fullmatch(clause) or not any(map(str.isalpha, clause)):
        return False
    yes_or_no, which = _YES_OR_NO.search(clause), _ASKS_WHICH.search(clause)
    if relation == "question" and is_sure:
        return bool(yes_or_no or which or _is_marked(clause) or _ANY_FORM.search(clause))
    if _is_marked(clause):
        # With no question word, a mark may as well show doubt or surprise.
        may_open = relation in (None, "root") or not is_sure and relation not in _REPLIES
        is_plain = may_open and not re.search("[?？]{2}", clause)
        return bool(yes_or_no or which or is_plain or re.search("呢|还是", clause))
    if relation == "directive" and is_sure or _REPORTED.search(clause):
        return False
    if yes_or_no or relation == "question" and _ANY_FORM.search(clause):
        return True
    is_a_few = relation != "question" and not _ASKS_WHICH.search(_A_FEW.sub("", clause))
    return bool(which) and not is_a_few and not _INDEFINITE.search(clause)


def only_joins_in(text: str) -> bool:
    """As 同问 or laughter does. A bare link or picture may well be the answer."""
    said = said_in(text)
    return bool(_JOINS_IN.fullmatch(said)) and (bool(said) or not re.search(r"http|`|[图圖]片|文件", text))


def says_settled(text: str, was_replied_to: bool) -> bool:
    """Of the asker's own later line. Thanks that come before any reply are thanks in advance."""
    said = said_in(text)
    return not _is_marked(said) and bool(_SETTLED.search(said) or was_replied_to and _THANKS.search(said))
