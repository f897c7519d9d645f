import json
import multiprocessing
from pathlib import Path

import pytest
import torch

from spacy_disc.conversation.record import without_labels
from spacy_disc.training.splits import read_corpus
from tests.cli.fragile import load_fragile

WRITTEN = Path(__file__).parents[2] / "assets/corpus/written"


def test_two_processes_give_the_bytes_of_one(run, monkeypatch):
    monkeypatch.setattr("spacy_disc.cli.model._BATCH_CHARACTERS", 300)
    records = list(map(without_labels, read_corpus(WRITTEN, "dev")))[:16]
    Path("in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    one, two = (run("annotate", "in.jsonl", "--to", "jsonl", "--processes", count) for count in (1, 2))
    assert one == two
    assert [json.loads(line)["id"] for line in two.out.splitlines()] == [record["id"] for record in records]


def test_a_workers_failure_to_load_is_one_line(run):
    result = run("annotate", "--model", "nowhere", "--processes", 2, stdin="甲: 好".encode())
    assert (
        result.status == 1 and result.err.startswith("spacy-disc: nowhere: ") and result.err.count("\n") == 1
    )


def test_a_killed_worker_costs_at_most_the_record_that_kills_it(run, monkeypatch):
    monkeypatch.setattr("spacy_disc.cli.model._BATCH_CHARACTERS", 12)
    monkeypatch.setattr("spacy_disc.cli.model.load_pipeline", load_fragile)
    texts = ["一", "once", "三", "四", "五", "fatal", "七", "raises", "九"]
    Path("in.jsonl").write_text(
        "".join(json.dumps({"utterances": [{"text": each}]}) + "\n" for each in texts)
    )
    status, out, err = run("annotate", "in.jsonl", "--processes", 2)
    assert (status, out.split()) == (1, ["一", "once", "三", "四", "五", "七", "九"])
    killed, raised = err.splitlines()
    assert killed.startswith("spacy-disc: in.jsonl:6: ") and "killed" in killed
    assert raised.startswith("spacy-disc: in.jsonl:8: ") and "ZeroDivisionError" in raised
    assert Path("died").exists() and not multiprocessing.active_children()


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_a_missing_gpu_is_named(run):
    result = run("annotate", "--gpu-id", 0, stdin="甲: 好".encode())
    assert result.status == 1 and result.err.startswith("spacy-disc: --gpu-id 0: ")
