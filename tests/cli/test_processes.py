import json
import os
from pathlib import Path

import pytest
import torch

from spacy_disc.cli.processes import Processes
from spacy_disc.conversation.errors import InputError
from spacy_disc.conversation.record import without_labels
from spacy_disc.training.splits import read_corpus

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


class Fatal:
    """Ends the worker that receives it."""

    def __reduce__(self):
        return os._exit, (9,)


def test_a_killed_worker_is_an_error_and_not_a_hang():
    processes = Processes(2, int)
    try:
        assert list(processes.map(max, range(30))) == list(range(30))
        with pytest.raises(InputError, match="killed"):
            list(processes.map(max, [1, Fatal(), 3]))
    finally:
        processes.close()


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_a_missing_gpu_is_named(run):
    result = run("annotate", "--gpu-id", 0, stdin="甲: 好".encode())
    assert result.status == 1 and result.err.startswith("spacy-disc: --gpu-id 0: ")
