"""Keeps threads and `nlp.pipe(n_process=...)` working with PyTorch."""

import os
from functools import cache

import torch
from spacy.language import Language
from thinc.api import Model

from ..models.threads import keep_dropout_off


def prepare_for_threads(nlp: Language) -> None:
    """For the components that `nlp` has so far, whoever wrote them."""
    for _, component in nlp.components:
        if isinstance(model := getattr(component, "model", None), Model):
            keep_dropout_off(model)


@cache
def use_one_thread_in_workers() -> None:
    # A process forked after PyTorch has run on several threads hangs at its first parallel operation.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
