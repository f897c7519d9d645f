"""The public sets whose text stand-off labels point into. spacy-disc.Corpus.v1 reads it with these."""

from collections.abc import Iterator
from pathlib import Path

from ...conversation.record import Conversation
from .cped import read_cped
from .crosswoz import read_crosswoz
from .diaasq import read_diaasq
from .ecd import read_ecd
from .grouplogs import read_channel_days, read_qq_days
from .kdconv import read_kdconv
from .lccc import read_lccc
from .msctd import read_msctd
from .remedi import read_remedi
from .sayit import read_sayit
from .vcsum import read_vcsum

# Chinese conversations whose licences allow training the bundled weights, by folder name.
CHAT_SOURCES = {
    "cped": read_cped,
    "crosswoz": read_crosswoz,
    "diaasq": read_diaasq,
    "kdconv": read_kdconv,
    "lccc": read_lccc,
    "msctd": read_msctd,
}
# The sources of the hard dev and test sets. `held_out.py` says which of their documents may train.
HARD_SOURCES = {
    "qq": read_qq_days,
    "channels": read_channel_days,
    "vcsum": read_vcsum,
    "sayit": read_sayit,
    "ecd": read_ecd,
    "remedi": read_remedi,
}
GROUP_SOURCES = ("qq", "channels")


def read_source(name: str, external: Path) -> Iterator[Conversation]:
    """`name` is the first part of its conversations' ids."""
    folder = external / ("grouplogs" if name in GROUP_SOURCES else name)
    return (CHAT_SOURCES | HARD_SOURCES)[name](folder)


def source_of(record: Conversation) -> str:
    """The part of its id before the slash: "cped" for "cped/12"."""
    return str(record["id"]).split("/")[0]
