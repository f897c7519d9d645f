"""From a command's inputs to its outputs, so that a bad file is reported and the others still finish."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..conversation.errors import InputError
from ..conversation.record import Conversation
from ..formats.reading.files import read_source
from ..formats.reading.options import Options
from ..formats.reading.registry import READ_SUFFIXES, formats_named
from ..formats.reading.source import Source, open_source
from .arguments import SUFFIXES
from .files import named_inputs, output_paths
from .output import refuse_overwriting, write_output
from .terminal import left_out_note, progress_bar, report


class Batch:
    def __init__(self, files: Sequence[str], options: Options, output: str | None, format: str) -> None:
        if not files and sys.stdin.isatty():
            raise InputError("name a file or a folder, or give - to type on standard input")
        if options.format:
            formats_named(options.format)  # an unknown name is reported once, not for each file
        self.options, self.format, self._files = options, format, files or ["-"]
        self._target = None if output in (None, "-") else Path(str(output))
        is_folder = self._target and (self._target.is_dir() or str(output).endswith(("/", "\\")))
        self._folder = self._target if is_folder else None
        if format == "docbin" and self._target is None and sys.stdout.isatty():
            raise InputError("a DocBin is not text; name a file for it with -o")
        self._failed = False

    def read(self, source: Source) -> Iterator[Conversation]:
        told = source.left_out  # a file is read twice
        yield from read_source(source, self.options)
        if source.left_out and not told:
            report(f"{source.name}: {left_out_note(source.left_out)}")

    def advance(self, utterances: int) -> None:
        self._bar.update(utterances)

    def run(
        self,
        content: Callable[[Sequence[Source]], Iterable[bytes]],
        prepare: Callable[[], object] = lambda: None,
    ) -> int:
        """Returns the exit status. Each file is read through before the slow `prepare`, and before any of it
        is written: a fault is then reported at once, and leaves no part of its file in the output."""
        found = list(self._find_files())
        if self.format == "source" and len(found) > 1 and not self._folder:
            raise InputError("--to source writes a file for each input; name a folder/ for them with -o")
        targets = self._targets([relative for _, relative in found])
        refuse_overwriting(targets, [path for path, _ in found])
        jobs: dict[Path | None, list[Source]] = {}
        total = 0
        with ExitStack() as cleanup:
            for (path, _), target in zip(found, targets, strict=True):
                with self._reported():
                    source = open_source(path, self.options.encoding, cleanup)
                    if source.rereadable:
                        total += sum(len(record["utterances"]) for record in self.read(source))
                    jobs.setdefault(target, []).append(source)
            if jobs:
                prepare()
            self._bar = cleanup.enter_context(progress_bar(total or None))
            for target, sources in jobs.items():
                with self._reported():
                    write_output(content(sources), target, make_folders=bool(self._folder))
        return int(self._failed)

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            report(error)
            self._failed = True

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
        return output_paths(self._folder, names, SUFFIXES.get(self.format))
