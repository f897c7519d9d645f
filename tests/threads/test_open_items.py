import pytest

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


@pytest.mark.parametrize(("score", "count"), [(0.9, 0), (0.3, 1)])
def test_a_remark_closes_only_if_its_link_is_likely(score, count):
    question, remark = chat("林晓: 打印机在几楼 | 0 root", "陈默: 早搬走了 | 1 feedback")["utterances"]
    assert len(find_open_items([question, {**remark, "head_score": score}])) == count
