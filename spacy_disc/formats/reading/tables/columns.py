"""Find a table's header, and tell from it what each column holds."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ....conversation.errors import InputError
from ....conversation.script import fold

# For each role, names in order of preference, as `normalised` gives them.
_NAMES = {
    "text": """text content strcontent message msg utterance messagetext messagecontent messagebody msgcontent
        内容 文本 消息内容 聊天内容 发言内容 对话内容 文本内容 说话内容 讯息内容 信息内容 转写内容 会话内容
        消息 讯息 正文 台词""",
    "vague_text": """body transcript transcription sentence line dialogue value comment
        发言 话语 句子 文字 原文 对白 字幕 对话 留言 评论 评论内容 信息 聊天记录""",
    "speaker": """speaker speakername 说话人 发言人 讲话人 说话者 发言者 讲者 remark 备注 nickname 昵称
        sendername 发送人 发送者 发送方 发送人昵称 发送者昵称 发信人 发件人 传送者 from author username user
        name 姓名 名字 用户 用户名 用户昵称 作者 talker character actor who 人物 role 角色 身份 spk""",
    "account": """sender wxid senderid speakerid userid fromid authorid 用户id 发送人id 发送者id 微信号 qq号
        发送者qq号""",
    "time": """strtime time datetime timestamp createtime createdat sentat sendtime
        时间 发送时间 消息时间 发言时间 日期时间 创建时间 时间戳""",
    "date": "date 日期",
    "start": "start starttime begin 开始 开始时间",
    "end": "end endtime 结束 结束时间",
    "id": "messageid msgid msgsvrid utteranceid 消息id 消息编号 讯息id id localid 编号 序号",
    "reply_to": "replyto replytoid replytomessageid inreplyto parentid 回复id 回复消息id 引用id 引用消息id",
    "conversation": """conversationid conversation convid dialogueid dialogid sessionid session chatid
        threadid thread ticketid callid roomname strtalker talkerid
        会话id 对话id 会话编号 对话编号 会话 工单号 工单id 群名 群聊""",
    "kind": "type typename msgtype messagetype 类型 消息类型 讯息类型",
    "sent": "issender issend isfromme fromme 是否发送 是否本人",
}
_OWN_HEADER = {"conversation", "utterance", "restored"}  # as `--to csv` writes it
HEADER_REACH = 40  # rows that a title and export details may take


@dataclass
class Header:
    """A table's header row, and which of its columns hold the text, the speaker and the other roles."""

    rows: int  # how many rows come before the data
    cells: Sequence[str]
    columns: dict[str, list[int]]  # for each role, its columns, the best first

    def get(self, role: str, row: Sequence[str]) -> str:
        """The first of the role's cells that is not empty."""
        cells = (row[column].strip() for column in self.columns.get(role, ()) if column < len(row))
        return next(filter(None, cells), "")


@lru_cache(maxsize=1000)
def normalised(name: str) -> str:
    """A name as it is compared: folded, without spaces, punctuation or a note in parentheses."""
    name = fold(unicodedata.normalize("NFKC", name[:80]))
    return re.sub(r"(?<=.)\(.*\)|[\W_]", "", name)


def find_header(rows: Sequence[Sequence[str]], given: Mapping[str, str | int]) -> Header | None:
    """The row that names the most roles, a text among them. Numbered columns need no header."""
    found = [Header(index + 1, row, _columns(row, given)) for index, row in enumerate(rows[:HEADER_REACH])]
    needed = {"text"} | {role for role, name in given.items() if name != ""}
    usable = [header for header in found if needed <= set(header.columns)]
    best = max(usable, key=lambda header: len(header.columns), default=None)
    if best and str(given.get("text")).isdecimal() and not _columns(best.cells, {}):
        names = {normalised(cell) for cell in best.cells}
        if not any(normalised(str(name)) in names for name in given.values() if not str(name).isdecimal()):
            return Header(0, [], best.columns)
    return best


def require_header(rows: Sequence[Sequence[str]], given: Mapping[str, str | int]) -> Header:
    """As `find_header`, but it raises an InputError unless exactly one column holds the text."""
    header = find_header(rows, given)
    if header is None:
        widest = max(rows[:HEADER_REACH], key=lambda row: sum(map(bool, row)), default=[])
        present = ", ".join(" ".join(cell.split())[:20] for cell in widest[:20] if cell.strip())
        columns = _columns(widest, given)
        if absent := [name for role, name in given.items() if name != "" and role not in columns]:
            raise InputError(f'no column is called "{absent[0]}"; there are: {present}')
        raise InputError(
            f"no column is known to hold the text; give --column text=NAME or NUMBER from: {present}"
        )
    if len(texts := header.columns["text"]) > 1:
        names = " and ".join(f'"{header.cells[column].strip()}"' for column in texts)
        raise InputError(f"{names} could each hold the text; choose one with --column text=NAME or NUMBER")
    return header


def _columns(row: Sequence[str], given: Mapping[str, str | int]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for column, cell in enumerate(row):
        places.setdefault(normalised(cell), []).append(column)
    named = {role: _named_column(str(name), row, places) for role, name in given.items()}
    taken = {column for columns in named.values() for column in columns}
    if "nickname" not in places and "昵称" not in places:  # only beside a nickname is a remark a name
        taken.update(places.get("remark", []) + places.get("备注", []))
    columns = {
        role: [column for name in names.split() for column in places.get(name, ()) if column not in taken]
        for role, names in _NAMES.items()
    }
    if set(places) >= _OWN_HEADER:
        columns["text"], columns["position"] = places.get("text", places["restored"]), places["utterance"]
        columns["answered"] = columns.pop("reply_to")
    vague = columns.pop("vague_text")
    columns["text"] = columns["text"] or vague
    if "speaker" in given:
        columns["account"] = columns["sent"] = []
    return {role: found for role, found in {**columns, **named}.items() if found}


def _named_column(name: str, row: Sequence[str], places: Mapping[str, list[int]]) -> list[int]:
    if name.isdecimal():
        return [int(name) - 1] if 0 < int(name) <= len(row) else []
    exact = [column for column, cell in enumerate(row) if cell.strip() == name]
    return (exact or places.get(normalised(name) or name, []))[:1] if name else []
