"""What a command says on standard error: one line for each fault, and a progress bar."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any


def report(fault: object) -> None:
    """Prints it as one line, clear of the progress bar."""
    # A file's name or a cell may hold a line break, or a code that the terminal would act on.
    line = "".join(each if each.isprintable() else " " for each in str(fault))
    with bar_hidden():
        print(f"spacy-disc: {line}", file=sys.stderr)


def report_skipped(outputs: int) -> None:
    """For a person who wonders why the run was quick. To a script it is no fault."""
    if outputs and sys.stderr.isatty():
        report(f"skipped {outputs:,} finished and unchanged {'file' if outputs == 1 else 'files'}")


def left_out_note(count: int) -> str:
    return f"left out {count:,} {'message that is' if count == 1 else 'messages that are'} not speech"


@contextmanager
def one_line_warnings() -> Iterator[None]:
    """Inside, each distinct warning is reported once, without its file and line of code."""
    seen = set()

    def show(message: object, *_: Any) -> None:
        if str(message) not in seen:  # each file is read twice
            seen.add(str(message))
            report(f"warning: {message}")

    with warnings.catch_warnings():
        warnings.filterwarnings("always", module="spacy_disc")
        warnings.showwarning = show  # type: ignore[assignment]
        yield


def progress_bar(total: int | None, unit: str = "utterances") -> Any:
    """A tqdm bar that shows only on a terminal, and leaves nothing behind."""
    from tqdm import tqdm

    return tqdm(total=total, unit=f" {unit}", leave=False, disable=not sys.stderr.isatty())


def bar_hidden() -> AbstractContextManager[None]:
    """Takes the bar off the screen while something else is written."""
    if not sys.stderr.isatty():
        return nullcontext()
    from tqdm import tqdm

    return tqdm.external_write_mode()
