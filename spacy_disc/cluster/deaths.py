"""Finds the record that kills its worker, which Ray would otherwise start again for ever."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..conversation.errors import InputError
from ..pipeline.failures import FATAL_DEATHS, KILLED


class _Ledger:
    """An actor, so that it outlives the workers. What a worker has begun and not ended has killed it."""

    def __init__(self) -> None:
        self._unended: Counter[str] = Counter()

    def begin(self, work: str) -> bool:
        is_allowed = self._unended[work] < FATAL_DEATHS
        self._unended[work] += is_allowed
        return is_allowed

    def end(self, work: str) -> None:
        self._unended -= Counter([work])


def start_ledger() -> Any:
    """The handle of a new actor that counts the workers' deaths, for `unless_fatal`."""
    import ray

    return ray.remote(num_cpus=0, max_restarts=-1, max_task_retries=-1)(_Ledger).remote()


@contextmanager
def unless_fatal(ledger: Any, work: object) -> Iterator[None]:
    """Raises in place of work that has killed this worker too often. It keeps its id when it is restarted."""
    import ray

    key = hashlib.sha256(repr((ray.get_runtime_context().get_actor_id(), work)).encode()).hexdigest()
    if not ray.get(ledger.begin.remote(key)):
        raise InputError(KILLED)
    try:
        yield
    finally:
        ray.get(ledger.end.remote(key))
