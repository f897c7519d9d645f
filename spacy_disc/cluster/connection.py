"""Joining a Ray cluster, or starting one that talks to this machine alone."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

from ..conversation.errors import InputError

_LOCAL_ONLY = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system: listen on the loopback address only
}


@contextmanager
def connected(address: str | None, cpus: int | None) -> Iterator[None]:
    """With no address, starts a cluster of `cpus`. Call it before Ray reads its settings on import."""
    with mock.patch.dict(os.environ, {} if address else _LOCAL_ONLY):
        try:
            import ray
            import ray.data
        except ImportError:
            raise InputError('this needs Ray: pip install "spacy-disc[ray]"') from None
        quiet: dict[str, Any] = {"logging_level": logging.ERROR, "log_to_driver": False}
        if address:
            try:
                ray.init(address, **quiet)
            except (OSError, ValueError, RuntimeError):
                raise InputError(f"{address}: no Ray cluster answers there") from None
        else:
            # This server asks the cloud providers' metadata addresses where it runs. No setting stops that.
            with mock.patch("ray._private.node.Node.start_api_server"):
                ray.init("local", num_cpus=cpus, include_dashboard=False, **quiet)
        try:
            logging.getLogger("ray.data").setLevel(logging.ERROR)
            yield
        finally:
            ray.shutdown()
