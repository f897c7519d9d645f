"""From a command's inputs to its outputs, so that a bad record or file is reported and the rest finish."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ..conversation.errors import InputError
from ..conversation.record import Conversation
from ..formats.reading.files import read_source
from ..formats.reading.options import Options
from ..formats.reading.registry import READ_SUFFIXES, formats_named
from ..formats.reading.source import Source, open_source
from ..formats.writing.edited_original import check_writable
from ..formats.writing.suffixes import NEW_FILE_SUFFIXES
from .files import named_inputs, output_paths
from .finished import Finished, digest, file_digest
from .output import refuse_overwriting, write_output
from .suffixes import is_folder
from .terminal import left_out_note, progress_bar, report, report_skipped

_Content = Callable[[Iterable[Source]], Iterable[bytes]]
_FAULTS_OF_A_WRONG_FILE = 10  # as many as are shown of a file that has no good record at all


@dataclass
class _Input:
    path: Path | None
    piped: Source | None  # a pipe stays open; a file is opened again, so that a large folder holds nothing
    utterances: int = 0
    origin: str | None = None  # a digest of the file and of what was read from it


class _NothingGoodError(Exception):
    """Every conversation failed, so an older output is better than an empty one."""


class Batch:
    """One command's files and faults. With no `files` it reads standard input."""

    def __init__(self, files: Sequence[str], options: Options, output: str | None, format: str) -> None:
        if not files and sys.stdin.isatty():
            raise InputError("name a file or a folder, or give - to type on standard input")
        if options.format:
            formats_named(options.format)  # an unknown name is reported once, not for each file
        self.options, self.format, self._files = options, format, files or ["-"]
        self._target = None if output in (None, "-") else Path(str(output))
        self._folder = self._target if is_folder(output or "") else None
        if format in ("docbin", "xlsx") and self._target is None and sys.stdout.isatty():
            raise InputError(f"--to {format} is not text; name a file for it with -o")
        self._faults = self._advances = 0

    def read(self, source: Source) -> Iterator[Conversation]:
        return read_source(source, self.options)

    def advance(self, utterances: int) -> None:
        """To be called for each conversation that is done."""
        self._advances += 1
        self._bar.update(utterances)

    def fail(self, fault: object) -> None:
        report(fault)
        self._faults += 1

    def run(self, content: _Content, settings: object, prepare: Callable[[], object] = lambda: None) -> int:
        """Returns the exit status. Each file is read through before the slow `prepare`, so that its faults
        are reported at once. `settings` are what else `content` depends on."""
        found = list(self._find_files())
        if self.format == "source" and len(found) > 1 and not self._folder:
            raise InputError("--to source writes a file for each input; name a folder/ for them with -o")
        targets = self._targets([relative for _, relative in found])
        refuse_overwriting(targets, [path for path, _ in found])
        finished = Finished(settings) if self._folder else None
        jobs: dict[Path | None, list[_Input]] = {}
        skipped = 0
        with ExitStack() as cleanup:
            for (path, _), target in zip(found, targets, strict=True):
                with self._reported():
                    each = self._checked(path, target, cleanup)
                    if finished and target and each.origin and finished.has(target, each.origin):
                        skipped += 1
                    else:
                        jobs.setdefault(target, []).append(each)
            report_skipped(skipped)
            if jobs:
                prepare()
            total = sum(each.utterances for inputs in jobs.values() for each in inputs)
            self._bar = cleanup.enter_context(progress_bar(total or None))
            for target, inputs in jobs.items():
                faults = self._faults
                with self._reported(), suppress(_NothingGoodError):
                    write_output(self._chunks(content, inputs), target, make_folders=bool(self._folder))
                if finished and target and inputs[0].origin and self._faults == faults:
                    finished.add(target, inputs[0].origin)
        return int(self._faults > 0)

    def _checked(self, path: Path | None, target: Path | None, cleanup: ExitStack) -> _Input:
        with ExitStack() as own:
            is_file = path is not None and os.path.isfile(path)  # noqa: PTH113 (for too long a name)
            source = open_source(path, self.options.encoding, own if is_file else cleanup)
            checked = _Input(path, None if is_file else source)
            if source.rereadable:
                read = digest(self._good_records(source, checked))
                if path and is_file and self._folder:
                    with suppress(OSError):
                        checked.origin = read + file_digest(path)
            if self.format == "source":
                check_writable(source, self.options, target.name if target else "")
        return checked

    def _good_records(self, source: Source, checked: _Input) -> Iterator[Conversation]:
        faults: list[str] = []
        source.skip = lambda fault: faults.append(str(fault))
        for record in self.read(source):
            checked.utterances += len(record["utterances"])
            yield record
        if faults and not checked.utterances:
            *faults, last = dict.fromkeys(faults)
            if (more := len(faults) + 1 - _FAULTS_OF_A_WRONG_FILE) > 1:
                del faults[_FAULTS_OF_A_WRONG_FILE:]
                last = f"{source.name}: {more:,} more records are bad, and none is good"
            for fault in faults:
                self.fail(fault)
            raise InputError(last)
        for fault in faults:
            self.fail(fault)
        _tell_left_out(source)

    def _chunks(self, content: _Content, inputs: Sequence[_Input]) -> Iterator[bytes]:
        faults, advances = self._faults, self._advances
        with ExitStack() as current:
            yield from content(self._opened(inputs, current))
        if self._faults > faults and self._advances == advances:
            raise _NothingGoodError

    def _opened(self, inputs: Sequence[_Input], current: ExitStack) -> Iterator[Source]:
        for each in inputs:
            source = each.piped or open_source(each.path, self.options.encoding, current)
            source.skip = _reported_before if source.rereadable else self.fail
            yield source
            if not source.rereadable:
                _tell_left_out(source)
            current.close()

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.fail(error)

    def _find_files(self) -> Iterator[tuple[Path | None, Path]]:
        """Each file, None for standard input, and the place that its output takes in an output folder."""
        for name in self._files:
            with self._reported():
                if name == "-":
                    yield None, Path("stdin")
                else:
                    yield from named_inputs(name, READ_SUFFIXES, self._folder)

    def _targets(self, names: Sequence[Path]) -> Sequence[Path | None]:
        if not self._folder:
            return [self._target] * len(names)
        suffix = None if self.format == "source" else NEW_FILE_SUFFIXES[self.format][0]
        return output_paths(self._folder, names, suffix)


def _reported_before(fault: InputError) -> None:
    """The first reading has named it."""


def _tell_left_out(source: Source) -> None:
    if source.left_out:
        report(f"{source.name}: {left_out_note(source.left_out)}")
