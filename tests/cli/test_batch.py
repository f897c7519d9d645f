import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.formats.helpers import SAMPLES

COMMAND = [sys.executable, "-m", "spacy_disc"]
LINE = '{"utterances": [{"speaker": "甲", "text": "好"}]}\n'.encode()
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def create(files):
    for name, content in files.items():
        Path(name).parent.mkdir(exist_ok=True, parents=True)
        Path(name).write_bytes(content)


def listing(folder):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


def test_a_bad_file_adds_nothing_and_the_others_finish(run):
    create({"a.jsonl": LINE, "b.json": b"[" + LINE + b",{", "c.jsonl": LINE})
    status, out, err = run("convert", "a.jsonl", "b.json", "no\nne", "c.jsonl", "--to", "text")
    assert (status, out.split()) == (1, ["甲:", "好"] * 2)
    assert err.splitlines() == [
        "spacy-disc: b.json:2: not valid JSON: it is cut off",
        "spacy-disc: no ne: No such file or directory",
    ]


def test_a_folder_gives_a_folder(run):
    create(dict.fromkeys(["in/a.txt", "in/a.json", "in/deep/b.TXT", "in/.hidden.txt", "in/photo.jpg"], LINE))
    for _ in range(2):  # the second run must not read the first one's output
        assert run("convert", "in", "--to", "jsonl", "-o", "in/out/") == (0, "", "")
        assert listing("in/out") == ["a.json.jsonl", "a.txt.jsonl", "deep/b.jsonl"]


def test_inputs_of_one_name_are_not_written_over_each_other(run):
    create({"x/a.txt": LINE, "y/a.txt": LINE})
    assert "two inputs of one name" in run("convert", "x", "y", "-o", "out/").err


@pytest.mark.parametrize("source, output", [("in/a.txt", "in/a.txt"), ("in/a.txt", "link.txt"), ("in", "in")])
def test_an_input_is_never_overwritten(run, source, output):
    create({"in/a.txt": LINE})
    os.link("in/a.txt", "link.txt")
    status, _, err = run("convert", source, "-o", output)
    assert (status, Path("in/a.txt").read_bytes()) == (1, LINE) and "would overwrite an input" in err


def test_a_failure_leaves_the_old_output(run):
    create({"out.txt": b"old"})
    assert run("convert", "-o", "out.txt", stdin=b'{"utterances": 1}\n{').status == 1
    assert (listing("."), Path("out.txt").read_bytes()) == (["out.txt"], b"old")
    assert "missing/out.txt: No such file" in run("convert", "-o", "missing/out.txt", stdin=LINE).err


@pytest.mark.parametrize("name", ["qq.txt", "funasr.json", "wechat_memotrace_private.csv"])
def test_standard_input_reads_like_the_file(run, name):
    expected = run("convert", SAMPLES / name, "--to", "text")
    assert run("convert", "-", "--to", "text", stdin=(SAMPLES / name).read_bytes())[:2] == expected[:2]


def test_the_reading_flags_and_warnings_that_are_given_once(run):
    table = "a,b,c\n2024-01-01 09:00,甲,好\n2024-01-01 12:00,乙,行\n".encode("gb18030")
    flags = "--from csv --encoding gbk --column time=a --column speaker=b --column text=3 --split-gap 60"
    status, out, err = run(
        "convert", *f"{flags} --speaker 甲=林晓 --speaker 丙=丁 --to text".split(), stdin=table
    )
    assert (status, [part.strip() for part in out.split("\n\n")]) == (0, ["林晓: 好", "乙: 行"])
    assert err == 'spacy-disc: warning: stdin: no speaker is called "丙"\n'


def test_help_imports_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "annotate", "-h"], capture_output=True
    )
    imported = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert b"--split-gap" in result.stdout and "argparse" in imported
    assert not imported & {"spacy", "torch", "pydantic", "numpy"}


@posix_only
@pytest.mark.parametrize("status", [130, 141])
def test_a_stream_is_answered_as_it_comes_and_ends_quietly(status):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    listening = {
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    }  # a background job is not
    with subprocess.Popen([*COMMAND, "convert", "--to", "jsonl"], bufsize=0, **pipes, **listening) as process:
        process.stdin.write(LINE)
        assert json.loads(process.stdout.readline())["utterances"][0]["text"] == "好"
        if status == 130:
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(LINE)
        assert (process.stderr.read(), process.wait()) == (b"", status)


@posix_only
def test_a_terminal_shows_progress():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run([*COMMAND, "convert", SAMPLES / "qq.txt", "-o", os.devnull], stderr=terminal, check=True)
    assert b"0/8" in os.read(screen, 999)
    os.close(screen)
    os.close(terminal)
