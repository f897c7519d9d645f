"""Fail if a public data file is missing or changed. `spacy project assets` reports that, but exits with 0."""

import hashlib
import sys
from pathlib import Path

import srsly


def main() -> None:
    faults = []
    for asset in srsly.read_yaml("project.yml")["assets"]:
        path = Path(asset["dest"])
        if not path.is_file():
            if not asset.get("extra"):
                faults.append(f"{path}: missing; run `spacy project assets`")
        elif hashlib.md5(path.read_bytes()).hexdigest() != asset["checksum"]:
            faults.append(f"{path}: not the file that the figures were made with")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
