"""What chat programs write among the messages: notices, and placeholders for media. Neither is speech."""

import re

from ...conversation.script import fold
from .messages import blank, spoken

# The patterns see folded text, which has the same offsets but is in simplified script and lower case.
_MEDIA = (
    "图片|图像|照片|相片|语音|语音消息|音频|音讯|视频|小视频|影片|表情|表情包|动画表情|自定义表情|贴图|贴纸"
    "|闪照|gif|image|photo|picture|voice|audio|video|sticker"
)
# What follows these is a file's name or a card's text.
_CARDS = (
    "文件|档案|链接|连结|分享|卡片|位置|名片|个人名片|小程序|音乐|视频号|聊天记录|合并转发|红包|微信红包"
    "|qq红包|转账|微信转账|语音通话|视频通话|音视频通话|通话|系统消息|file|link|location"
)
_WHOLE_MESSAGE = re.compile(
    rf"""\[(?:{_CARDS})\].* | 【(?:{_CARDS})】
      | \[(?:语音|voice)\]\s*\d+\s*(?:"|''|″|秒|s)?
      | <(?:\?xml.*<msg|msg|sysmsg|revokemsg|voipmsg)\b.*
      | (?:{_MEDIA}|文件|document|contact\ card|video\ note)\s?(?:omitted|已省略|已忽略|已略去)
      | [a-z0-9_./\\-]{{1,200}}\.(?:jpe?g|png|gif|webp|heic|mp[34]|mov|opus|m4a|amr|silk|wav)
      | (?:这条|此|该|这则)(?:消息|讯息|信息)已被?(?:删除|撤回|收回)。?
      | [你您]已?删除了?(?:这条|此|这则)(?:消息|讯息)。?
      | this\ message\ was\ deleted\.? | you\ deleted\ this\ message\.?
      | null | missed\ (?:voice|video)\ call | 未接(?:语音|视频|视讯)(?:通话|来电)
      | (?:消息|讯息)[和与及]通话.{{0,12}}端[到对]端加密.*
      | messages\ and\ calls\ are\ end-to-end\ encrypted.*
      | (?:["“].{{1,40}}["”]\s*|你|对方)撤回了一条消息(?:\s*重新编辑)?
      | 你已添加了.{{1,40}}现在可以开始聊天了。? | 以上是打招呼的内容 | 请使用(?:最新|新)版.{{0,10}}qq.*""",
    re.VERBOSE | re.DOTALL,
)
_INSIDE_A_MESSAGE = re.compile(
    rf"""\[(?:{_MEDIA})\] | 【(?:{_MEDIA})】
      | <(?:media\ omitted|省略[^<>]{{1,8}}|[^<>]{{1,8}}已(?:省略|忽略|略去)
          |(?:attached|附件)[:：][^<>]{{1,200}}|this\ message\ was\ edited|[^<>]{{0,4}}[消讯]息已.?编辑
          |medien\ ausgeschlossen|multimedia\ omitido|médias\ omis|mídia\ oculta)>
      | ^.{{1,200}}?\.\w{{2,5}}\s?[(（](?:file\ attached|文件附件|附件|附件档案|档案已附加)[)）]
      | \x1b\[[\d;]{{0,20}}m  # a terminal's colour""",
    re.VERBOSE,
)
# People can say these too, so they count only where no one is named as saying them.
_UNSIGNED_NOTICE = re.compile(
    r"""[^，。？！]{1,40}(?:撤回了一条(?:成员)?消息|拍了拍.{0,40}|(?:加入|退出|移出)了?(?:群聊|本群)|修改群名为.*
        |领取了.{1,30}红包)。?""",
    re.VERBOSE,
)
_SYSTEM_SPEAKERS = {"系统", "系统消息", "系统通知", "系统提示", "system", "system message"}


def is_unsigned_notice(text: str) -> bool:
    return bool(_UNSIGNED_NOTICE.fullmatch(fold(text).strip()))


def without_notices(text: str, speaker: str | None) -> str:
    """`text` with all that is not speech blanked."""
    folded = fold(text)
    whole = spoken(folded)
    if speaker:
        name = fold(speaker).strip()
        is_notice = name in _SYSTEM_SPEAKERS or whole.removeprefix(name).strip() == "撤回了一条消息"
    else:
        is_notice = is_unsigned_notice(whole)
    if is_notice or _WHOLE_MESSAGE.fullmatch(whole):
        return ""
    for placeholder in _INSIDE_A_MESSAGE.finditer(folded):
        text = blank(text, *placeholder.span())
    return text
