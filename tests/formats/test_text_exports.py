"""LINE, qq-chat-exporter's text and workbook, MemoTrace's export for AI, and Word files."""

import io

import docx
import pytest

from tests.formats.helpers import PAIR, pairs, read_content, said, utterances
from tests.formats.test_tables import workbook


@pytest.mark.parametrize(
    "opening, day, time, stamp",
    [
        (
            "[LINE] 與周末的聊天記錄\n儲存日期： 2024/05/07 10:00\n\n",
            "2024/05/06（一）",
            "下午03:01",
            "2024/05/06 下午03:01",
        ),
        ("[LINE] 周末的聊天记录\n保存日期：2024/5/7 10:00\n\n", "2024/5/6周一", "15:01", "2024/5/6 15:01"),
        (
            "Chat history in 周末\nSaved on: 5/7/2024, 10:00\n\n",
            "Mon, 5/6/2024",
            "3:01 PM",
            "5/6/2024 3:01 PM",
        ),
    ],
)
def test_line_on_a_phone(opening, day, time, stamp):
    entries = [
        "林晓\t票买了吗？",
        "\t小蒲已加入群組",
        "陈默\t[貼圖]",
        "陈默\t☎ 通話時間 0:31",
        "陈默已收回訊息",
        'Ann Lee\t"安排\n10:30 集合\n2024/05/08（三）\n她说""好"""',
        '陈默\t"买了"',
    ]
    (record,) = read_content(f"{opening}{day}\n" + "".join(f"{time}\t{each}\n" for each in entries))
    assert pairs(record) == [
        PAIR[0],
        ("Ann Lee", '安排\n10:30 集合\n2024/05/08（三）\n她说"好"'),
        ("陈默", '"买了"'),
    ]
    assert (record["title"], record["utterances"][0]["time"]) == ("周末", stamp)


def test_line_on_a_computer():
    lines = ["Ann Lee 票 买了吗？", "陈默 貼圖", "陈默已收回訊息", "陈默 买了。\n10:30 集合", "Ann Lee 好"]
    found = said("2024.05.06 星期一\n" + "".join(f"15:01 {each}\n" for each in lines))
    assert found == [("Ann Lee", "票 买了吗？"), ("陈默", "买了。\n10:30 集合"), ("Ann Lee", "好")]


def test_qq_chat_exporters_text():
    entries = [
        ("林晓", "票买了吗？"),
        ("陈默", "[图片:1.jpg]\n资源: 1 个文件\n  - image: 1.jpg"),
        ("陈默", "[转发消息: 2条]\n  阿岚: 不去了\n  小蒲: 好"),
        ("陈默", "[回复消息]@林晓 买了[表情13]\n时间: 9点\n提及: 林晓\n回复: 林晓 - 票买了吗？"),
    ]
    rule = "=" * 47
    body = "\n\n".join(
        f"[{number}]\n{name}:\n时间: 2024-05-06 09:00:00\n内容: {text}\n"
        for number, (name, text) in enumerate(entries)
    )
    (record,) = read_content(
        f"[QQChatExporter V5]\n\n{rule}\n  QQ聊天记录导出文件\n{rule}\n\n聊天名称: 周末\n\n\n"
        f"{body}\n{rule}\n   导出完成\n{rule}\n总计导出 4 条消息\n导出时间: 2024-05-07 10:00:00"
    )
    assert (record["title"], pairs(record)) == ("周末", [PAIR[0], ("陈默", "@林晓 买了\n时间: 9点")])
    assert record["utterances"][1].items() >= {"time": "2024-05-06 09:00:00", "reply_to": 0}.items()


def test_qq_chat_exporters_workbook():
    rows = [
        ["序号", "时间", "发送者", "发送者QQ号", "消息类型", "消息内容", "是否撤回", "资源数量"],
        [1, "", "林晓", "10001", "文本", "票买了吗？", "否", 0],
        [2, "", "陈默", "10002", "系统消息", "陈默戳了戳林晓", "否", 0],
        [3, "", "陈默", "10002", "图片", "[图片:1.jpg]买了。 [image: 1.jpg]", "否", 1],
    ]
    statistics = [["统计项目", "数值"], ["消息总数", 3], ["消息类型", "数量"]]
    assert said(workbook(聊天记录=rows, 统计信息=statistics), format="qq") == PAIR


def test_memotraces_export_for_ai():
    def day(number):
        return f"\n\n{'*' * 20}2024-05-0{number}{'*' * 20}\n"

    card = "【分享链接】\n标题：车票\n描述：\n链接: https://a.example\n应用：\n"
    found = utterances(
        f"{day(6)}\n林晓:{card}\n票买了吗？\n\n"
        f"陈默:买了。\n引用：林晓: 票买了吗？\n【红包】: 好{day(7)}到了。"
    )
    assert pairs({"utterances": found}) == [*PAIR, ("陈默", "到了。")]
    assert [each["time"][-1] for each in found] == ["6", "6", "7"] and found[1]["reply_to"] == 0


def word_file(*paragraphs, rows=()):
    document, buffer = docx.Document(), io.BytesIO()
    document.add_heading("周会")
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    table = document.add_table(0, 2)
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["关键词:", "车票", "文字记录:", "林晓 00:01", "票买了吗？", "陈默 00:05", "买了。"],
        ["林晓(00:00:01):\n票买了吗？", "", "陈默(00:00:05):\n买了。", "内容由 AI 生成，仅供参考"],
        ["林晓：票买了吗？", "陈默：买了。"],
    ],
)
def test_minutes_in_a_word_file(paragraphs):
    assert said(word_file(*paragraphs), "minutes.docx") == PAIR


def test_a_table_in_a_word_file():
    chat = [*PAIR, ("林晓", '她说"好"\n走吧')]
    assert said(word_file(rows=[("发言人", "内容"), *chat]), "minutes.docx") == chat
