"""Which files of a folder are input, and what their outputs are called."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ..conversation.errors import InputError


def named_inputs(name: str, suffixes: Sequence[str], output_folder: Path | None) -> list[tuple[Path, Path]]:
    """The file or the folder's files, each with the place that its output takes in an output folder."""
    if os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return [(path, path.relative_to(name)) for path in _files_in(Path(name), suffixes, output_folder)]
    return [(Path(name), Path(Path(name).name))]


def _files_in(folder: Path, suffixes: Sequence[str], output_folder: Path | None) -> list[Path]:
    """Exports keep their pictures and sounds beside the text, so only known suffixes are taken."""
    output = output_folder.resolve() if output_folder else None
    holds_output = output and folder.resolve() in output.parents
    files = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in suffixes and path.is_file()
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        if not (holds_output and output in path.resolve().parents)
    )
    if not files:
        raise InputError(f"{folder}: this folder has no file that ends in {' '.join(suffixes)}")
    return files


def output_paths(folder: Path, names: Sequence[Path], suffix: str | None) -> list[Path]:
    """With no `suffix` the names stay as they are. Two that would be the same are an InputError."""
    if suffix:  # a.srt gives a.jsonl, or a.srt.jsonl if there is an a.vtt too
        uses = Counter(name.with_suffix(suffix) for name in names)
        names = [
            name.with_suffix(suffix if uses[name.with_suffix(suffix)] == 1 else name.suffix + suffix)
            for name in names
        ]
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(f"{folder / name}: two inputs of one name would both be written here")
    return [folder / name for name in names]
