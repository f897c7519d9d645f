import json
from pathlib import Path

import pytest

import spacy_disc
from tests.threads.group import busy_day


@pytest.fixture
def day(run):
    Path("day.jsonl").write_text(json.dumps(busy_day()) + "\n")
    return "day.jsonl"


def test_digest(run, day):
    assert run("convert", day, "-o", "day.md").status == 0
    lines = Path("day.md").read_text("utf8").splitlines()
    assert [line for line in lines if line.startswith("#")] == [
        "# day",
        "## Open items",
        "## Threads",
        "### 1. 火车票",
        "### 2. 打印机",
        "## Single messages",
    ]
    assert (
        "- **Request** from 林晓 to 周舟 (#4, 2024-05-06 09:32:00, thread 3): @周舟 麻烦把报告发给我" in lines
    )
    assert "3 messages · 2024-05-06 09:30:00 – 09:35:00 · 林晓, 陈默" in lines
    assert "- (#3, 2024-05-06 09:31:00) 陈默: 买了，是早上那班" in lines


def test_users_text_stays_text_in_a_digest(run):
    text = "请问\n# <b>*a*</b> ![b](http://c.cn/d) `e` &amp; \x1b[2J"
    utterances = [{"speaker": text, "text": text, "time": text, "head": head} for head in (None, 0)]
    out = run(
        "convert", "--to", "digest", stdin=json.dumps({"id": text, "utterances": utterances}).encode()
    ).out
    escaped = "请问 \\# \\<b\\>\\*a\\*\\</b\\> !\\[b\\](http\\://c.cn/d) \\`e\\` \\&amp; \ufffd\\[2J"
    assert escaped in out
    assert not set(out.replace(escaped, "")) & set("<>[]`\x1b")


def test_split_threads(run, day):
    assert run("convert", day, "--split-threads", "-o", "parts.jsonl").status == 0
    tickets, printer, report = spacy_disc.read("parts.jsonl")
    assert [part["id"] for part in (tickets, printer, report)] == ["day-t0", "day-t1", "day-t2"]
    assert [each["head"] for each in tickets["utterances"]] == [None, 0, 1]
    assert printer["utterances"][1]["pronouns"][0]["antecedent"]["utterance"] == 0
    assert printer["utterances"][1]["standalone"]["text"] == "打印机能打火车票"
    # 打印机 is from another thread.
    assert tickets["utterances"][2]["standalone"]["text"] == "帮我也打一张火车票"
    assert tickets["thread_summary"]["text"].endswith("\n林晓: 打印机帮我也打一张火车票")


def test_annotate_writes_both(run, fixed_model):
    chat = "林晓: 票买了吗\n陈默: 买了\n".encode()
    assert (
        "2 messages · 1 thread" in run("annotate", "--model", fixed_model, "--to", "digest", stdin=chat).out
    )
    out = run("annotate", "--model", fixed_model, "--to", "jsonl", "--split-threads", stdin=chat).out
    assert json.loads(out)["thread_summary"]["utterances"] == [0, 1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("convert", "--to", "digest"), "has no links"),
        (("convert", "--split-threads"), "has no links"),
        (("annotate", "--split-threads", "--to", "docbin"), "does not go with"),
    ],
)
def test_refusals(run, arguments, cause):
    result = run(*arguments, stdin="林晓: 票买了吗\n陈默: 买了\n".encode())
    assert (result.status, result.out) == (1, "") and cause in result.err
