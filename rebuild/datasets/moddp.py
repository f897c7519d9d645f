"""MODDP (Suda-iaiNLP/MODDP): Chinese TV dialogue with its authors' discourse trees."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from spacy_disc.conversation.labels import ROOT
from spacy_disc.conversation.record import Conversation, Utterance


def read_moddp(folder: Path) -> Iterator[Conversation]:
    for split, name in (("train", "train"), ("dev", "eval"), ("test", "test")):
        # Despite their names, the files are tab-separated and quote nothing.
        rows = (line.split("\t") for line in (folder / f"{name}.csv").read_text("utf8").split("\n") if line)
        for identifier, lines in groupby(rows, lambda row: row[0]):
            record: Any = {"id": f"moddp/{identifier}", "split": split}
            yield record | {"utterances": list(map(_utterance, lines))}


def _utterance(row: list[str]) -> Utterance:
    speaker, text, _, arc, relation = row[3:]
    head = int(arc.split(",")[0])  # counted from 1, with 0 for the root
    return Utterance(
        speaker=speaker, text=text, head=head - 1 if head else None, relation=relation if head else ROOT
    )
