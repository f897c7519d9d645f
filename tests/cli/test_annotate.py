import json
from pathlib import Path

import networkx
import pytest
from spacy.tokens import DocBin
from spacy.vocab import Vocab

import spacy_disc
from spacy_disc.cli.model import load_pipeline
from tests.formats.helpers import SAMPLES

CHAT = "林晓: 票买了吗？\n陈默: 买了。\n".encode()


@pytest.fixture
def annotate(run, fixed_model):
    return lambda *arguments, stdin=CHAT: run("annotate", "--model", fixed_model, *arguments, stdin=stdin)


def test_text_is_the_default(annotate):
    assert annotate() == (0, "林晓: 我票买了吗？\n陈默: 我买了。\n", "")


def test_the_outputs_suffix_chooses_its_format(annotate):
    for suffix in ("jsonl", "csv", "html", "graphml", "spacy"):
        assert annotate("-o", f"out.{suffix}") == (0, "", "")
    record = json.loads(Path("out.jsonl").read_bytes())
    assert record["utterances"][1]["restored"] == "我买了。"
    assert "我买了。" in Path("out.csv").read_text("utf-8-sig")
    assert Path("out.html").read_text("utf8").lower().startswith("<!doctype html>")
    assert networkx.read_graphml("out.graphml").edges["0", "1"]["relation"] == "answer"
    assert list(map(spacy_disc.to_record, DocBin().from_disk("out.spacy").get_docs(Vocab()))) == [record]


def test_flags_reach_the_inserter(annotate):
    assert "陈默: [我]买了。" in annotate("--brackets").out
    assert "陈默: {我}买了。" in annotate("--brackets", "{}").out
    assert "陈默: 买了。" in annotate("--threshold", "0.8").out


def test_settings_reach_the_bundled_pipeline_and_leave_its_others(nlp):
    loaded = load_pipeline("zh_fast", {"names": True, "threshold": 0.01})
    assert loaded.pipe_names == nlp.pipe_names and loaded.get_pipe("disc_joint").threshold == 0.01
    assert loaded.get_pipe_config("disc_inserter") == {
        **nlp.get_pipe_config("disc_inserter"),
        "names": True,
        "threshold": 0.01,
    }


@pytest.mark.parametrize(
    "flags", ["--threshold 2", "--brackets abc", "--speaker 甲", "--speaker 甲=", "--to pdf"]
)
def test_a_wrong_flag_is_a_usage_error(annotate, flags):
    with pytest.raises(SystemExit, match="2"):
        annotate(*flags.split())


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--model nowhere", "nowhere: neither"),
        ("--model blank:xx --names", "restores no pronouns"),
        ("--split-gap 0", "positive number"),
        ("--encoding nope", "not a text encoding"),
        ("--from nope", "no format is called"),
        ("--to source", "writes only into"),
        ("- - --to source", "name a folder"),
    ],
)
def test_a_setting_that_cannot_be_used_gets_one_line(annotate, flags, cause):
    status, out, err = annotate(*flags.split())
    assert (status, out, err.count("\n")) == (1, "", 1) and cause in err


def test_files_are_written_back_under_their_own_names(annotate):
    names = ["subtitles.ass", "wechat_memotrace_private.csv", "openai_messages.json"]
    assert (
        annotate(*(SAMPLES / name for name in names), "--to", "source", "--brackets", "-o", "out/").status
        == 0
    )
    for name in names:
        pieces = Path("out", name).read_bytes().split("[我]".encode())
        assert (len(pieces), b"".join(pieces)) == (9, (SAMPLES / name).read_bytes())


def test_other_languages_get_a_warning_and_no_chinese_pronouns(run):
    japanese = "田中: 明日東京に行きますか\n鈴木: 了解\n"
    status, out, err = run("annotate", stdin=japanese.encode())
    assert (status, out) == (0, japanese) and "stdin: has text that is not Chinese" in err
    english = "Ann: Got the tickets?\nBob: Bought them.\n"
    status, out, err = run("annotate", stdin=english.encode())
    assert (status, out) == (0, english) and "not Chinese" in err


def test_a_conversation_may_pass_spacys_default_length(run):
    chat = ("Ann: " + "a" * 40_000 + "\n") * 26
    assert run("annotate", "--model", "blank:xx", stdin=chat.encode()) == (0, chat, "")


def test_a_prediction_converts_to_plain_notation(annotate, run):
    notation = "# id: stdin\n林晓: <我>票买了吗？ | 0 root\n陈默: <我>买了。 | 1 answer\n\n"
    assert run("convert", stdin=annotate("--to", "jsonl").out.encode()).out == notation
    assert annotate("--to", "notation").out == notation
