"""A pronoun is offered at every gap, so these hold whatever a model predicts."""

import re

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_disc import LiveChat, make_doc

WORD = "牠"


@pytest.fixture(scope="module")
def eager():
    nlp = spacy.blank("zh")
    nlp.add_pipe("disc_inserter", config={"labels": [WORD]})
    return nlp


def restored(nlp, *turns):
    utterances = [
        {
            "speaker": name,
            "text": text,
            "dropped": [{"offset": at, "label": WORD} for at in range(len(text) + 1)],
        }
        for name, text in turns
    ]
    return [span._.restored for span in nlp(make_doc(nlp, {"utterances": utterances}))._.utterances]


DELIMITED = [
    *(
        "`echo 知道了`",
        "``想去 ` 吗``",
        '"已经收到了"',
        '"说\\"买了\\"就行"',
        "'买了，明天给你'",
        "“忘记密码”",
    ),
    *("《想见你》", "《读〈好想你〉有感》", "「知道了」", "[捂脸]", "【想去吗】", "$x_{想去}$"),
    *('<a title="想去">', "<想去的地方>"),
]
UNDELIMITED = [
    *("https://example.com/wiki/知道了吗?q=想退货", "http://例子.cn/你好，李焕英", "www.example.com/想去"),
    *(
        "example.com/想去/买了",
        "想退货@example.com",
        "a.b@例子.cn",
        "@想吃火锅",
        "＠想吃火锅",
        "#想去北京 #买了",
        "#想吃火锅",
    ),
    *(
        "/home/想去北京/买了.txt",
        "~/想去北京",
        "./想去/买了",
        "文档/想去北京/买了",
        "src/想去",
        "想去北京.docx",
    ),
    *(r"C:\我的 文档\想去 北京\买了", r"\\server\想去\买了", '{"action": "想查订单", "n": [1, {"想": 2}]}'),
    *('["想去", "买了"]', "{\\an8}", "{{ 想去 }}", 'print("记得带", 身份证)', "<button>忘记密码了</button>"),
    *("<!-- 想删掉 -->", "/* 想删掉 */", "```想去```", "[想去](想去/买了.md)"),
]
LINES = [
    *("# 忘记密码了，需要重新设置", "// 想删掉", "-- 想删掉", "x = 1  # 想删掉", "msg = 想去北京", "$ 想去"),
    *('if status == "已经收到了":', '状态 = "收到了"', "echo 知道了", "git commit -m 修好了", "> 想去北京"),
    *("SELECT 想去 FROM 北京", '  "reply": "收到了",', "error_text: 想退货", "name: 想退货\nnote: 买了"),
    *("def f():\n    想去北京", "```python\n想去北京\n\n买了\n```", "~~~\n想去北京\n~~~"),
    *("♪ 想见你 只想见你 ♪", "♪ 想见你\n只想见你\n好想你 ♪", "想见你 ♫", "=IF(A1,想去,买了)"),
]


@pytest.mark.parametrize("stretch", DELIMITED)
def test_a_word_may_touch_a_delimited_stretch(eager, stretch):
    assert f"看{WORD}{stretch}{WORD}吧" in restored(eager, ("甲", f"看{stretch}吧"))[0]


@pytest.mark.parametrize("stretch", UNDELIMITED)
def test_no_word_joins_an_address_or_code(eager, stretch):
    (text,) = restored(eager, ("甲", f"看 {stretch} 吧"))
    assert f" {stretch} " in text and text.startswith(f"{WORD}看") and text.endswith(f"吧{WORD}")


@pytest.mark.parametrize("lines", [*LINES, "Bought it."])
def test_lines_that_are_not_speech_stay_whole(eager, lines):
    assert restored(eager, ("甲", f"看\n{lines}\n好")) == [f"{WORD}看{WORD}\n{lines}\n{WORD}好{WORD}"]


@pytest.mark.parametrize(
    "text", [*DELIMITED[:2], *UNDELIMITED, *LINES, '{"想去": "北', "《想见", "♪ 想见你\n好想你"]
)
def test_a_message_without_speech_stays_whole(eager, text):
    assert restored(eager, ("甲", text)) == [text]


@pytest.mark.parametrize(
    "marked",
    [
        *(
            "“|买了。”",
            "https://a.cn/x，|看了吗",
            "#周末#|想去",
            "@林晓 |来吗",
            "@想吃 火锅\u2005|来吗",
            "- |买了",
        ),
        *("用C#|写过吗", "好吧```|不去了", "好的~~~|来了", "<i>|买了</i>", "2024/3/4|去的", "|去/不去都行"),
        *("那|只能等", "那|本来就错", "那|把票给我", "要不|别去了", "3.5吧|觉得", "return |不是关键字吗"),
    ],
)
def test_speech_beside_them_gets_its_word(eager, marked):
    before, after = marked.split("|")
    (text,) = restored(eager, ("甲", before + after))
    assert re.match(f"{WORD}?".join(map(re.escape, ["", *before])) + WORD, text)


@pytest.mark.parametrize(
    "word",
    ["那本", "這個", "哪天", "3张", "他们", "但是", "iPhone", "3.14", "e\u0301", "👨‍👩‍👧", "👍🏽", "🇨🇳"],
)
def test_a_word_is_never_split(eager, word):
    assert word in restored(eager, ("甲", f"看{word}吧"))[0]


def test_a_speakers_name_and_a_list_marker_stay_whole(eager):
    first, second = restored(eager, ("想吃火锅", "1. 好"), ("甲", "问想吃火锅吧"))
    assert first.startswith(f"1. {WORD}好") and "想吃火锅" in second


def test_a_block_of_code_may_span_utterances(eager):
    code = [(None, "```"), (None, "想去"), ("else", "买了"), (None, "```")]
    assert restored(eager, *code, (None, "好")) == [*(text for _, text in code), f"{WORD}好{WORD}"]


def test_a_block_left_open_ends_when_someone_answers(eager):
    assert restored(eager, ("甲", "好"), ("乙", "```\n想去"), ("甲", "好"))[1:] == [
        "```\n想去",
        f"{WORD}好{WORD}",
    ]


def test_a_live_chat_follows_a_block_too(nlp):
    chat, lines = LiveChat(nlp), ["票买了吗？", "```", "买了，明天给你", "```"]
    assert [chat.add(line)["restored"] for line in lines][1:] == lines[1:]


@given(st.lists(st.sampled_from([*"看想去，`\"'{}[]()<>《》#@/\\.:=♪ \na1", "```", "http://"]), min_size=1))
def test_any_text_keeps_its_own_characters(eager, pieces):
    text = f"看{''.join(pieces)}吧"
    assert restored(eager, ("甲", text))[0].replace(WORD, "") == text
