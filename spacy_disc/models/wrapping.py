"""Thinc's PyTorch wrapper, for a module whose sizes are known only once it has seen data."""

from collections.abc import Callable
from functools import partial
from typing import Any

import srsly
import torch
from thinc.api import ArgsKwargs, Model, PyTorchWrapper_v3, get_torch_default_device, torch2xp, xp2torch
from torch import nn

from ..layers.outputs import arrays_of, map_arrays
from .weights import load_state, state_to_bytes

Build = Callable[..., nn.Module]


class _Unbuilt(nn.Module):
    settings = None

    def forward(self, *_: Any) -> None:
        raise ValueError("the model has no weights yet: call nlp.initialize(), or load a trained pipeline")


def wrap_module(build: Build, mixed_precision: bool) -> Model:
    """The layer takes a tuple: a float array that gets a gradient, or None, then any further arguments.

    `build`'s settings are saved with the weights, so loading needs neither data nor labels first.
    """
    layer = PyTorchWrapper_v3(
        _Unbuilt(),
        convert_inputs=_convert_inputs,
        convert_outputs=_convert_outputs,
        mixed_precision=mixed_precision and get_torch_default_device().type == "cuda",
        serialize_model=_serialize,
        deserialize_model=partial(_deserialize, build),
    )
    layer.attrs["dropout_rate"] = 0.0  # spaCy sets this from [training] dropout
    return layer


def module_of(layer: Model) -> Any:
    """The PyTorch module inside a layer from `wrap_module`."""
    return layer.shims[0]._model


def set_module(layer: Model, build: Build, **settings: Any) -> Any:
    """Builds the layer's module on Thinc's device and returns it. `settings` are saved with its weights."""
    layer.shims[0]._model = _build(build, settings).to(get_torch_default_device())
    return module_of(layer)


def _build(build: Build, settings: dict[str, Any]) -> nn.Module:
    module: Any = build(**settings)
    module.settings = settings
    return module


def _convert_inputs(layer: Model, inputs: tuple, is_train: bool) -> tuple[ArgsKwargs, Callable]:
    for module in module_of(layer).modules() if is_train else ():
        if isinstance(module, nn.Dropout):
            module.p = layer.attrs["dropout_rate"]
    array, *others = inputs
    if array is None:
        return ArgsKwargs(tuple(others), {}), lambda _: None
    tensor = xp2torch(array, requires_grad=is_train, device=get_torch_default_device())
    return ArgsKwargs((tensor, *others), {}), lambda gradients: torch2xp(gradients.args[0])


def _convert_outputs(layer: Model, inputs_and_output: tuple, is_train: bool) -> tuple[Any, Callable]:
    """Thinc's own conversion cannot backpropagate a tuple, and would pass half precision on."""
    tensors = map_arrays(torch.Tensor.float, inputs_and_output[1])

    def convert_gradients(gradients: Any) -> ArgsKwargs:
        pairs = list(zip(arrays_of(tensors), arrays_of(gradients), strict=True))
        converted = [xp2torch(gradient, device=tensor.device) for tensor, gradient in pairs]
        return ArgsKwargs(([tensor for tensor, _ in pairs],), {"grad_tensors": converted})

    return map_arrays(lambda tensor: torch2xp(tensor.contiguous()), tensors), convert_gradients


def to_tensor(array: Any) -> torch.Tensor:
    """On the device that Thinc is using."""
    return torch.as_tensor(array, device=get_torch_default_device())


def _serialize(module: Any) -> bytes:
    return srsly.msgpack_dumps({"settings": module.settings, "state": state_to_bytes(module)})


def _deserialize(build: Build, _: nn.Module, data: bytes, device: torch.device) -> nn.Module:
    saved = srsly.msgpack_loads(data)
    if saved["settings"] is None:
        return _Unbuilt()
    module = _build(build, saved["settings"])
    load_state(module, saved["state"])
    return module.to(device)
