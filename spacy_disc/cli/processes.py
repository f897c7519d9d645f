"""Worker processes that each load the pipeline once, and give their results back in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from ..conversation.errors import InputError

_loaded: list[Any] = []  # in a worker, its pipeline


class Processes:
    def __init__(self, count: int, load: Callable[[], Any]) -> None:
        self._count, self._load = count, load
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._others = set(multiprocessing.active_children())
        # Not forked: neither PyTorch's threads nor CUDA survive that.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(count, context, _start_worker, (max(cores // count, 1),))

    def start(self) -> None:
        """Raises what loading raises."""
        for _ in self.map(_nothing, range(self._count)):
            pass

    def map(self, work: Callable[[Any, Any], Any], tasks: Iterable[Any]) -> Iterator[Any]:
        """`work(pipeline, task)` for each task. Only a few are read ahead, so memory stays flat."""
        waiting: deque[Future] = deque()
        try:
            for task in tasks:
                waiting.append(self._pool.submit(_run, self._load, work, task))
                while waiting and (len(waiting) > 3 * self._count or waiting[0].done()):
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
        except BrokenProcessPool:
            raise InputError(
                "a worker process was killed; if memory ran out, use fewer --processes"
            ) from None

    def close(self) -> None:
        for worker in set(multiprocessing.active_children()) - self._others:
            worker.terminate()  # or Ctrl-C would wait for its task
        self._pool.shutdown(cancel_futures=True)


def _start_worker(threads: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, str(threads))
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _run(load: Callable[[], Any], work: Callable[[Any, Any], Any], task: Any) -> Any:
    if not _loaded:
        _loaded.append(load())
    return work(_loaded[0], task)


def _nothing(pipeline: Any, task: Any) -> None:
    pass
