"""Code in a message: between fences, or on lines that are plainly code."""

import re
from collections.abc import Iterator

# In chat, ``` and ~~~ also trail off a sentence.
_FENCE = re.compile(
    r"^[ \t]*(?P<tildes>~{3,})(?=[A-Za-z]*[ \t]*$)(?=[A-Za-z]|(?s:.*?)~~~)"
    r"|(?:^[ \t]*|(?<=[:：])|(?<!`)(?=`{3,}+(?:[A-Za-z]|(?s:.*?)```)))(?P<ticks>`{3,})",
    re.MULTILINE,
)
_COMMANDS = """echo printf cat cd ls mkdir touch rm mv cp grep sudo curl wget export print puts say set
    return raise throw assert def class function var let const import from case when""".split()  # noqa: SIM905
_LINE = re.compile(
    r"""(?:[$%]\ |>>>|\#!|--\ |;;|\*\ @|=[A-Za-z]+[(\d]|="                 # a prompt, a comment, a formula
          | (?:SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|WHERE|VALUES|REM)\s
          | (?i:select\s.{1,200}\sfrom|insert\ into|update\ \S+\ set|delete\ from)\s
          | git\ (?:commit|checkout|branch|switch|tag|add|merge|push)\s
          | [A-Za-z][\w.-]*+(?:\ [!-~]++){0,8}\ --?[A-Za-z]                 # a command with an option
          | [A-Za-z_$][A-Za-z\d_.$\[\]-]*+[ \t]*(?:[-+:]?=(?!=))              # an assignment
          | \w++\ =\ ["'\[{]
          | ["'][^"'\n]*+["'][ \t]*:                                          # a key
          | [a-z]++[_.][\w.]++:\s
          | (?:if|elif|for|while|with)\b.*[:{]$
          | [A-Za-z_].*(?:\);|["'];|\{)$)""",
    re.VERBOSE,
)
# "return 不是关键字" is talk about code, which people write in sentences.
_COMMAND = re.compile(rf"(?:{'|'.join(_COMMANDS)})\s(?!.*[。？吗呢吧啊])")
_SETTING = re.compile(r"(?:- )?[a-z][a-z\d_-]*:(?:\s|$)")
_COMMENT = re.compile(r"(?<!\S)(?:#+[ \t]|//).*|(?<=[;)])(?://|[ \t]--[ \t]).*|/\*(?s:.*?)(?:\*/|\Z)")


def fenced_code(text: str, fence: str) -> tuple[list[tuple[int, int]], str]:
    """The blocks of a text that begins inside `fence`, if any, and the fence that it leaves open."""
    blocks: list[tuple[int, int]] = []
    start = position = 0
    while True:
        if not fence:
            if not (opening := _FENCE.search(text, position)):
                return blocks, ""
            fence, start, position = opening["tildes"] or opening["ticks"], opening.start(), opening.end()
        closing = text.find(fence, position)
        if closing < 0:
            return [*blocks, (start, len(text))], fence
        position, fence = closing + len(fence), ""
        blocks.append((start, position))


def code_lines(text: str) -> Iterator[tuple[int, int]]:
    """Lines of code that have no fence, and comments."""
    yield from (comment.span() for comment in _COMMENT.finditer(text))
    lines = list(re.finditer(".+", text))
    has_settings = sum(bool(_SETTING.match(line[0].lstrip())) for line in lines) > 1
    follows_code = False
    for line in lines:
        content = line[0].strip()
        is_code = bool(
            _LINE.match(content)
            or _COMMAND.match(content)
            or (has_settings and _SETTING.match(content))
            or (line[0].startswith(("  ", "\t")) and follows_code)
            or (line[0].startswith(("    ", "\t")) and text.endswith("\n\n", 0, line.start()))
        )
        if is_code:
            yield line.span()
        follows_code = is_code or content.isascii()
