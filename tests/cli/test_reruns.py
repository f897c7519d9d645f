"""A rerun into the same folder does only what is left."""

import os
import shutil
from pathlib import Path

import pytest


@pytest.fixture
def annotate(run, fixed_model):
    """Runs the command over a folder, and gives the outputs that it wrote."""
    shutil.copytree(fixed_model, "model")
    Path("in").mkdir()
    for name in "abc":
        Path(f"in/{name}.txt").write_text("甲: 买了。\n乙: 好。\n", "utf8")

    def annotate(*flags, status=0):
        before = {path: path.stat().st_ino for path in Path().glob("out/*")}
        assert run("annotate", "in", "-o", "out/", "--model", "model", *flags).status == status
        return sorted(path.stem for path in Path("out").iterdir() if before.get(path) != path.stat().st_ino)

    assert annotate() == ["a", "b", "c"]
    return annotate


def test_nothing_is_done_twice_and_no_text_is_noted(annotate):
    os.utime("in/a.txt")
    assert annotate("--processes", 2) == []
    notes = [path.read_text() for path in Path(os.environ["XDG_STATE_HOME"]).rglob("*") if path.is_file()]
    assert notes and all(note.isascii() and note.isalnum() for note in notes)


def test_a_changed_input_and_a_lost_or_damaged_output_are_done_again(annotate):
    times = Path("in/a.txt").stat()
    Path("in/a.txt").write_text("甲: 卖了。\n乙: 好。\n", "utf8")
    os.utime("in/a.txt", ns=(times.st_atime_ns, times.st_mtime_ns))
    assert annotate() == ["a"]
    Path("out/b.txt").unlink()
    Path("out/c.txt").write_text("甲")
    assert annotate() == ["b", "c"]


@pytest.mark.parametrize("flags", [["--brackets"], ["--speaker", "甲=丙"], ["--to", "notation"]])
def test_other_flags_do_all_again(annotate, flags):
    assert annotate(*flags) == annotate() == ["a", "b", "c"]


def test_a_changed_model_does_all_again(annotate):
    config = Path("model/config.cfg")
    config.write_text(config.read_text("utf8").replace("threshold = 0.6", "threshold = 0.95"), "utf8")
    assert annotate() == ["a", "b", "c"]


def test_a_bad_line_is_reported_again_though_the_rest_is_finished(annotate):
    Path("in/d.jsonl").write_text('{"utterances": [{"text": "好"}]}\n{\n', "utf8")
    assert (annotate(status=1), annotate(status=1)) == (["d"], [])


def test_with_nowhere_to_keep_notes_all_is_done_again(annotate, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", "in/a.txt")
    assert annotate() == annotate() == ["a", "b", "c"]
