"""Labelled group chats, written in the corpus notation."""

from spacy_disc.formats.notation import read_notation


def chat(*lines):
    (record,) = read_notation(["# id: day", *lines], "the test")
    return record


def busy_day():
    return chat(
        "林晓: 周六的火车票买了吗？ | 0 root @2024-05-06 09:30:00 | =",
        "周舟: 打印机在几楼 | 0 root @2024-05-06 09:30:20 | =",
        "陈默: 买了，<它=火车票>是早上那班 | 1 answer @2024-05-06 09:31:00 | [火车票]买了",
        "林晓: @周舟 麻烦把报告发给我 | 0 root @2024-05-06 09:32:00 | =",
        "周舟: {它=打印机}能打火车票 | 2 expansion @2024-05-06 09:33:00 | [它=打印机]",
        "林晓: 帮我也打一张 | 3 feedback @2024-05-06 09:35:00 | [打印机]帮我也打一张[火车票]",
    )
