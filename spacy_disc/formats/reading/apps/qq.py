"""QQ's own text export: a banner above each chat, and an account beside each name."""

import re

from ..messages import Message

BANNER = re.compile(r"(?:消息|訊息)(?:分组|分組|对象|對象)[:：](.*)")
RULE = re.compile(r"={20,}")
_SENDER = re.compile(r"(?:【[^】]*】(?=[^(<]))?(.*?)(?:\((\d{5,12})\)|<([^<>\s]+@[^<>\s]+)>)")
_SYSTEM_ACCOUNTS = ("10000", "1000000")


def take_account(message: Message) -> None:
    """Part the sender's name from the title before it and the account after it."""
    if message.speaker and (sender := _SENDER.fullmatch(message.speaker)):
        message.speaker, message.account = sender[1], sender[2] or sender[3]
        if message.account in _SYSTEM_ACCOUNTS:
            message.text = ""
