"""What chat programs write among the messages: notices, and placeholders for media. Neither is speech.

A message goes only if it is wholly such a thing. What people write beside a placeholder stays.
"""

import re

from ...conversation.script import fold
from .messages import blank, spoken

# The patterns see folded text, which has the same offsets but is in simplified script and lower case.
_MEDIA = (
    "图片|图像|照片|相片|语音|语音[消讯信]息|音频|音讯|视频|小视频|影片|表情|表情包|动画表情|自定义表情|贴图|贴纸"
    "|闪照|gif|image|photo|picture|voice|voice[ ]message|audio|video|sticker"
)
_CARDS = (
    "文件|档案|链接|连结|分享|卡片|位置|名片|个人名片|小程序|音乐|音乐分享|视频号|聊天记录|合并转发|红包|微信红包"
    "|qq红包|转账|微信转账|语音通话|视频通话|音视频通话|通话|系统消息|file|link|location|contact"
)
_EXTENSIONS = (
    r"\.(?:jpe?g|png|gif|webp|heic|bmp|mp[34]|mov|avi|opus|m4a|amr|silk|wav|pdf|docx?|xlsx?|pptx?|csv|txt"
    r"|md|zip|rar|7z|apk|exe|vcf|dat)"
)
# A file's name, an address, a sum or a duration. A name with spaces cannot be told from a caption.
_ATTACHMENT = rf"""(?:https?://[!-~]+
    | [^\s，。！？]{{1,200}}{_EXTENSIONS}(?:\s*[(（]?[\d.]+\s?[kmg]?b[)）]?)?
    | [¥￥$]\s?[\d,.]+ | [\d,.]+元 | (?:通话时长\s?)?\d+:\d\d(?::\d\d)?)"""
_WHOLE_MESSAGE = re.compile(
    rf"""\[(?:{_CARDS})\][\s:：]*{_ATTACHMENT}? | 【(?:{_CARDS})】[\s:：]*{_ATTACHMENT}?
      | \[(?:微信|qq)?红包\]\s*恭喜发财(?:，大吉大利)?
      | \[(?:语音|视频|音视频)?通话\]\s*(?:对方)?(?:已取消|已拒绝|未应答|无应答|忙线中)
      | \[(?:语音|voice)\]\s*\d+\s*(?:"|''|″|秒|s)?
      | <(?:\?xml.*<msg|msg|sysmsg|revokemsg|voipmsg)\b.*>
      | (?:{_MEDIA}|文件|document|contact\ card|video\ note)\s?(?:omitted|已省略|已忽略|已略去)
      | (?=.*(?:\d{{4}}|[/\\]))[a-z0-9_./\\-]{{1,200}}
        \.(?:jpe?g|png|gif|webp|heic|mp[34]|mov|opus|m4a|amr|silk|wav)
      | (?:这条|此|该|这则)(?:消息|讯息|信息)已被?(?:删除|撤回|收回)。?
      | [你您]已?删除了?(?:这条|此|这则)(?:消息|讯息)。?
      | this\ message\ was\ deleted\.? | you\ deleted\ this\ message\.?
      | missed\ (?:voice|video)\ call | 未接(?:语音|视频|视讯)(?:通话|来电)
      | (?:["“].{{1,40}}["”]\s*|你|对方)撤回了一条消息(?:\s*重新编辑)?
      | 你已添加了.{{1,40}}现在可以开始聊天了。? | 以上是打招呼的内容
      | (?:\[[^\]]{{1,12}}\])?请使用最?新版本?(?:手机)?qq(?:查看[^，]{{0,12}}|体验新功能。?)""",
    re.VERBOSE | re.DOTALL,
)
COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")  # a terminal's
_INSIDE_A_MESSAGE = re.compile(
    rf"""\[(?:{_MEDIA})\] | 【(?:{_MEDIA})】 | ^[\s\0]*\[(?:{_CARDS})\]
      | \[(?:{_MEDIA}|文件|file):\s?(?:[^\]\n]{{1,200}}\.\w{{1,5}}|\d+秒)?\]
      | <(?:media\ omitted|已?省略[^<>]{{1,8}}|[^<>]{{1,8}}已(?:省略|忽略|略去)
          |(?:attached|附件|已附加)[:：][^<>]{{1,200}}|this\ message\ was\ edited|[^<>]{{0,4}}[消讯]息已.?编辑
          |medien\ ausgeschlossen|multimedia\ omitido|médias\ omis|mídia\ oculta)>
      | ^.{{1,200}}?\.\w{{2,5}}\s?[(（](?:file\ attached|文件附件|附件|附件档案|档案已附加)[)）]
      | {COLOUR.pattern}""",
    re.VERBOSE,
)
_IS_ATTACHMENT = re.compile(_ATTACHMENT, re.VERBOSE)

