"""Set a training config's parser and precision, and parse the splits with it into DocBins."""

import argparse
import sys
from pathlib import Path
from typing import Any

import spacy
from spacy.tokens import DocBin

from spacy_disc import InputError, read
from spacy_disc.training.examples import parsed_docs
from spacy_disc.training.splits import SPLITS
from spacy_disc.training.tuning import add_labels

FACTORIES = {"bundled": "disc_parser", "stanza": "disc_stanza"}


def _base_for(name: str, folder: Path) -> Path:
    """Saves the pipeline that training starts from, with any labels that only this corpus has."""
    nlp = spacy.load(name)
    joint: Any = nlp.get_pipe("disc_joint")
    if added := add_labels(nlp, joint, list(read(folder / "train.jsonl"))):
        print(f"new labels: {', '.join(added)}")
    nlp.to_disk(folder / "base")
    return folder / "base"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("folder", type=Path, help="holds the splits, and takes the DocBins and config.cfg")
    parser.add_argument("--parser", choices=FACTORIES, default="bundled")
    parser.add_argument("--gpu-id", type=int, default=-1)
    args = parser.parse_args()
    config = spacy.util.load_config(args.config)
    config["components"]["parser"] = {"factory": FACTORIES[args.parser]}
    if "base" in config["paths"]:
        config["paths"]["base"] = _base_for(config["paths"]["base"], args.folder).as_posix()
    if args.gpu_id >= 0:
        spacy.require_gpu(args.gpu_id)
        model = config["components"]["disc_joint"].get("model", {})  # a sourced one has none
        for section in (model, model.get("encoder", {})):
            if "mixed_precision" in section:
                section["mixed_precision"] = True
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    try:
        for split in SPLITS:
            docs = parsed_docs(nlp, read(args.folder / f"{split}.jsonl"))
            DocBin(store_user_data=True, docs=docs).to_disk(args.folder / f"{split}.spacy")
    except InputError as error:
        sys.exit(str(error))
    config.to_disk(args.folder / "config.cfg")


if __name__ == "__main__":
    main()
