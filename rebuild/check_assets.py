"""Fail if a public data file is missing or changed. `spacy project assets` reports that, but exits with 0."""

import hashlib
import sys
from pathlib import Path

import srsly

PROJECT = Path(__file__).parent


def main() -> None:
    faults = []
    for asset in srsly.read_yaml(PROJECT / "project.yml")["assets"]:
        path = (PROJECT / asset["dest"]).resolve()
        if not path.exists():
            faults.append(f"{path}: missing; run `spacy project assets rebuild`")
        elif "checksum" in asset and hashlib.md5(path.read_bytes()).hexdigest() != asset["checksum"]:
            faults.append(f"{path}: not the file that the figures were made with")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
