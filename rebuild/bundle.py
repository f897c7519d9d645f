"""Quantise a trained pipeline, calibrate it on dev, and save it in the package."""

import argparse
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import spacy

from rebuild.calibration import calibrate
from spacy_disc import pretrained
from spacy_disc.models.weights import quantize_
from spacy_disc.training.corpus import create_corpus_reader

SPACY_VERSIONS = ">=3.8.13,<3.9.0"  # as in setup.cfg; spaCy would ask for the one that trained it


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trained", type=Path)
    parser.add_argument("corpus", type=Path, help="whose dev split it is calibrated on")
    parser.add_argument("name", choices=pretrained.NAMES)
    args = parser.parse_args()
    trained = spacy.load(args.trained)
    joint: Any = trained.get_pipe("disc_joint")
    dev = list(create_corpus_reader(args.corpus, "dev")(trained))
    for shim in (shim for node in joint.model.walk() for shim in node.shims):
        quantize_(shim._model)
    joint.cfg["temperatures"], threshold, stricter = calibrate(joint, dev)
    print(f"temperatures {joint.cfg['temperatures']}, threshold {threshold}, inserter's threshold {stricter}")

    config = trained.config.copy()
    config["components"]["disc_joint"]["threshold"] = threshold
    config["components"]["disc_inserter"]["threshold"] = stricter
    config["paths"] = dict.fromkeys(config["paths"])
    # A new pipeline, since the trained one's vocab holds every word of the training text.
    nlp = spacy.util.load_model_from_config(config)
    if "disc_resolver" not in nlp.pipe_names:
        nlp.add_pipe("disc_resolver", before="disc_inserter")
    bundled: Any = nlp.get_pipe("disc_joint")
    bundled.cfg = joint.cfg
    bundled.model.from_bytes(joint.model.to_bytes())
    nlp.meta.update(name=args.name.removeprefix("zh_"), version=version("spacy-disc"), license="Apache-2.0")
    nlp.meta["spacy_version"] = SPACY_VERSIONS
    target = pretrained.FOLDER / args.name
    with tempfile.TemporaryDirectory() as folder:
        nlp.to_disk(folder, exclude=() if target == pretrained.FAST else pretrained.SHARED_PARTS)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(folder, target)
    target.chmod(0o755)


if __name__ == "__main__":
    main()
