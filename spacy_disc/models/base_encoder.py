"""Fetches a pretrained BERT from the model hub or a folder, and fills a ClozeNetwork from it."""

import json
import os
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

from ..conversation.errors import InputError
from ..layers.cloze import ClozeNetwork

FOLDER_VARIABLE = "SPACY_DISC_BASE_ENCODER"
_FILES = ("config.json", "vocab.txt", "model.safetensors")
_LINEARS = {
    "query_key_value": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "attention_output": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}


def _find(name: str, revision: str | None, file: str) -> Path:
    folder = os.environ.get(FOLDER_VARIABLE) or (name if Path(name).is_dir() else None)
    if folder:
        if not (Path(folder) / file).is_file():
            raise InputError(f"{folder}: the base encoder's folder lacks {file}")
        return Path(folder) / file
    from .hub import FetchError, fetch  # the hub's client is slow to import, and zh_fast never needs it

    try:
        return fetch(name, revision, file)
    except FetchError as error:
        raise InputError(
            f"the base encoder {name} is not cached and could not be fetched: {error}. Set "
            f"HF_ENDPOINT to use a mirror, as in mainland China, or {FOLDER_VARIABLE} to a folder that has "
            f"its {', '.join(_FILES)}."
        ) from None


def base_settings(name: str, revision: str | None) -> dict[str, Any]:
    """The sizes of a ClozeNetwork that fits the base."""
    config = json.loads(_find(name, revision, "config.json").read_text("utf8"))
    if config.get("model_type") != "bert":
        raise InputError(f"{name}: the cloze encoder needs a BERT, not {config.get('model_type')}")
    heads = config["num_attention_heads"]
    return {
        "vocabulary": _find(name, revision, "vocab.txt").read_text("utf8").rstrip("\n").split("\n"),
        "hidden": config["hidden_size"],
        "max_positions": config["max_position_embeddings"],
        "head_width": config["hidden_size"] // heads,
        "shapes": [[heads, config["intermediate_size"]]] * config["num_hidden_layers"],
    }


@torch.no_grad()
def copy_base_weights(network: ClozeNetwork, name: str, revision: str | None) -> None:
    """Fills the embeddings and BERT layers. A weight that is missing or does not fit is an InputError."""
    saved = {
        key.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias"): tensor
        for key, tensor in safetensors.torch.load_file(_find(name, revision, "model.safetensors")).items()
    }
    sources = {
        "words": ["embeddings.word_embeddings.weight"],
        "positions": ["embeddings.position_embeddings.weight"],
        "turns": ["embeddings.token_type_embeddings.weight"],
    }
    for kind in ("weight", "bias"):
        sources[f"input_norm.{kind}"] = [f"embeddings.LayerNorm.{kind}"]
        for depth in range(len(network.layers)):
            for ours, theirs in _LINEARS.items():
                sources[f"layers.{depth}.{ours}.{kind}"] = [
                    f"encoder.layer.{depth}.{part}.{kind}" for part in theirs
                ]
    targets = dict([*network.named_parameters(), *network.named_buffers()])
    for ours, theirs in sources.items():
        try:
            targets[ours].copy_(torch.cat([saved[key] for key in theirs]))
        except (KeyError, RuntimeError):
            raise InputError(f"the base encoder is not {name}: {theirs[0]} is missing or differs") from None
