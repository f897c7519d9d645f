"""Chinese words that mark acts and segments."""

import re

from ..language import Cues

_ACKNOWLEDGEMENT = (
    r"嗯|恩|哦|噢|喔|啊|哈|对|是|好|行|成|可以|没错|没问题|收到|知道|明白|了解|懂|谢谢|多谢|确实|当然|原来如此|"
    r"这样|得嘞|ok|okay"
)

CUES = Cues(
    filler=re.compile(r"呃+|(?<!\S)(?:额+|那个|这个|就是|唔)(?!\S)"),
    not_understood=re.compile(
        r"什么|啥|你说(?:什么|啥)|我?没听(?:清|懂|见)楚?|再说一[遍次]|等一?[等下]|稍等|喂+"
    ),
    acknowledgement=re.compile(rf"^(?:(?:{_ACKNOWLEDGEMENT}){{1,4}}[的了啦呀吧嘞滴哒]?(?: |$)){{1,8}}"),
    reply=re.compile(rf"(?:{_ACKNOWLEDGEMENT}|不是|没有)[的了啊]? "),
    question=re.compile(
        r"(?:吗|(?<![什怎这那多要])么|了没有?)(?: |$)|(.)[不没]\1|^\S{1,6}呢$"
        r"|(?:什么|啥|谁|哪|怎么|咋|多少|多久|几[点号个天]|为何|如何)(?!.{0,4}[都也])"
    ),
    shift=re.compile(r"那么|那就|那我|所以|接下来|下一个|总之"),
    aside=re.compile(r"(?:哦 ?|诶 ?)?(?:对了|顺便|话说(?!回)|插一句|插个话|题外话|说句题外话)"),
    resumption=re.compile(
        r"(?:好了? ?|行了 ?)?(?:言归正传|说回|回到|话说回来|说正事|不扯了|接着说|刚才说到)"
    ),
)
