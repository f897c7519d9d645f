"""What is written as text or as a table reads back as the same conversations."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import spacy_disc
from spacy_disc.formats.writing.new_file import write
from tests.formats.helpers import PAIR, SAMPLES, pairs, read_content

NAMES = [
    *("林晓", "陈默", "系统", "时间", "他说", "我的小可爱", "你好，明天", "13800138000", "7", "A: B", "[我]"),
    *(
        '老王"大厨"',
        "Jean Claude Van Damme",
        "=甲",
        "'=甲",
        "# id",
        "2024-03-14 09:05 林晓",
        "说话人 1 00:05",
    ),
]
LINES = [
    *(
        "票买了吗？",
        "买了",
        "周末出行",
        "[图片]",
        "[文件] 好",
        "[我]买了",
        "【陈默】好",
        "陈默: 好",
        "地址：北门",
    ),
    *("小提示：带伞", "小蒲撤回了一条消息", "2024-03-14 09:05", "明天 8:30", "好 | 0 root", "a,b,c", "a\tb"),
    *('"甲": "好"', ": 好", '{"a": 1}', "=1+1", "'@林晓", "---", "WEBVTT", "引用：林晓: 买了", "清单如下："),
    *("[0.5 --> 1.5] 好", "<html>", "text,speaker"),
]
texts = st.builds(
    str.join, st.sampled_from(["\n", "\n\n", "\n "]), st.lists(st.sampled_from(LINES), min_size=1, max_size=2)
)
speakers = st.sampled_from([st.none(), st.sampled_from(NAMES), st.sampled_from([None, *NAMES[:3]])])
conversations = speakers.flatmap(lambda names: st.lists(st.tuples(names, texts), min_size=1, max_size=4))


def written(format, chats):
    records = [
        {"id": "chat", "utterances": [{"speaker": name, "text": text} for name, text in chat]}
        for chat in chats
    ]
    return b"".join(write(records, format))


@pytest.mark.parametrize("format", ["text", "csv"])
@settings(max_examples=200)
@given(st.lists(conversations, min_size=1, max_size=3))
def test_any_conversations_read_back(format, chats):
    assert list(map(pairs, read_content(written(format, chats)))) == chats


def test_ordinary_chats_need_no_marks():
    chats = [PAIR, [("我的小可爱", "知道了。\n明天见。"), (None, "谁？"), ("系统", "请稍等")]]
    assert written("text", chats).decode() == (
        "林晓: 票买了吗？\n陈默: 买了。\n\n我的小可爱: 知道了。\n  明天见。\n: 谁？\n系统: 请稍等\n"
    )


def test_only_the_line_that_would_be_misread_is_quoted():
    assert written("text", [[*PAIR, ("A: B", "好")]]).decode().endswith('陈默: 买了。\n"A: B": "好"\n')


@pytest.mark.parametrize("name", ["wechat_memotrace.txt", "wechat_memotrace_private.csv", "subtitles.vtt"])
def test_a_table_keeps_ids_times_and_replies(name):
    records = list(spacy_disc.read(SAMPLES / name))
    assert read_content(b"".join(write(records, "csv"))) == records


def test_a_table_of_which_only_the_restored_text_was_kept():
    (record,) = read_content("conversation,utterance,speaker,restored\na,0,陈默,我买了。\n")
    assert pairs(record) == [("陈默", "我买了。")]
