"""spaCy components that make a conversation explicit. The names in `__all__` are the public ones."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._loading import load
    from .cluster.stage import annotate_dataset
    from .conversation.docs import make_doc, to_record
    from .conversation.errors import InputError
    from .conversation.extensions import register_extensions
    from .conversation.record import Conversation
    from .formats.reading.files import read
    from .formats.reading.registry import register_reader
    from .formats.writing.html import render
    from .pipeline.live import LiveChat
    from .pipeline.rewrite import rewrite

__all__ = [
    "Conversation",
    "InputError",
    "LiveChat",
    "annotate_dataset",
    "load",
    "make_doc",
    "read",
    "register_extensions",
    "register_reader",
    "render",
    "rewrite",
    "to_record",
]

# Imported on first use, so that `spacy-disc --help` does not wait for spaCy and PyTorch.
_HOMES = {
    "Conversation": ".conversation.record",
    "InputError": ".conversation.errors",
    "LiveChat": ".pipeline.live",
    "annotate_dataset": ".cluster.stage",
    "load": "._loading",
    "make_doc": ".conversation.docs",
    "read": ".formats.reading.files",
    "register_extensions": ".conversation.extensions",
    "register_reader": ".formats.reading.registry",
    "render": ".formats.writing.html",
    "rewrite": ".pipeline.rewrite",
    "to_record": ".conversation.docs",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'spacy_disc' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
