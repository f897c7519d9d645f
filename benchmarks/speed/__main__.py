"""Measure speed and memory on real conversations. Each part's figures are saved as soon as it ends."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

from benchmarks.quality import write_results
from benchmarks.speed import command, live, precision, throughput

PARTS: dict[str, Callable[[], dict[str, Any]]] = {
    "throughput": throughput.compare,
    "profile": throughput.profile,
    "precision-fast": partial(precision.measure, "zh_fast"),
    "precision-accurate": partial(precision.measure, "zh_accurate"),
    "live": live.measure,
    "start": command.start,
    "processes": command.processes,
    "length": command.length,
    "stream": command.stream,
}
RESULTS = Path("benchmarks/results/speed.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    torch.set_num_threads(1)
    for name in names:
        figures = PARTS[name]()
        print(name, figures, flush=True)
        write_results(
            {**(json.loads(RESULTS.read_text()) if RESULTS.exists() else {}), name: figures}, RESULTS
        )


if __name__ == "__main__":
    main()
