"""Where a command writes: standard output, or a file that appears whole or not at all."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..conversation.errors import InputError


def write_output(chunks: Iterable[str], target: Path | None, inputs: Sequence[Path]) -> None:
    if target is None:
        for chunk in chunks:
            sys.stdout.buffer.write(chunk.encode())
        sys.stdout.buffer.flush()
        return
    if target.exists() and any(path.exists() and target.samefile(path) for path in inputs):
        raise InputError(f"{target}: the output would overwrite an input")
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf8", newline="") as file:
            file.writelines(chunks)
        partial.replace(target)
    except OSError as error:
        raise InputError(f"{target}: {error.strerror}") from None
    finally:
        if partial.exists():
            partial.unlink()
