"""Find a corpus's conversations, and tell which split each belongs to."""

import warnings
import zlib
from collections.abc import Iterator
from pathlib import Path

from ..conversation.errors import InputError
from ..conversation.record import Conversation
from ..formats.reading.files import read
from . import standoff

SPLITS = ("train", "dev", "test")
EXTERNAL = Path("assets/external")
_SUFFIXES = (".txt", ".jsonl", standoff.SUFFIX)


def read_corpus(path: Path, split: str | None = None, external: Path = EXTERNAL) -> Iterator[Conversation]:
    """The conversations of one split, or of all, in a file or folder. Each has its `split` filled in."""
    files = sorted(file for file in path.rglob("*") if file.suffix in _SUFFIXES) if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: no corpus file ({', '.join(_SUFFIXES)}) in this folder")
    for file in files:
        for record in _read_file(file, external):
            own = _split_of(record, file, file.relative_to(path) if path.is_dir() else Path(file.name))
            if split in (None, own):
                yield {**record, "split": own}  # type: ignore[typeddict-unknown-key]


def _read_file(file: Path, external: Path) -> Iterator[Conversation]:
    if file.suffix != standoff.SUFFIX:
        yield from read(file)
    elif external.is_dir():
        yield from standoff.read_standoff(file, external)
    else:
        warnings.warn(f"{file} is left out: its text is in {external}, which is missing", stacklevel=1)


def _split_of(record: Conversation, file: Path, relative: Path) -> str:
    """Its own `split` key, else a file or folder named for a split, else a hash: 86%, 7% and 7%."""
    named = [name for name in (*relative.parent.parts, relative.stem) if name in SPLITS]
    if given := record.get("split") or next(iter(named), None):
        if given not in SPLITS:
            raise InputError(f'{file}: the split "{given}" is none of {", ".join(SPLITS)}')
        return str(given)
    key = record.get("id") or [utterance["text"] for utterance in record["utterances"]]
    bucket = zlib.crc32(str(key).encode()) % 100
    return "test" if bucket < 7 else "dev" if bucket < 14 else "train"
