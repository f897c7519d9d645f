"""spacy-disc cluster"""

import argparse
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..conversation.errors import InputError
from .arguments import add_model, add_restoring, inserter_settings, positive
from .output import refuse_overwriting, write_output
from .terminal import report, report_skipped

_BLOCK_BYTES = 100_000  # a block is what a worker takes at once


class _Job(NamedTuple):
    path: Path
    target: Path
    origin: str  # the input's digest


def add_to(commands: Any) -> None:
    summary = "annotate folders of JSON Lines or Parquet with Ray"
    parser = commands.add_parser("cluster", help=summary, description=summary)
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file or folder that every node can read")
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FOLDER", help="gets a .jsonl for each"
    )
    add_model(parser)
    parser.add_argument(
        "--address", help='of a running cluster, or "auto" (default: start one on this machine)'
    )
    parser.add_argument("--workers", type=positive, metavar="N", help="default: as many as there are CPUs")
    parser.add_argument("--gpus-per-worker", type=float, default=0, metavar="SHARE")
    add_restoring(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    """Does the files that no earlier run has finished. Returns 1 if any of them had a fault."""
    from ..cluster.json_lines import SUFFIXES
    from .files import named_inputs, output_paths
    from .finished import Finished, file_digest, settings_of

    found = [each for name in args.files for each in named_inputs(name, SUFFIXES, args.output)]
    targets = output_paths(args.output, [name for _, name in found], ".jsonl")
    refuse_overwriting(targets, [path for path, _ in found])
    finished, jobs = Finished(settings_of(args)), []
    for (path, _), target in zip(found, targets, strict=True):
        origin = ""
        with suppress(OSError):  # a worker will name the cause
            origin = file_digest(path) if path.is_file() else ""
        if not (origin and finished.has(target, origin)):
            jobs.append(_Job(path, target, origin))
    report_skipped(len(found) - len(jobs))
    if not jobs:
        return 0
    done = 0
    with closing(_written_without_fault(jobs, args)) as written:
        for job in written:
            finished.add(job.target, job.origin)
            done += 1
    return int(done < len(jobs))


def _written_without_fault(jobs: Sequence[_Job], args: argparse.Namespace) -> Generator[_Job, None, None]:
    from ..cluster.connection import connected

    empty = set(range(len(jobs)))
    with connected(args.address, args.workers):
        for number, rows in groupby(_annotated([job.path for job in jobs], args), lambda row: row["file"]):
            empty.remove(number)
            faults: list[str] = []
            try:
                write_output(_lines(rows, jobs[number].path, faults), jobs[number].target, make_folders=True)
            except InputError as error:
                report(error)
            else:
                if not faults:
                    yield jobs[number]
    for number in empty:
        write_output([], jobs[number].target, make_folders=True)
        yield jobs[number]


def _annotated(paths: Sequence[Path], args: argparse.Namespace) -> Iterator[dict[str, Any]]:
    """In the order of the input. Only this process writes, so a task that Ray runs again repeats nothing."""
    import ray.data

    from ..cluster.json_lines import read_blocks
    from ..cluster.stage import add_stage
    from .model import load_pipeline

    model = str(Path(args.model).resolve()) if Path(args.model, "config.cfg").is_file() else args.model
    load = partial(load_pipeline, model, inserter_settings(args))
    load()  # a wrong name is reported here in a line, not by each worker in a traceback
    context = ray.data.DataContext.get_current()
    context.execution_options.preserve_order = True
    context.enable_progress_bars = False
    context.target_max_block_size = context.target_min_block_size = _BLOCK_BYTES
    files = [{"file": number, "path": str(path.resolve())} for number, path in enumerate(paths)]
    # Reading is light, and would starve if it had to wait for a CPU that a worker holds for good.
    rows = ray.data.from_items(files).map_batches(
        read_blocks, batch_size=None, batch_format="pyarrow", num_cpus=0
    )
    dataset = add_stage(rows, load, "json", args.workers, args.gpus_per_worker)
    for table in dataset.iter_batches(batch_size=None, batch_format="pyarrow"):
        yield from table.drop_columns("json").to_pylist()


def _lines(rows: Iterable[dict[str, Any]], path: Path, faults: list[str]) -> Iterator[bytes]:
    from ..cluster.json_lines import WHOLE_FILE

    for row in rows:
        if row["error"] is None:
            yield f"{row['conversation']}\n".encode()
        elif row["row"] == WHOLE_FILE:
            raise InputError(f"{path}: {row['error']}")
        else:
            faults.append(f"{path}:{row['row']}: {row['error']}")
            report(faults[-1])
