"""The plain text of DiscordChatExporter, which lists attachments and reactions below a message."""

import re

_NOT_SAID = re.compile(
    r"(?:^|\n)(?:\{(?:Attachments|Embed|Stickers|Reactions)\}\n|={20,}\nExported [\d,]+ message).*", re.DOTALL
)


def speech(text: str) -> str:
    """The message without what the exporter lists below it."""
    return _NOT_SAID.sub("", text)
