import io
import re
import subprocess
import sys
import warnings
import zipfile
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spacy_disc
from spacy_disc import InputError
from spacy_disc.conversation.record import checked
from spacy_disc.conversation.script import to_traditional
from spacy_disc.formats import limits
from spacy_disc.formats.reading import registry
from tests.formats.helpers import (
    PAIR,
    SAMPLE_NAMES,
    SAMPLES,
    pairs,
    read_content,
    said,
    sample_text,
    utterances,
)

CLEAN = [tuple(line.split(": ", 1)) for line in sample_text("clean.txt").splitlines()]


def changes(chat):
    return [before[0] != after[0] for before, after in pairwise(chat)]


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize("name", SAMPLE_NAMES)
@pytest.mark.parametrize("called", ["export", "a.json", "a.csv"])
def test_each_sample_holds_the_clean_chat_whatever_the_file_is_called(name, called):
    chat = said((SAMPLES / name).read_bytes(), called)
    assert ["".join(text.split()) for _, text in chat] == [text for _, text in CLEAN]
    if "no_speakers" in name:
        assert {speaker for speaker, _ in chat} == {None}
    else:
        assert changes(chat) == changes(CLEAN)


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_encodings_and_line_ends_change_nothing(name):
    text = sample_text(name).replace("\r\n", "\n")
    expected = read_content(text)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"):
        assert read_content(text.encode(encoding)) == expected, encoding
    for line_end in ("\r\n", "\r"):
        assert read_content(text.replace("\n", line_end)) == expected
    assert read_content(f"\n\n{text}\n \n") == expected
    traditional = to_traditional(text)
    assert read_content(traditional.encode("big5", "replace")) == read_content(
        traditional.encode("big5", "replace").decode("big5")
    )


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["你好吗\n好的，明天见", "甲: 在吗\n乙: 在"])
def test_the_encoding_of_a_few_words(text, encoding):
    text = to_traditional(text) if encoding == "big5" else text
    assert said(text.encode(encoding)) == said(text)


def test_any_other_encoding_can_be_named():
    assert said("Zoé: déjà vu".encode("latin-1"), encoding="latin-1") == [("Zoé", "déjà vu")]


def test_the_encoding_is_told_after_a_long_stretch_of_ascii():
    text = "Ann: hello there\n" * 9000 + "林晓: 票买了吗？\n"
    assert said(text.encode("gb18030"))[-1] == PAIR[0]


@pytest.mark.parametrize("name", ["telegram_result.json", "wechat_memotrace.txt"])
def test_a_linked_or_quoted_reply_sets_reply_to(name):
    (record,) = spacy_disc.read(SAMPLES / name)
    assert [each.get("reply_to") for each in record["utterances"]] == [None] * 3 + [2] + [None] * 4


def test_times_and_ids_pass_through():
    first = {name: next(spacy_disc.read(SAMPLES / name))["utterances"][0] for name in SAMPLE_NAMES}
    assert first["telegram_result.json"].items() >= {"id": 101, "time": "2024-03-14T09:05:02"}.items()
    assert first["subtitles.vtt"].items() >= {"id": "cue-0", "start": 1, "end": 4.5}.items()
    assert first["whatsapp_android.txt"]["time"] == "2024/3/14 09:05"


def test_speakers_are_renamed_and_a_misspelt_name_is_pointed_out():
    with pytest.warns(UserWarning, match='no speaker is called "丙"'):
        assert said("甲: 票买了吗？\n乙: 买了。", speakers={"甲": "林晓", "乙": "陈默", "丙": "丁"}) == PAIR
    _, second = utterances("甲: 好 | 0 root\n乙: <他=甲>来了 | 1 feedback", speakers={"甲": "林晓"})
    assert second["dropped"][0]["antecedent"]["speaker"] == "林晓"


def test_from_overrides_the_content():
    assert said("甲: 好 | 0 root", format="lines") == [("甲", "好 | 0 root")]
    assert said(sample_text("wechat_memotrace_private.csv"), format="wechat")[1][0] == "我"
    with pytest.raises(InputError, match="not subtitles"):
        said("甲: 好", format="srt")
    with pytest.raises(InputError, match='no format is called "irc"; there are: ass, '):
        said("甲: 好", format="irc")


@pytest.mark.parametrize("opening", ["", "# a comment\n\n", "# genre: chat\n", "# 说明\n# source: x\n"])
def test_notation_is_told_whatever_opens_it(opening):
    assert utterances(f"{opening}甲: <你>来吗 | 0 root\n乙: 来 | 1 answer\n")[1]["head"] == 0
    with pytest.raises(InputError, match=rf"chat.txt:{opening.count(chr(10)) + 1}: expected"):
        said(f"{opening}甲: 来吗\n乙: 来 | 1 answer\n")


def test_a_zipped_export_is_opened():
    assert said(zipped(**{"_chat.txt": "林晓: 票买了吗？\n陈默: 买了。", "1.jpg": "x"}), "chat.zip") == PAIR


def test_a_registered_reader_is_found_by_content_and_by_name(monkeypatch):
    monkeypatch.setattr(registry, "_added", {})

    @spacy_disc.register_reader("irc", detect=lambda opening: opening.startswith("<"))
    def read_irc(lines):
        found = (re.search(r"<(.+?)> (.*)", line) for line in lines)
        yield {"utterances": [{"speaker": each[1], "text": each[2]} for each in found]}

    assert said("<林晓> 票买了吗？\r\n<陈默> 买了。".encode("gb18030")) == PAIR
    assert said(" <林晓> 票买了吗？", format="irc") == PAIR[:1]
    with pytest.raises(ValueError, match="built-in"):
        spacy_disc.register_reader("csv")


