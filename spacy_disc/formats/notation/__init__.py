"""The corpus notation of docs/labels.md."""

from .reader import read_notation
from .writer import write_notation

__all__ = ["read_notation", "write_notation"]
