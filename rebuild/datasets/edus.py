"""STAC (Asher et al. 2016) and Molweni (HIT-SCIR/Molweni): English chat with their authors' discourse graphs.

An utterance has one head, so each record also keeps the whole graph under `arcs`, for scoring.
"""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy_disc.conversation.record import Conversation
from spacy_disc.formats.reading.apps.stac import read_edus

_STRAY_LABEL = "C"


def read_stac(folder: Path) -> Iterator[Conversation]:
    """It has no dev set, so a tenth of train is held out, after its repeated dialogues are removed."""
    train = list({json.dumps(each["edus"]): each for each in _load(folder / "train.json")}.values())
    dev = set(random.Random(0).sample(range(len(train)), len(train) // 10))
    for number, dialogue in enumerate(train):
        yield _record(dialogue, f"stac/train-{number}", "dev" if number in dev else "train")
    for number, dialogue in enumerate(_load(folder / "test.json")):
        yield _record(dialogue, f"stac/test-{number}", "test")


def read_molweni(folder: Path) -> Iterator[Conversation]:
    for split, name in (("train", "MRC/train.json"), ("dev", "DP/dev.json"), ("test", "DP/test.json")):
        dialogues = _load(folder / name)
        for number, dialogue in enumerate(dialogues["data"]["dialogues"] if split == "train" else dialogues):
            yield _record(dialogue, f"molweni/{split}-{number}", split)


def _load(path: Path) -> Any:
    return json.loads(path.read_text("utf8"))


def _record(dialogue: dict[str, Any], identifier: str, split: str) -> Conversation:
    record: Any = read_edus({**dialogue, "id": identifier})
    for utterance in record["utterances"]:
        if utterance.get("relation") == _STRAY_LABEL:
            del utterance["relation"]
    arcs = [[arc["x"], arc["y"], arc["type"]] for arc in dialogue["relations"] if arc["x"] != arc["y"]]
    record.update(split=split, arcs=arcs)
    return record
