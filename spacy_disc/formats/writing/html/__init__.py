"""The HTML view of docs/view.md."""

from .page import render, write_html

__all__ = ["render", "write_html"]
