from pathlib import Path

import pytest

import spacy_disc

# No model would guess these labels, so any gain comes from training.
ODD = "甲: 票买了吗 | 0 root\n乙: 买<她们>了 | 1 question\n"


def test_it_learns_prints_both_scores_and_saves_a_pipeline(run):
    Path("chats.txt").write_text(f"# split: train\n{ODD}\n# split: train\n{ODD}", "utf8")
    lines = run("convert", "chats.txt", "--to", "jsonl").out
    Path("chats.jsonl").write_text(lines.replace("question", "complaint"), "utf8")
    status, out, err = run("train", "chats.jsonl", "-o", "new/tuned", "--steps", "25")
    row = next(line for line in out.splitlines() if line.startswith("dropped pronouns")).split()
    assert (status, row[-2:]) == (0, ["0.0", "100.0"]) and "1 of the conversations are held out" in err
    doc = spacy_disc.load("new/tuned")("甲: 票买了吗\n乙: 买了")
    assert [each["label"] for each in doc._.dropped_pronouns] == ["她们"]
    assert doc._.discourse_arcs == [(0, 1, "complaint")] and "new labels: complaint" in err
    assert [each.name for each in Path("new").iterdir()] == ["tuned"]


def test_it_says_when_nothing_beat_the_start_and_keeps_that(run, nlp):
    perfect = "# split: dev\n# labels: links\n甲: 票买了吗 | 0 root\n"
    Path("chats.txt").write_text(f"# split: train\n{ODD}\n{perfect}", "utf8")
    assert "Nothing beat the starting point" in run("train", "chats.txt", "-o", "tuned", "--steps", "4").out
    text = "甲: 票买了吗\n乙: 买了"
    assert spacy_disc.to_record(spacy_disc.load("tuned")(text)) == spacy_disc.to_record(nlp(text))


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        (f"{ODD}\n{ODD}", ["-o", "."], "exists already"),
        (f"# split: train\n{ODD}", ["-o", "out"], "another to score"),
        ("甲: 好\n", ["-o", "out"], "no labelled conversation"),
        (
            f"# split: train\n{ODD}\n# split: dev\n{ODD}",
            ["-o", "out", "--model", "blank:xx"],
            "no disc_joint",
        ),
    ],
)
def test_what_cannot_work_is_refused_before_training(run, text, arguments, cause):
    Path("chats.txt").write_text(text, "utf8")
    status, _, err = run("train", "chats.txt", *arguments)
    assert status == 1 and cause in err
    assert [each.name for each in Path().iterdir()] == ["chats.txt"]
