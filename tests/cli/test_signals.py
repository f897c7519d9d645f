"""However the command is ended, it leaves no text, half-written output or worker behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")
LINE = '{"utterances": [{"speaker": "甲", "text": "好"}]}\n'.encode()
ENDINGS = {"SIGHUP": 129, "SIGINT": 130, "SIGTERM": 143, "SIGKILL": -9}


def start(folder, *arguments, hang_up=signal.SIG_DFL):
    def set_signals():  # a background job would inherit others
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, hang_up)

    return subprocess.Popen(
        [sys.executable, "-m", "spacy_disc", *arguments, "-o", folder / "out.txt"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        env={**os.environ, "TMPDIR": str(folder)},
        preexec_fn=set_signals,
    )


def wait_for_text_on_disk(process, folder):
    def has_text(link):
        try:
            return link.readlink().is_relative_to(folder) and link.stat().st_size
        except OSError:
            return False

    while not any(map(has_text, Path(f"/proc/{process.pid}/fd").iterdir())):
        assert process.poll() is None
        time.sleep(0.02)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("given", [LINE * 3000, "甲: 好\n".encode() * 20_000], ids=["writing", "copying"])
def test_no_text_is_left(tmp_path, ending, given):
    (tmp_path / "out.txt").write_text("old")
    with start(tmp_path, "convert") as process:
        process.stdin.write(given)
        wait_for_text_on_disk(process, tmp_path)
        process.send_signal(getattr(signal, ending))
        assert (process.wait(), process.stderr.read()) == (ENDINGS[ending], b"")
    left = files_in(tmp_path)
    assert left.pop("out.txt") == b"old" and not any(left.values())
    assert ending == "SIGKILL" or not left


def test_nohup_is_respected(tmp_path):
    with start(tmp_path, "convert", hang_up=signal.SIG_IGN) as process:
        process.stdin.write(LINE * 3000)
        wait_for_text_on_disk(process, tmp_path)
        process.send_signal(signal.SIGHUP)
        process.stdin.close()
        assert (process.wait(), list(files_in(tmp_path))) == (0, ["out.txt"])


@pytest.mark.parametrize("ending", ["SIGHUP", "SIGKILL"])
def test_no_worker_is_left(tmp_path, ending):
    with start(tmp_path, "annotate", "--model", "blank:xx", "--processes", "2") as process:
        process.stdin.write(LINE)
        while not files_in(tmp_path):  # the workers have loaded
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(getattr(signal, ending))
        # The workers hold the same pipe, so it ends only when they have.
        assert (process.stderr.read(), process.wait()) == (b"", ENDINGS[ending])
