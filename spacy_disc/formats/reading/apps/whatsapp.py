"""What WhatsApp writes itself in an exported chat, in whatever language the phone has."""

import re

from ....conversation.script import fold, is_han

_MARK = "\u200e"  # iOS puts it before all that the app writes
_DOCUMENT = re.compile(r".{1,255}\.[a-z]{3,4}(?: • .*)? ")
_OMITTED = re.compile("^<.*>$|省略|忽略|略去")
_PLACEHOLDER = re.compile(
    r"""null | (?:位置|location)[:：]\s?https://\S+ | (?:已分享|已共享)?(?:实时|即时)位置(?:已分享|已共享)?
      | live\ location\ shared | (?:正在)?等待(?:此|这条|这则)[消讯]息(?:[。，].*)?
      | [消讯]息[和与及]通话[^，。]{0,12}端[到对]端加密。(?:只有|任何|对话|此).*
      | waiting\ for\ this\ message.*""",
    re.VERBOSE,
)
_ABOUT_THE_CHAT = re.compile(
    "加密|安全代?码|群组|群聊|社群|管理员|联系人|联络人|电话号码|限时|自动删除|商业[账帐]|主题|置顶|封锁|屏蔽"
    "|(?:创建|添加|新增|加入|退出|离开|移除|更改|变更|删除|邀请)了|已(?:[将被]|建立|添加|新增|加入|退出|离开|移除)"
    r"|(?:加入|退出|离开|left)$|\b(?:added|removed)\b|\b[a-z]{2,} [a-z]{2,}\b"
)


def is_notice(line: str) -> bool:
    """Whether what follows a time and names no speaker is the app's, and not a line of an agenda."""
    return line.startswith(_MARK) or not any(map(is_han, line)) or bool(_ABOUT_THE_CHAT.search(fold(line)))


def sender(name: str) -> str:
    """The name without the tilde that WhatsApp may put before it."""
    return name.removeprefix("~\u202f")  # the mark of someone who is not among the contacts


def speech(text: str) -> str:
    """What the sender wrote, such as a caption. Empty for a notice or a bare attachment."""
    if text.startswith(_MARK):
        placeholder, _, caption = text.removeprefix(_MARK).partition("\n")
        return caption if _OMITTED.search(placeholder) else ""
    said, mark, added = text.rpartition(_MARK)
    is_the_apps = _OMITTED.search(added) or not any(map(is_han, added))
    if mark and said.endswith((" ", "\n")) and "\n" not in added and is_the_apps:
        return "" if _DOCUMENT.fullmatch(said) else said
    return "" if _PLACEHOLDER.fullmatch(fold(text).strip()) else text