# A program puts a name in quotes or gives it bare. These words show that what stands there is a clause.
_QUOTED_NAME = r"[\"“][^\"“”]{1,60}[\"”]"
_CLAUSE_WORDS = "我你他她它谁刚才又也还就都已经了的是把被给在昨今么没不"
_WHO = rf"\s*(?:{_QUOTED_NAME}|你|[^\"“，。？！{_CLAUSE_WORDS}]{{1,24}})\s*"
_UNSIGNED_NOTICE = re.compile(
    rf"""{_WHO}(?:撤回了一条(?:成员)?消息 | 已收回讯息 | (?:加入|退出)了?(?:群聊|本群)。?
          | (?:邀请{_WHO}|通过扫描{_WHO}分享的二维码)加入了?群聊 | [将被]{_WHO}移出了?群聊
          | 修改群名为\s*{_QUOTED_NAME} | 领取了{_WHO}的红包)
      | {_QUOTED_NAME}\s*拍了拍[^，。？！]{{1,60}} | 我拍了拍\s*(?:自己|{_QUOTED_NAME}[^，。？！]{{0,20}})
      | [消讯]息[和与及]通话[^，。]{{0,12}}端[到对]端加密(?:保护)?(?:。.*)?
      | messages\ (?:and\ calls|to\ this\ \w+|you\ send)\ .*end-to-end\ encrypt.*""",
    re.VERBOSE,
)
# Someone may be called so, as the machine is in many corpora. Only its notices go.
_SYSTEM_SPEAKERS = {"系统", "系统消息", "系统通知", "系统提示", "system", "system message"}


def is_unsigned_notice(text: str) -> bool:
    """People can say these too, so they count only where no one is named as saying them."""
    return bool(_UNSIGNED_NOTICE.fullmatch(fold(text).strip()))


def looks_spoken(line: str) -> bool:
    """Whether a line ends as a sentence does, and a title does not."""
    return line.endswith(tuple("。？！?!吗嗎吧呢了"))


def is_a_program(speaker: str) -> bool:
    """Whether a notice could be signed so: with no name, or with one that programs use."""
    return fold(speaker).strip() in {"", *_SYSTEM_SPEAKERS}


def is_attachment(text: str) -> bool:
    """Whether the whole text only stands for a picture, a file or the like."""
    return bool(_IS_ATTACHMENT.fullmatch(fold(spoken(text))))


def without_notices(text: str, speaker: str | None) -> str:
    """`text` with all that is not speech blanked."""
    folded = fold(text)
    whole, name = spoken(folded), fold(speaker or "").strip()
    if not is_a_program(name):
        is_notice = whole.startswith(name) and whole.removeprefix(name).strip() == "撤回了一条消息"
    else:
        is_notice = is_unsigned_notice(whole)
    if is_notice or _WHOLE_MESSAGE.fullmatch(whole):
        return ""
    for placeholder in _INSIDE_A_MESSAGE.finditer(folded):
        text = blank(text, *placeholder.span())
    return text
