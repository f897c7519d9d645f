"""Where a command writes: standard output, or a file that appears whole or not at all."""

import os
import shutil
import stat
import sys
import zlib
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from ..conversation.errors import InputError
from .terminal import bar_hidden


def refuse_overwriting(targets: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """None stands for standard output or input, which a shell may have tied to a file."""
    read = {_identity(path or sys.stdin) for path in inputs} - {None}
    for target in set(targets):
        if _identity(target or sys.stdout) in read:
            raise InputError(f"{target or 'stdout'}: the output would overwrite an input")


def _identity(file: Path | IO[str]) -> tuple[int, int] | None:
    with suppress(OSError, ValueError):
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


def write_output(chunks: Iterable[bytes], target: Path | None, make_folders: bool = False) -> None:
    """None is standard output. A device or a pipe is written to, and any other file is replaced."""
    try:
        if target is None:
            _write_to_stdout(chunks)
        elif target.exists() and not target.is_file():  # a device or a pipe, which must not be replaced
            with target.open("wb") as file:
                file.writelines(chunks)
        else:
            if make_folders:
                target.parent.mkdir(parents=True, exist_ok=True)
            _replace(chunks, target.resolve())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{target or 'stdout'}: {error.strerror or error}") from None


def _write_to_stdout(chunks: Iterable[bytes]) -> None:
    for chunk in chunks:
        with bar_hidden() if sys.stdout.isatty() else nullcontext():
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()


def _replace(chunks: Iterable[bytes], target: Path) -> None:
    """The text waits in a file without a name, which not even SIGKILL leaves behind. The one that takes
    the target's place stays empty until the last moment, and a later run for the same target reuses it."""
    partial = target.with_name(f".spacy-disc.{zlib.crc32(bytes(target)):08x}.partial")
    try:
        partial.write_bytes(b"")
        with TemporaryFile(dir=target.parent) as waiting:
            waiting.writelines(chunks)
            waiting.seek(0)
            with partial.open("wb") as file:
                if target.exists():
                    shutil.copymode(target, partial)  # a private chat stays private
                shutil.copyfileobj(waiting, file)
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()
