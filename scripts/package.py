"""Build a wheel of a trained pipeline. `spacy package --build wheel` would go online for its build tools."""

import argparse
import subprocess
import sys
from pathlib import Path

import spacy
from spacy.cli.package import package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trained", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("name")
    parser.add_argument("version")
    args = parser.parse_args()
    args.output.mkdir(parents=True, exist_ok=True)
    package(args.trained, args.output, name=args.name, version=args.version, create_sdist=False, force=True)
    language = spacy.util.get_model_meta(args.trained)["lang"]
    source = args.output.resolve() / f"{language}_{args.name}-{args.version}"
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", *offline, "--wheel-dir", args.output, source], check=True
    )


if __name__ == "__main__":
    main()
