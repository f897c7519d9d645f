"""Give a trained pipeline an untrained pointer, edit head and link reader, and a wider encoder output.

What it predicted before stays nearly the same, so training can continue.
"""

import argparse
from pathlib import Path
from typing import Any

import spacy
import torch

import spacy_disc
from spacy_disc.layers.network import JointNetwork
from spacy_disc.models.slots import fit_slot_weights
from spacy_disc.models.wrapping import module_of, set_module
from spacy_disc.training.examples import parsed_docs
from spacy_disc.training.splits import read_corpus

HEADS = {"pointer": True, "standalone": True, "link_reader": True}
WIDTH = 512


@torch.no_grad()
def widen(encoder: Any) -> None:
    """New output columns as large as the old, so that normalising all of them moves the old ones little."""
    old, old_norm, width = encoder.output, encoder.output_norm, encoder.settings["width"]
    encoder.output, encoder.output_norm = torch.nn.Linear(old.in_features, WIDTH), torch.nn.LayerNorm(WIDTH)
    encoder.output.weight.normal_(std=float(old.weight.std()))
    for new, known in ((encoder.output, old), (encoder.output_norm, old_norm)):
        new.weight[:width], new.bias[:width] = known.weight, known.bias
    encoder.settings["width"] = WIDTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("corpus", type=Path, help="the choice of slots to mask is fitted again on it")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    torch.manual_seed(0)
    trained = spacy_disc.load(args.model)
    config = trained.config.copy()
    config["components"]["disc_joint"]["model"].update(HEADS)
    config["components"]["disc_joint"]["model"]["encoder"]["width"] = WIDTH
    joint: Any = trained.get_pipe("disc_joint")

    encoder = module_of(joint.model.get_ref("encoder").layers[0])
    width = encoder.settings["width"]
    widen(encoder)
    docs = parsed_docs(
        trained, (each for each in read_corpus(args.corpus, "train") if "dropped" in each["utterances"][0])
    )
    encoder.slot_weights.copy_(torch.from_numpy(fit_slot_weights((doc, doc) for doc in docs)))
    old = module_of(joint.model.get_ref("network"))
    network = set_module(
        joint.model.get_ref("network"), JointNetwork, **{**old.settings, **HEADS, "inputs": WIDTH}
    )
    projection = {"project.weight": torch.eye(width, WIDTH), "project.bias": torch.zeros(width)}
    network.load_state_dict(old.state_dict() | projection, strict=False)
    joint.model.get_ref("encoder").set_dim("nO", WIDTH, force=True)
    joint.model.set_dim("nI", WIDTH, force=True)
    joint.cfg["temperatures"] = {"pronouns": 1.0, "arcs": 1.0}
    spacy.util.load_model_from_config(config).from_bytes(trained.to_bytes()).to_disk(args.output)


if __name__ == "__main__":
    main()
