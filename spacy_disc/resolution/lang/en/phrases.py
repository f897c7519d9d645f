"""Where an English pronoun is not the speaker's own word for someone: idioms and reported speech."""

import re
from collections.abc import Iterator

_IDIOM = re.compile(
    r"""\b(?:(?:thank|bless|mind)\ you | see\ you(?=\W*$|\ (?:later|soon|then)) | (?:excuse|pardon|dear)\ me
        | you\ (?:know|see|bet)(?=\s*[^\w\s]|$) | i\ (?:mean|see|guess)(?=\s*[^\w\s]|$) | you['’]re\ welcome
        | (?:oh\ )?my\ (?:god|gosh|goodness|bad|pleasure) | oh\ my | (?:here|there)\ you\ (?:go|are)
        | (?:damn|forget|take)\ it(?:\ easy|(?=\s*[^\w\s]|$)) | how\ do\ you\ do | if\ i\ were\ you)\b""",
    re.VERBOSE,
)
_REPORTED = re.compile(r"\b(?:said|says|asked|wrote|replied|(?:was|were|['’]s|is) like|told \w+)\s*[:,](.*)")


def unnamed(text: str, before: str) -> Iterator[tuple[int, int]]:
    """The stretches of a folded text whose pronouns must stay. The text `before` is not read."""
    yield from (idiom.span() for idiom in _IDIOM.finditer(text))
    yield from (report.span(1) for report in _REPORTED.finditer(text))
