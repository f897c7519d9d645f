"""Copy a trained segmenter, tagger and parser into the package, where every later step finds them."""

import argparse
import shutil
from pathlib import Path

import spacy

from rebuild.bundle import SPACY_VERSIONS
from spacy_disc import pretrained


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("segmenter", type=Path)
    parser.add_argument("parser", type=Path)
    args = parser.parse_args()
    pretrained.FAST.mkdir(exist_ok=True)
    shutil.copyfile(args.segmenter, pretrained.FAST / "tokenizer")
    nlp = spacy.load(args.parser)
    nlp.meta["spacy_version"] = SPACY_VERSIONS
    nlp.to_disk(pretrained.FAST / "parser", exclude=["vocab"])


if __name__ == "__main__":
    main()
