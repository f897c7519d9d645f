"""The export "for AI" of MemoTrace (WeChatMsg): `name:text` under a line for each day."""

import re
from collections.abc import Iterable, Iterator

from ..messages import Message, Thread, spoken
from ..options import Options
from ..source import Source
from ..speakers import name_speakers
from .wechat import as_chat

_CARD_FIELD = re.compile(
    r"(?:标题|描述|链接|应用|坐标|名称|标签|微信号|公司|昵称|签名|性别|地区|发布者|备注)[:：]"
    r"|- \d{4}-\d\d-\d\d |通话时长|(?:对方)?(?:已取消|已拒绝|未应答|无应答|忙线中)$"
)
_CARD_HEADING = re.compile("(?:[^:]*:)?【")
_DAY = re.compile(r"\*{10,}(\d{4}-\d\d-\d\d)\*{10,}")


def is_ai_export(source: Source, options: Options) -> bool:
    return bool(_DAY.match(source.head.lstrip()))


def read_ai_export(source: Source, options: Options) -> Iterator[Thread]:
    yield Thread(_messages(source.lines()))


def _messages(lines: Iterable[str]) -> Iterator[Message]:
    """A name opens a turn, which may go on into the next day. A card or a quotation ends a message."""
    pieces: list[Message] = []
    day, in_card = "", False
    for number, line in enumerate(map(spoken, lines), 1):
        if divider := _DAY.fullmatch(line):
            day, in_card = divider[1], False
        elif pieces and (in_card and _CARD_FIELD.match(line) or line.startswith("引用：")):
            pieces[-1].text += "\n" + line
        elif line:
            pieces.append(Message(line, keys={"time": day}, line=number))
            in_card = bool(_CARD_HEADING.match(line))
    named = [piece for piece in pieces if not piece.text.startswith("【")]
    name_speakers(named, [False] * len(named))
    above = None
    for piece in pieces:
        opens = piece.speaker or not above or above.keys != piece.keys
        piece.speaker = piece.speaker or (above.speaker if above else None)
        piece.text = piece.text.lstrip("\0")
        as_chat(piece)
        if (
            above
            and not opens
            and spoken(above.text)
            and spoken(piece.text)
            and not (above.quote or piece.quote)
        ):
            above.text += "\n" + piece.text
            continue
        if above:
            yield above
        above = piece
    if above:
        yield above
