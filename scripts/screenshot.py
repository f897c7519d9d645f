"""Annotate a conversation file with the bundled pipeline, and photograph its HTML view for the README."""

import argparse
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import spacy_disc
from spacy_disc.conversation.record import without_labels
from spacy_disc.formats.writing.html import render

MAX_BYTES = 150_000
OFFLINE_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, headless and without its own calls home."""
    path = shutil.which("chromium")
    if path is None:
        raise FileNotFoundError("chromium is not on PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS) as browser,
    ):
        yield browser


def photograph(browser: Browser, html: str) -> bytes:
    """The sharpest PNG that is small enough, with the pointer on a pronoun that has an antecedent."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "view.html"
        file.write_text(html, encoding="utf-8")
        for scale in (2, 1.5, 1):
            page = browser.new_page(viewport={"width": 740, "height": 2000}, device_scale_factor=scale)
            page.goto(file.as_uri())
            if (pronouns := page.locator(".text a[href]")).count():
                pronouns.last.hover()
            image = page.locator("body").screenshot()
            if len(image) < MAX_BYTES:
                return image
    raise SystemExit(f"the picture takes over {MAX_BYTES:,} bytes; choose a shorter conversation")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="its first conversation is shown")
    parser.add_argument(
        "-o", "--output", type=Path, default=Path(__file__).parents[1] / "docs/images/view.png"
    )
    args = parser.parse_args()
    nlp = spacy_disc.load()
    record = without_labels(next(spacy_disc.read(args.file)))
    html = render(nlp(spacy_disc.make_doc(nlp, record)))
    with chromium() as browser:
        args.output.write_bytes(photograph(browser, html))


if __name__ == "__main__":
    main()
