"""What earlier runs have finished, so that a rerun into the same folder does only the rest.

The notes are kept outside that folder, which holds nothing but outputs. They are digests, without any text.
"""

import argparse
import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from .. import pretrained

_PACKAGE = Path(__file__).parents[1]
_NO_EFFECT = ("files", "output", "processes", "gpu_id", "address", "workers", "gpus_per_worker")


class Finished:
    """Keeps a digest for each output, of its input, its settings and its own content."""

    def __init__(self, settings: object) -> None:
        """`settings` are all that an output depends on, but for its input and this package."""
        self._settings = digest([settings, _state_of(_PACKAGE)])

    def has(self, target: Path, origin: str) -> bool:
        """Whether `target` is as a run with these settings left it. `origin` is its input's digest."""
        with suppress(OSError, RuntimeError):
            return target.is_file() and _place(target).read_bytes() == self._note(target, origin)
        return False

    def add(self, target: Path, origin: str) -> None:
        with suppress(OSError, RuntimeError):  # with no home to write to, the next run does it again
            if target.is_file():
                _place(target).parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                _place(target).write_bytes(self._note(target, origin))

    def _note(self, target: Path, origin: str) -> bytes:
        return digest([self._settings, origin, file_digest(target)]).encode()


def _place(target: Path) -> Path:
    state = os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state"
    return Path(state, "spacy-disc/finished", digest([target.resolve()]))


def digest(values: Iterable[object]) -> str:
    """The SHA-256 of the values' reprs, in hex."""
    whole = hashlib.sha256()
    for value in values:
        whole.update(repr(value).encode())
    return whole.hexdigest()


def file_digest(path: Path) -> str:
    """The SHA-256 of its bytes, in hex."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def settings_of(args: argparse.Namespace) -> object:
    """The command and its flags, but for those that say only where the work is done."""
    settings = {name: value for name, value in vars(args).items() if name not in _NO_EFFECT}
    settings["run"] = args.run.__module__
    if "model" in settings:
        settings["model"] = _model_state(args.model), os.environ.get("SPACY_DISC_BASE_ENCODER")
    return sorted(settings.items())


def _model_state(name: str) -> object:
    """Changes when the pipeline is trained or installed again. The bundled ones are part of this package."""
    if name in pretrained.NAMES:
        return name
    installed = find_spec(name) if name.isidentifier() else None
    saved = [name] if os.path.isfile(os.path.join(name, "config.cfg")) else []  # noqa: PTH113, PTH118 (any name)
    folders = [*(installed and installed.submodule_search_locations or ()), *saved]
    return [_state_of(Path(folder)) for folder in folders] or name


def _state_of(folder: Path) -> list[tuple[Path, int, int]]:
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return [(path.relative_to(folder), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
