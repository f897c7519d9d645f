"""On real local Ray clusters. Each runs in a process of its own, since Ray reads its settings on import."""

import json
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import spacy_disc
from spacy_disc.conversation.record import without_labels
from spacy_disc.training.splits import read_corpus
from tests.samples import split_scores

pytestmark = pytest.mark.skipif(not find_spec("ray"), reason="needs the ray extra")
ROOT = Path(__file__).parents[2]


def python(*arguments):
    return subprocess.run(
        [sys.executable, *map(str, arguments)], capture_output=True, text=True, cwd=ROOT, timeout=600
    )


def test_the_command_gives_what_one_process_does_and_reports_bad_records(nlp, tmp_path):
    import pyarrow.parquet

    written = list(read_corpus(ROOT / "assets/corpus/written", "dev"))[:12]
    records = [{"id": each["id"], "utterances": without_labels(each)["utterances"]} for each in written]
    lines = [json.dumps(record).encode() for record in records[:6]]
    lines[2:2] = [b'{"utterances": [', b"", b'{"utterances": [{"text": 1}]}', b"\xff\xfe"]
    (folder := tmp_path / "in").mkdir()
    (folder / "a.jsonl").write_bytes(b"\n".join(lines))
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records[6:]), folder / "b.parquet")
    (folder / "c.parquet").write_bytes((folder / "b.parquet").read_bytes()[:-20])
    (folder / "d.jsonl").touch()

    result = python("-m", "spacy_disc", "cluster", folder, "-o", tmp_path / "out", "--workers", 2)

    faults = re.findall(r"^spacy-disc: .*/in/(.*?): ", result.stderr, re.MULTILINE)
    assert faults == ["a.jsonl:3", "a.jsonl:5", "a.jsonl:6", "c.parquet"]
    assert result.returncode == 1 and "Traceback" not in result.stderr
    outputs = sorted((tmp_path / "out").iterdir())
    assert [path.name for path in outputs] == ["a.jsonl", "b.jsonl", "d.jsonl"]
    found = [json.loads(line) for path in outputs for line in path.read_text("utf8").splitlines()]
    wanted = [spacy_disc.to_record(nlp(spacy_disc.make_doc(nlp, record))) for record in records]
    (found_labels, found_scores), (labels, scores) = split_scores(found), split_scores(wanted)
    assert found_labels == labels
    assert found_scores == pytest.approx(scores, abs=0.002)

    written_at = outputs[1].stat().st_mtime_ns
    rerun = python("-m", "spacy_disc", "cluster", folder / "b.parquet", "-o", tmp_path / "out")
    assert (rerun.returncode, outputs[1].stat().st_mtime_ns) == (0, written_at)


STAGE = """
import json, sys
import spacy_disc
from spacy_disc.cluster.connection import connected

with connected(None, 2):
    import ray.data

    rows = ray.data.from_items([{"text": line} for line in sys.argv[1:]], override_num_blocks=1)
    print(json.dumps(spacy_disc.annotate_dataset(rows, column="text", workers=1).take_all()))
"""


def test_the_stage_labels_a_column_of_json_and_keeps_a_bad_row():
    record = {"utterances": [{"speaker": "甲", "text": "票买了吗？"}, {"speaker": "乙", "text": "买了。"}]}
    result = python("-c", STAGE, json.dumps(record), "{")
    assert result.returncode == 0, result.stderr
    good, bad = json.loads(next(line for line in result.stdout.splitlines() if line.startswith('[{"')))
    assert json.loads(good["conversation"])["utterances"][1]["relation"] == "answer" and good["error"] is None
    assert bad["conversation"] is None and "JSON" in bad["error"] and bad["text"] == "{"


def test_a_killed_worker_costs_at_most_the_record_that_kills_it(tmp_path):
    result = python("tests/cluster/killed_worker.py", tmp_path)
    assert result.returncode == 0, result.stderr
    rows = json.loads((tmp_path / "rows.json").read_text())
    errors = {row["id"]: row["error"] for row in rows if row["error"]}
    assert sorted(errors) == [7, 399] and "KeyError" in errors[7] and "killed" in errors[399]
    labelled = [json.loads(row["conversation"])["id"] for row in rows if row["conversation"]]
    assert sorted([*labelled, *errors]) == list(range(400))
    assert (tmp_path / "killed").exists()
