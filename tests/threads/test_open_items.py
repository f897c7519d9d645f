import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_disc.conversation.labels import RELATIONS
from spacy_disc.threads.open_items import find_open_items
from tests.threads.group import chat


def open_in(*lines):
    return [(item["utterance"], item["kind"]) for item in find_open_items(chat(*lines)["utterances"])]


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("明天几点集合 | 0 root", "question"),
        ("請問會議室有投影機嗎XD | 0 root", "question"),
        ("有没有什么好用的记账软件 | 0 root", "question"),
        ("要带电脑吗 | 2 expansion", "question"),
        ("线上还是线下 | 1 question", "question"),
        ("Does anyone know the password | 0 root", "question"),
        ("麻烦把合同寄过来 | 0 root", "request"),
        ("@林晓 周五前把周报发一下 | 0 root", "request"),
        ("能帮我带杯咖啡吗 | 1 directive", "request"),
        ("难道又要加班吗 | 0 root", None),
        ("这不就是摸鱼吗？ | 0 root", None),
        ("这也能忘？ | 1 feedback", None),
        ("老板会发女朋友吗[狗头] | 0 root", None),
        ("啥？？ | 1 question", None),
        ("我也不知道他去哪了 | 0 root", None),
        ("今天什么都不想干 | 0 root", None),
        ("https://example.org/?q=1 | 0 root", None),
        ("在看《你好吗》 | 0 root", None),
        ("你可以重启试试 | 1 directive", None),
        ("早点睡吧 | 1 directive", None),
        ("几个模块互相引用怎么解决 | 0 root", "question"),
        ("啥叫闭包？ | 1 question", "question"),
        ("有没有人能帮我开门 | 0 root", "request"),
        ("刚刚有人用过 | 0 root", None),
        ("想吃啥吃啥 | 0 root", None),
        ("聊了些有的没的 | 0 root", None),
        ("这事太麻烦了 | 0 root", None),
    ],
)
def test_what_asks(line, kind):
    found = open_in("林晓: 明天开会 | 0 root", "陈默: 我刚到 | 0 root", f"陈默: {line}")
    assert found == ([(2, kind)] if kind else [])


@pytest.mark.parametrize(
    ("later", "stays_open"),
    [
        (["陈默: 三楼 | 1 answer"], False),
        (["陈默: 不知道 | 1 answer"], False),
        (["陈默: https://example.org/map | 1 feedback"], False),
        (["林晓: 急用 | 1 expansion", "陈默: 三楼 | 2 answer"], False),
        (["林晓: 找到了 | 1 contingency"], False),
        (["周舟: 下雨了 | 0 root", "陈默: @林晓 三楼 | 0 root"], False),
        (["林晓: 先谢谢了 | 1 expansion"], True),
        (["陈默: 同问 | 1 feedback"], True),
        (["陈默: 哈哈哈 | 1 feedback"], True),
        (["陈默: 彩色的吗 | 1 question"], True),
        (["周舟: 几点下班 | 0 root", "陈默: 六点 | 2 answer"], True),
    ],
)
def test_what_closes(later, stays_open):
    assert ((0, "question") in open_in("林晓: 打印机在几楼 | 0 root", *later)) == stays_open


def test_the_askers_answer_to_a_question_in_return_closes_only_that():
    lines = ("林晓: 打印机在几楼 | 0 root", "陈默: 彩色的吗 | 1 question", "林晓: 对 | 2 answer")
    assert open_in(*lines) == [(0, "question")]


def open_with_scores(*lines):
    """Each line is in the notation, and then has its head's score. The group has a third member."""
    notation, scores = zip(*lines, strict=True)
    utterances = chat(*notation, "老吴: 下雨了 | 0 root")["utterances"]
    for utterance, score in zip(utterances, scores, strict=False):
        utterance["head_score"] = score
    return [item["utterance"] for item in find_open_items(utterances)]


@pytest.mark.parametrize(
    ("later", "stays_open"),
    [
        ([("陈默: 早搬走了 | 1 feedback", 0.9)], False),
        ([("陈默: 早搬走了 | 1 feedback", 0.3)], True),
        ([("陈默: 三楼 | 1 answer @09:01:00", 0.4)], False),
        ([("陈默: 我到家了 | 1 answer @11:00:00", 0.4)], True),
        ([("陈默: 三楼 | 1 answer @11:00:00", 0.9)], False),
        ([("陈默: 哈哈哈 | 1 answer", 0.8)], True),
        ([("陈默: 三楼 | 0 root", 0.9), ("林晓: 谢谢 | 2 feedback", 0.5)], False),
        ([("林晓: 急用 | 0 root", 0.5), ("陈默: 三楼 | 2 answer", 0.9)], False),
        ([("陈默: 我到家了 | 0 root", 0.9)] * 15 + [("周舟: @林晓 三楼 | 16 feedback", 0.4)], False),
        ([("陈默: 我到家了 | 0 root", 0.9), ("周舟: 真快 | 2 feedback", 0.8)] * 10, True),
    ],
)
def test_a_link_counts_as_far_as_its_score(later, stays_open):
    assert (0 in open_with_scores(("林晓: 打印机在几楼 | 0 root @09:00:00", 1.0), *later)) == stays_open


@pytest.mark.parametrize(("speaker", "found"), [("陈默", []), ("周舟", [0])])
def test_who_was_asked_may_answer_late_and_be_linked_wrongly(speaker, found):
    question = ("林晓: @陈默 打印机在几楼 | 0 root @09:00:00", 1.0)
    assert open_with_scores(question, (f"{speaker}: 三楼 | 0 root @11:00:00", 0.5)) == found


@pytest.mark.parametrize(("score", "found"), [(0.4, [1]), (0.95, [])])
def test_a_doubtful_relation_hides_no_question(score, found):
    lines = (("林晓: 明天开会 | 0 root", 1.0), ("陈默: 打印机在几楼？ | 1 feedback", score))
    assert open_with_scores(*lines) == found


def test_thanks_and_at_names_close_only_their_own_question():
    asked = ("林晓: 几点下班 | 0 root", "林晓: 打印机在几楼 | 0 root")
    assert open_in(*asked, "陈默: @林晓 六点 | 1 answer", "林晓: 谢谢 | 1 expansion") == [(1, "question")]


LINES = st.tuples(
    st.sampled_from(["林晓", "陈默", "周舟"]),
    st.sampled_from(["打印机在几楼", "请问几点下班", "三楼", "@林晓 六点", "谢谢", "同问", ""]),
    st.sampled_from([each for each in RELATIONS if each != "root"]),
    st.integers(1, 5),
    st.floats(0, 1),
)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(LINES, max_size=12))
def test_whatever_went_before_a_question_is_open_until_it_is_surely_answered(lines):
    utterances = [
        {"speaker": speaker, "text": text, "head_score": score}
        | (
            {"head": index - back, "relation": relation}
            if back <= index
            else {"head": None, "relation": "root"}
        )
        for index, (speaker, text, relation, back, score) in enumerate(lines)
    ]
    last = len(utterances)
    utterances.append({"speaker": "老吴", "text": "会议室在哪？", "head": None, "relation": "root"})
    assert last in [item["utterance"] for item in find_open_items(utterances)]
    utterances.append({"speaker": "林晓", "text": "二楼", "head": last, "relation": "answer"})
    assert last not in [item["utterance"] for item in find_open_items(utterances)]
