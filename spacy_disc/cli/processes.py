"""Worker processes that each load the pipeline once, and are replaced when they are killed."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any

from ..conversation.errors import InputError
from ..pipeline.failures import FATAL_DEATHS, KILLED


class Processes:
    """Each worker has a pipe of its own and a thread that waits on it, so its death concerns one task."""

    def __init__(self, count: int, load: Callable[[], Any]) -> None:
        self._count, self._load = count, load
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._cores_each = max(cores // count, 1)
        self._threads = ThreadPoolExecutor(count)
        self._idle: SimpleQueue[Connection | None] = SimpleQueue()  # None: one that is yet to be started
        for _ in range(count):
            self._idle.put(None)
        self._workers: list[BaseProcess] = []
        self._starting, self._is_closed = threading.Lock(), False

    def start(self) -> None:
        """Raises what loading raises."""
        for _ in self.map(lambda task: self.call(_nothing, task), range(self._count)):
            pass

    def map(self, function: Callable[[Any], Any], tasks: Iterable[Any]) -> Iterator[Any]:
        """`function`, which uses `call`, for each task in order. Few are read ahead, so memory stays flat."""
        waiting: deque[Future] = deque()
        for task in tasks:
            waiting.append(self._threads.submit(function, task))
            while waiting and (len(waiting) > 3 * self._count or waiting[0].done()):
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)

    def call(self, work: Callable[[Any, Any], Any], task: Any) -> Any:
        """`work(pipeline, task)` in a worker."""
        pipe = self._idle.get()
        try:
            for _ in range(FATAL_DEATHS):
                pipe = pipe or self._new_worker()
                try:
                    pipe.send((self._load, work, task))
                    result, error = pipe.recv()
                except (EOFError, OSError):
                    pipe.close()
                    pipe = None
                    continue
                if error:
                    raise error
                return result
            raise InputError(f"{KILLED}, so use fewer --processes")
        finally:
            self._idle.put(pipe)

    def _new_worker(self) -> Connection:
        # Not forked: neither PyTorch's threads nor CUDA survive that.
        context = multiprocessing.get_context("spawn")
        with self._starting:
            if self._is_closed:
                raise InputError("the command is ending")
            ours, theirs = context.Pipe()
            with theirs:
                worker = context.Process(target=_serve, args=(theirs, self._cores_each))
                worker.start()
            self._workers.append(worker)
        return ours

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
        for worker in self._workers:
            worker.kill()  # or Ctrl-C would wait for its task
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.join()


def _serve(pipe: Connection, cores: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(name, str(cores))
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    loaded: list[Any] = []
    with suppress(EOFError, ConnectionError):
        while True:
            load, work, task = pipe.recv()
            try:
                loaded = loaded or [load()]
                answer = work(loaded[0], task), None
            except Exception as error:
                pipe.send((None, error))
            else:
                pipe.send(answer)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _nothing(pipeline: Any, task: Any) -> None:
    pass
