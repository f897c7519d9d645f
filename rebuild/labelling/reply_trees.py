"""Store DiaASQ's own reply trees stand-off, for the threads that the corpus does not label otherwise."""

from pathlib import Path

from spacy_disc.training.sources import read_source
from spacy_disc.training.splits import EXTERNAL, read_corpus
from spacy_disc.training.standoff import write_standoff


def main() -> None:
    labelled = {record["id"] for record in read_corpus(Path("assets/corpus/real"))}
    threads = (each for each in read_source("diaasq", EXTERNAL) if each["id"] not in labelled)
    write_standoff(threads, Path("assets/corpus/trees/train.standoff"))


if __name__ == "__main__":
    main()
