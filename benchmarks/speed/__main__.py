"""Measure speed and memory on real conversations. Each part's figures are saved as soon as it ends."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

from benchmarks import provenance
from benchmarks.quality import write_results
from benchmarks.speed import command, live, precision, throughput

PARTS: dict[str, Callable[[], dict[str, Any]]] = {
    "throughput": throughput.compare,
    "profile": throughput.profile,
    "precision-fast": partial(precision.measure, "zh_fast"),
    "precision-accurate": partial(precision.measure, "zh_accurate"),
    "live": live.accuracy,
    "latency": live.latency,
    "rewrite": live.rewriting,
    "service-memory": live.memory,
    "start": command.start,
    "processes": command.processes,
    "length": command.length,
    "stream": command.stream,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--output", type=Path, default=Path("benchmarks/results/speed.json"))
    parser.add_argument(
        "--short", action="store_true", help="end length at 10,000 utterances, and service-memory at 6,000"
    )
    args = parser.parse_args()
    short = {"length": partial(command.length, 10_000), "service-memory": partial(live.memory, 6_000)}
    parts = PARTS | short if args.short else PARTS
    if unknown := set(args.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    torch.set_num_threads(1)
    for name in args.parts or parts:
        figures = {"hardware": provenance.hardware(), **parts[name]()}
        print(name, figures, flush=True)
        earlier = json.loads(args.output.read_text()) if args.output.exists() else {}
        write_results({**earlier, name: figures}, args.output)


if __name__ == "__main__":
    main()
