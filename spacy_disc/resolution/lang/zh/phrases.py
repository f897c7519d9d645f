"""Where a Chinese pronoun is not the speaker's own word for someone: idioms and reported speech."""

import re
from collections.abc import Iterator

_IDIOMS = """你死我活 你来我往 你追我赶 你争我夺 你抢我夺 你情我愿 你侬我侬 你浓我浓 你推我让 你唱我和
    你谦我让 你恩我爱 你贪我爱 你东我西 你画我猜 你一言我一语 你一句我一句 你看我我看你 你中有我
    我中有你 你好我好 不分你我 你我他 非你莫属 我行我素 我见犹怜 我思故我在 我佛 我辈 舍我其谁 唯我独尊
    时不我待 岁不我与 卿卿我我 尔虞我诈 故我 物我两忘 人不犯我 我不犯人 人若犯我 我必犯人 我为人人
    人人为我 天生我材 天生我才 顺我者昌 逆我者亡 我命由我 我不入地狱 知我者 天助我也 天要亡我 敌我
    敌众我寡 敌强我弱 敌进我退 敌退我进 自我 忘我 他山之石 客死他乡 别无他 顾左右而言他 走你 你懂的
    真有你的 你看你 你别说 你还别说 算你狠"""
# People often leave out the marks around these.
_TITLES = """我的世界 我是歌手 我爱我家 我不是药神 我和我的祖国 我和我的家乡 我的团长我的团 我的前半生
    我的少女时代 我爱记歌词 我型我秀 你好李焕英 你好，李焕英 来自星星的你 同桌的你 少年的你"""
_END = r"(?=[啊呀哦了]?(?!\w))"  # of a clause
_IDIOM = re.compile(
    "|".join(f"{_IDIOMS} {_TITLES}".split())
    + rf"""| 我(?:司|方(?!便)|校|院|厂|省|市|军|党|国) | [你他]方(?!便) | 管[他它](?:[呢的娘]|三七二十一)
       | 我[靠操艹草] | 我[擦日晕倒呸丢]{_END} | 我[勒了嘞]个[去擦] | 我去去+ | [操草艹]你 | 关[你我他她]\w事
       | 我[的滴]?个?(?:老?天[爷哪呐]?|神|乖乖|妈[呀耶]|娘[嘞诶]){_END} | 我[的滴]妈{_END}
       | 去[你他她](?:[妈娘妹]|大爷)?的{_END} | [你他她](?:[妈娘妹丫]|大爷|奶奶)的{_END}
       | (?<=[我你真这就])他[妈娘]
       | 你(?:妹|大爷|丫){_END} | (?<!\w)(?:[你您][看瞧说想]|我说){_END} | [你您]们?[好早][啊呀吗]?(?!\w)""",
    re.VERBOSE,
)
# 我去 alone is a curse, unless someone has asked who goes.
_GOING_OR_CURSING = re.compile(r"(?<!\w)我去(?:啊|(?!\w))")
_WHO_GOES = re.compile(r"谁|(?:哪[个位]|有人).*去|去(?:不去|[吗么嘛])")
_SAYS = r"(?:说|讲|问|喊|叫|骂|答|写|回复?|表示|强调|交代|嘱咐|留言|告诉|通知|提醒|原话是?)"
# Without a colon, the speaker's own 我说 and 你说 report nothing, nor do words such as 比如说.
_REPORTED = re.compile(
    rf"""{_SAYS}(?:[我你他她]们?)?(?:[道着了过的是]{{0,3}}|一句)\s*[:：](?P<direct>(?s:.*))
       | (?:^|(?<=\s))[^\W\d][\w ]{{0,11}}[:：](?!//)(?P<pasted>.*)
       | (?<![我你您咱听据再如是话小虽按总来以么样不没别想要能会实])(?<![我你咱]们)
         (?:说(?![真话不得的完错明服起到出])|[问告]诉?[我你他她](?=[,，\s我你])|问(?=[,，])|喊道|表示)
         (?P<indirect>[^。！？!?\n]*)""",
    re.VERBOSE,
)


def unnamed(text: str, before: str) -> Iterator[tuple[int, int]]:
    """The stretches of `text` in which no name is written. `before` is the utterance before it."""
    yield from (idiom.span() for idiom in _IDIOM.finditer(text))
    if not _WHO_GOES.search(before):
        yield from (curse.span() for curse in _GOING_OR_CURSING.finditer(text))
    for report in _REPORTED.finditer(text):
        yield report.start(report.lastgroup or 0), report.end() + 1  # a pronoun can be dropped at the end
