"""Keeps `nlp.pipe(n_process=...)` working with PyTorch."""

import os
from functools import cache

import torch


@cache
def use_one_thread_in_workers() -> None:
    # A process forked after PyTorch has run on several threads hangs at its first parallel operation.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
