"""The page: one file that loads nothing, for a browser or a notebook."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING

from jinja2 import Environment, PackageLoader, Template

from ....conversation.record import Conversation
from .chat import Chat

if TYPE_CHECKING:
    from spacy.tokens import Doc

# JSON lets an id or a label hold these, but neither UTF-8 nor HTML can.
_UNWRITABLE = re.compile("[\0\ud800-\udfff]")


class Page(str):
    """HTML text that a notebook shows as a page."""

    def _repr_html_(self) -> str:
        # A frame keeps styles, ids and scripts apart. It cannot size itself, so the rows are counted.
        height = min(190 + 70 * self.count('<div class="row"'), 720)
        return (
            f'<div style="height:{height}px;resize:vertical;overflow:hidden">'
            '<iframe title="Conversation" sandbox="allow-scripts" style="width:100%;height:100%;border:0" '
            f'srcdoc="{escape(self)}"></iframe></div>'
        )


def render(doc: "Doc") -> str:
    """Show a conversation with its links, pronouns and antecedents as one self-contained HTML page.

    doc (Doc): From a pipeline or from `make_doc`.
    RETURNS (str): The page. Jupyter shows it when it ends a cell.
    """
    from ....conversation.docs import to_record

    return Page("".join(write_html([to_record(doc)])))


def write_html(records: Iterable[Conversation]) -> Iterator[str]:
    """One page for all the conversations, in chunks, holding one conversation at a time."""
    chats = (Chat(record, number) for number, record in enumerate(records, 1))
    for chunk in _template().generate(chats=chats):
        yield _UNWRITABLE.sub("\ufffd", chunk)


@cache
def _template() -> Template:
    style, script = ((files(__package__) / name).read_text("utf-8") for name in ("page.css", "page.js"))
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    environment = Environment(
        loader=PackageLoader(__package__, ""), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    return environment.get_template(
        "page.html", globals={"style": style, "script": script, "script_hash": script_hash}
    )
