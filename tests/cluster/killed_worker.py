"""Runs the stage with a worker that dies once by chance, and always of one record. Takes a folder."""

import json
import os
import signal
import sys
from pathlib import Path

from spacy_disc.cluster.connection import connected
from spacy_disc.cluster.stage import add_stage

FOLDER = Path(sys.argv[1])


def load_pipeline():
    import spacy

    @spacy.Language.component("fail")
    def fail(doc):
        if doc.text == "第250句" and not (FOLDER / "killed").exists():
            (FOLDER / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        if doc.text == "第399句":
            os.kill(os.getpid(), signal.SIGKILL)
        if doc.text == "第7句":
            raise KeyError(7)
        return doc

    (FOLDER / f"loaded-{os.getpid()}").touch()
    nlp = spacy.blank("zh")
    nlp.add_pipe("fail")
    return nlp


with connected(None, 2):
    import ray.data

    records = [{"id": number, "utterances": [{"text": f"第{number}句"}]} for number in range(400)]
    dataset = add_stage(ray.data.from_items(records, override_num_blocks=4), load_pipeline, None, 1, 0)
    rows = dataset.select_columns(["id", "conversation", "error"]).take_all()
(FOLDER / "rows.json").write_text(json.dumps(rows))