def test_a_plugin_is_found_through_its_entry_point_and_reading_imports_no_spacy(tmp_path):
    (tmp_path / "shout-1.dist-info").mkdir()
    (tmp_path / "shout-1.dist-info/METADATA").write_text("Name: shout\nVersion: 1\n")
    (tmp_path / "shout-1.dist-info/entry_points.txt").write_text("[spacy_disc_readers]\nshout = shout\n")
    (tmp_path / "shout.py").write_text(
        "import spacy_disc\n"
        "spacy_disc.register_reader('shout')(lambda lines: [{'utterances': [{'text': next(lines).upper()}]}])"
    )
    (tmp_path / "a.txt").write_text("hello")
    code = (
        "import sys; from spacy_disc.cli import main; main('convert a.txt --from shout --to text'.split());"
        "assert not {'spacy', 'torch'} & set(sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, check=True)
    assert result.stdout == b"HELLO\n"


BAD = {
    "a binary file": bytes(range(256)) * 8,
    "application/pdf": b"%PDF-1.7\n",
    "a damaged Word file": zipped(**{"word/document.xml": ""}),
    "neither a workbook nor one chat": zipped(a="", b=""),
    "zip archive or workbook that is cut off": zipped(a="x" * 99)[:60],
    "a damaged one": zipped(**{"xl/workbook.xml": "<"}),
    "cut off in the middle of a character": "林晓: 周六的火车票买了吗？没有的话今天买".encode()[:-1],
    "damaged, or not utf-8": "林晓: 票买了吗\n".encode() * 9 + b"\xff\n",
    "--encoding": "Zoé: déjà vu à Noël".encode("latin-1"),
    "JSON: it is cut off": sample_text("telegram_result.json")[:900],
    ":3: not valid JSON": '{"utterances": []}\n\n{"utterances": [}\n{"utterances": []}\n',
    ":2: utterances.0.text": '{"utterances": []}\n{"utterances": [{"text": 1}]}',
    ":1: not valid JSON": '```json\n{"utterances": []}\n```',
    ":1: the JSON is nested too deeply": "[" * 100_000,
    "the limit is 50 levels": '{"utterances": [], "a": ' + "[" * 300 + "]" * 300 + "}",
    "nested too deeply": '# keys: {"a": ' + "[" * 700 + "]" * 700 + "}\n甲: 好 | 0 root",
    "unknown format: JSON with 'name'": '{"name": "left-pad"}',
    "XML and RTF are not read": "<chat>\n <line>好</line>\n</chat>",
    "YAML and SQL are not read": "chat:\n  - name: 林晓\n    text: 好\n",
    "unknown format: HTML": "<!DOCTYPE html>\n<p>林晓: 好</p>",
    ":2: cut off inside a quoted cell": 'speaker,text\n甲,"好',
    "times are cut off": "1\n00:00:01,000 --> 00:0",
    "cut off at the start of a cue": "1\n00:00:01,000 --> 00:00:02,000\n好\n\n2\n00:00:0",
    "Dialogue line is cut off": sample_text("subtitles.ass")[:-25],
    "has 50,001 characters": "好" * 50_001,
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_input_gets_one_line_with_the_file_and_the_cause(cause):
    with pytest.raises(InputError) as caught:
        read_content(BAD[cause], "bad.txt")
    assert cause in str(caught.value)
    assert str(caught.value).count("bad.txt") == 1 and "\n" not in str(caught.value)


def test_a_missing_an_empty_and_an_oversized_file(tmp_path):
    path = tmp_path / "chat.txt"
    with pytest.raises(InputError, match="chat.txt: No such file"):
        list(spacy_disc.read(path))
    path.touch()
    with pytest.warns(UserWarning, match="holds no messages"):
        assert list(spacy_disc.read(path)) == []
    with path.open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="larger than the limit"):
        list(spacy_disc.read(path))


def test_a_conversation_over_the_limit_is_refused_unless_it_is_cut(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UTTERANCES", 3)
    log = "".join(f"2024-03-{day} 09:05 - 甲: 好\n" for day in (14, 14, 14, 15))
    for content in (log, "甲: 好\n" * 4, {"utterances": [{"text": "好"}] * 4}):
        with pytest.raises(InputError, match="longer than the limit of 3 utterances"):
            read_content(content)
    assert [len(pairs(record)) for record in read_content(log, split_gap=60)] == [3, 1]


@pytest.mark.parametrize("name", SAMPLE_NAMES)
@given(data=st.data())
def test_a_damaged_sample_gives_sound_records_or_an_input_error(name, data):
    text = sample_text(name)
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.sampled_from([start, start + 1, start + 9, len(text)]))
    noise = data.draw(st.text('\n\r\0"\\,:-<>[]{}0 好', max_size=3))
    try:
        with warnings.catch_warnings(action="ignore"):
            records = read_content(text[:start] + noise + text[end:], name, split_gap=0.1)
    except InputError as error:
        assert name in str(error)
    else:
        assert [checked(record) for record in records] == records
