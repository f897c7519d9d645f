"""One bad record costs only itself."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_disc
from tests.cli.fragile import load_fragile

BAD = Path(__file__).with_name("bad.jsonl")
BAD_LINES = [
    b"{",
    b'{"utterances": [',
    '{"utterances": [{"text": "买'.encode(),
    '{"utterances": [{"text": "买了'.encode()[:-1],
    b'{"utterances": [{"text": "\xff\xfe"}]}',
    b'{"utterances": [{"text": "\\ud83d"}]}',
    b'{"utterances": [{"text": null}]}',
    b'{"utterances": [{"text": "%s"}]}' % (b"a" * 50_001),
    b'{"utterances": []}}',
    b'{"version": 9, "utterances": []}',
    b'{"else": {"where": 1}}',
    b"[" * 5000,
    b"not JSON",
    b"null",
    b"\0\0\0\0",
]


def line(text):
    return json.dumps({"utterances": [{"text": text}]}, ensure_ascii=False).encode()


def named_lines(err):
    return [int(number) for number in re.findall(r"^spacy-disc: [^:]*:(\d+): ", err, re.MULTILINE)]


def test_the_good_records_are_written_and_each_bad_line_is_named(run, fixed_model):
    status, _, err = run("annotate", BAD, "--model", fixed_model, "-o", "out.txt")
    assert (status, Path("out.txt").read_text("utf8").split()) == (1, ["我买了。", "我好。"])
    assert named_lines(err) == [2, 4] and len(err.splitlines()) == 2


def test_python_reading_still_raises():
    with pytest.raises(spacy_disc.InputError, match="bad.jsonl:2: "):
        list(spacy_disc.read(BAD))


@given(st.lists(st.none() | st.sampled_from(BAD_LINES), max_size=6), st.integers(0, 6), st.booleans())
def test_any_mix_of_lines(run, lines, place, is_piped):
    lines.insert(0 if is_piped else place, None)
    texts = [f"这是第{number}句话" for number in range(len(lines))]
    content = b"\n".join(bad or line(text) for bad, text in zip(lines, texts, strict=True))
    Path("in.jsonl").write_bytes(content)
    status, out, err = run("convert", "-" if is_piped else "in.jsonl", "--to", "text", stdin=content)
    assert out.split() == [text for bad, text in zip(lines, texts, strict=True) if not bad]
    assert named_lines(err) == [number for number, bad in enumerate(lines, 1) if bad]
    assert status == any(lines)


@pytest.mark.parametrize(
    "name, content, bad_line",
    [
        ("a.json", b'[\n%s,\n{"utterances": 1},\n%s\n]' % (line("一"), line("二")), 3),
        ("a.jsonl", line("一") + '\n{"\n{\n  "utterances": [\n    {"text": "二"}\n  ]\n}\n'.encode(), 2),
        ("a.jsonl", '{"role": "user", "content": "一"}\n{"ro\n{"role": "user", "content": "二"}'.encode(), 2),
        ("a.txt", "# id: a\n: 一 | 0 root\n\n: 坏 | 7 answer\n\n: 二 | 0 root\n".encode(), 4),
    ],
)
def test_other_files_of_many_records(run, name, content, bad_line):
    Path(name).write_bytes(content)
    status, out, err = run("convert", name, "--to", "jsonl")
    texts = [each["text"] for record in map(json.loads, out.splitlines()) for each in record["utterances"]]
    assert (status, texts, named_lines(err)) == (1, ["一", "二"], [bad_line])


def test_one_broken_object_over_many_lines_is_one_fault(run):
    Path("a.json").write_text('{"utterances": [\n{"text": "a"} oops,\n{"text": "b"}\n]}')
    status, out, err = run("convert", "a.json")
    assert (status, out, len(err.splitlines())) == (1, "", 1)


def test_a_file_with_no_good_record_is_not_written_or_listed_in_full(run):
    Path("a.jsonl").write_text('{"utterances": 1}\n' * 500)
    status, _, err = run("convert", "a.jsonl", "-o", "out/")
    assert (status, named_lines(err), Path("out").exists()) == (1, list(range(1, 11)), False)
    assert "490 more" in err.splitlines()[-1]


def test_a_bad_line_is_kept_in_the_edited_original(run, fixed_model):
    chat = '{"messages": [{"role": "user", "content": "买了。"}]}\r\n'
    Path("a.jsonl").write_bytes(f'{chat}{{"messages": [坏\r\n{chat}'.encode())
    status, out, err = run("annotate", "a.jsonl", "--to", "source", "--model", fixed_model)
    assert (status, named_lines(err)) == (1, [2])
    assert out == Path("a.jsonl").read_bytes().decode().replace("买了", "我买了")


@pytest.mark.parametrize("format", ["jsonl", "source"])
def test_a_record_that_the_pipeline_fails_on(run, monkeypatch, format):
    monkeypatch.setattr("spacy_disc.cli.model.load_pipeline", load_fragile)
    chats = [{"messages": [{"role": "user", "content": text}]} for text in ("one", "raises", "three")]
    Path("a.jsonl").write_text("\n".join(map(json.dumps, chats)))
    for _ in range(2):  # it is not finished, so the second run tries again
        status, _, err = run("annotate", "a.jsonl", "--to", format, "-o", "out/")
        assert (status, named_lines(err)) == (1, [2]) and "ZeroDivisionError" in err
    kept = re.findall("one|raises|three", Path("out/a.jsonl").read_text())
    assert kept == (["one", "raises", "three"] if format == "source" else ["one", "three"])
