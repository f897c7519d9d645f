import json
from pathlib import Path

import pytest

GOLD = """\
# split: dev
甲: <你>来吗 | 0 root
乙: <我>来 | 1 answer
丙: <我>不来，<我>忙 | 1 answer

# split: train
# labels: links
甲: 好 | 0 root
"""


@pytest.fixture
def evaluate(run, fixed_model):
    Path("gold.txt").write_text(GOLD, "utf8")
    return lambda *arguments: run("evaluate", "--model", fixed_model, *arguments)


def test_scores_stand_beside_the_baseline(evaluate):
    lines = [line.split() for line in evaluate("gold.txt").out.splitlines()]
    assert lines[0] == ["2", "conversations,", "4", "utterances"]
    assert lines[2] == ["dropped", "pronouns", "66.7", "50.0", "57.1", "57.1"]
    assert lines[4] == ["links", "75.0", "75.0", "75.0", "75.0"]


def test_one_split_as_json(evaluate):
    scores = json.loads(evaluate("gold.txt", "--split", "dev", "--to", "json").out)
    assert (scores["link_f"], scores["dropped_per_type"]["你"]["r"]) == (pytest.approx(2 / 3), 0)


def test_the_model_never_sees_the_labels(evaluate):
    scores = json.loads(evaluate("gold.txt", "--model", "blank:xx", "--to", "json").out)
    assert (scores["dropped_f"], scores["link_f"], scores["baseline"]["link_f"]) == (
        0,
        0,
        pytest.approx(0.75),
    )


def test_a_file_without_labels_is_refused(evaluate):
    Path("chat.txt").write_text("甲: 好", "utf8")
    assert evaluate("chat.txt") == (1, "", "spacy-disc: chat.txt: no labelled conversation\n")
