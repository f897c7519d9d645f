"""Keeps threads and `nlp.pipe(n_process=...)` working with PyTorch."""

import os
import threading
from functools import cache, partial
from typing import Any

import torch
from spacy.language import Language
from thinc.api import ArgsKwargs, Model, PyTorchShim

_switching = threading.Lock()


def keep_dropout_off(model: Model) -> None:
    """Thinc's shim goes back to training mode as a prediction ends, while another thread may be in its own.

    Training needs no such help: the shim sets that mode as each update begins.
    """
    for node in model.walk():
        for shim in node.shims:
            # On the instance, since spacy-transformers builds its own shims, of a subclass.
            if isinstance(shim, PyTorchShim) and type(shim).predict is PyTorchShim.predict:
                vars(shim)["predict"] = partial(_predict, shim)


def _predict(shim: PyTorchShim, inputs: ArgsKwargs) -> Any:
    # Walking the modules costs a short chat a twentieth of its time, so it is done only after training.
    with _switching:
        if shim._model.training:
            shim._model.eval()
    with torch.no_grad(), torch.autocast("cuda", enabled=shim._mixed_precision):
        return shim._model(*inputs.args, **inputs.kwargs)


def prepare_for_threads(nlp: Language) -> None:
    """For the components that `nlp` has so far, whoever wrote them."""
    for _, component in nlp.components:
        if isinstance(model := getattr(component, "model", None), Model):
            keep_dropout_off(model)


@cache
def use_one_thread_in_workers() -> None:
    """Holds PyTorch to one thread in each process that is forked from now on."""
    # A process forked after PyTorch has run on several threads hangs at its first parallel operation.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))
